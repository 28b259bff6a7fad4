package org.dataless.index.language.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.dataless.index.BadInputException;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.store.CheckedFile;
import org.dataless.index.store.ExtraFiles;
import org.jspecify.annotations.Nullable;

/**
 * The packs that a model can use: those in its own {@code packs} folder, else the user's, else the
 * starter's. Each is read when a text first needs it. Thread-safe.
 */
public final class InstalledPacks {
  private static final String SUFFIX = ".bin";

  private final Lexicon lexicon;
  private final boolean english;
  private final ExtraFiles modelFiles;
  private final Path userFolder = userFolder();
  private final Lazy<List<String>> userLanguages = new Lazy<>(this::listUserFolder);
  private final Map<String, Optional<LanguagePack>> opened = new ConcurrentHashMap<>();

  InstalledPacks(Lexicon lexicon, String language, ExtraFiles modelFiles) {
    english = language.equals("en");
    this.lexicon = lexicon;
    this.modelFiles = modelFiles;
  }

  /**
   * Returns the folder of the user's own packs: the system property {@code dataless.packs}, else
   * the variable {@code DATALESS_PACKS}, else {@code .dataless/packs} in the home folder.
   */
  public static Path userFolder() {
    String named =
        System.getProperty("dataless.packs", System.getenv().getOrDefault("DATALESS_PACKS", ""));
    return named.isEmpty()
        ? Path.of(System.getProperty("user.home"), ".dataless", "packs")
        : Path.of(named);
  }

  /** Returns the name of a language's pack in a folder. */
  public static String fileName(String code) {
    return code + SUFFIX;
  }

  /** Returns a language's pack, or null. Only an English model has any. */
  @Nullable LanguagePack find(String code) {
    Optional<LanguagePack> pack = opened.get(code);
    return (pack != null ? pack : opened.computeIfAbsent(code, this::open)).orElse(null);
  }

  /** Returns the languages of the user's own packs. */
  List<String> userLanguages() {
    return userLanguages.get();
  }

  private Optional<LanguagePack> open(String code) {
    if (!english) {
      return Optional.empty();
    }
    String name = "packs/" + fileName(code);
    CheckedFile file;
    if (modelFiles != ExtraFiles.STARTER && modelFiles.has(name)) {
      file = modelFiles.open(name, PackFile.KIND);
    } else if (userLanguages().contains(code)) {
      file = CheckedFile.map(userFolder.resolve(fileName(code)), PackFile.KIND);
    } else {
      file = ExtraFiles.STARTER.open(name, PackFile.KIND);
    }
    return Optional.ofNullable(file).map(found -> new LanguagePack(lexicon, new PackFile(found)));
  }

  private List<String> listUserFolder() {
    if (!Files.isDirectory(userFolder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(userFolder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.matches("[a-z]{2,3}\\" + SUFFIX))
          .map(name -> name.substring(0, name.length() - SUFFIX.length()))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new BadInputException(userFolder + ": cannot be read: " + e.getMessage(), e);
    }
  }
}
