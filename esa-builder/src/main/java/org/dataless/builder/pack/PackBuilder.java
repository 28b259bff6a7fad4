package org.dataless.builder.pack;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.language.Language;
import org.dataless.index.language.pack.InstalledPacks;
import org.dataless.index.language.pack.PackFile;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/**
 * Makes a language pack from bilingual word lists. The same lists always give the same bytes.
 *
 * <pre>{@code
 * new PackBuilder(model, "pl").wordList(Path.of("pl-en.tsv")).build();
 * }</pre>
 */
public final class PackBuilder {
  private final EsaModel model;
  private final String code;
  private final List<Path> wordLists = new ArrayList<>();
  private @Nullable Path frequencies;
  private String credits = "";
  private Path folder = InstalledPacks.userFolder();

  /**
   * What was made.
   *
   * @param rows the rows of the word lists
   * @param usedRows those of a few words whose English the model knows
   * @param entries the pack's words, forms and phrases
   */
  public record Report(Path file, int rows, int usedRows, int entries) {}

  /**
   * Starts a pack. The model helps to weigh the translations; any English model can use the result.
   *
   * @throws BadInputException if the model is not English, or the language is no other's code
   */
  public PackBuilder(EsaModel model, String language) {
    this.model = model;
    code = Language.codeOf(language);
    if (!Language.isCode(code) || code.equals("en")) {
      throw new BadInputException(
          "'%s' is not the code of a language other than English, such as pl".formatted(language));
    } else if (!model.language().equals("en")) {
      throw new BadInputException(
          "A language pack needs an English model, and this one is in '" + model.language() + "'");
    }
  }

  /** Adds a table with a word, its English and, if you like, that translation's probability. */
  public PackBuilder wordList(Path file) {
    wordLists.add(file);
    return this;
  }

  /** Sets a table of words with their counts, which adds inflected forms and ranks the senses. */
  public PackBuilder frequencies(Path file) {
    frequencies = file;
    return this;
  }

  /** Sets the authors and licences of the lists, which the pack carries. */
  public PackBuilder credits(String credits) {
    this.credits = credits;
    return this;
  }

  /** Sets the folder to write in. The default is the one in which every model looks for packs. */
  public PackBuilder output(Path folder) {
    this.folder = folder;
    return this;
  }

  /**
   * Writes the pack, in place of any earlier one for the language.
   *
   * @throws BadInputException if a list is unusable or the folder cannot be written
   */
  public Report build() {
    if (wordLists.isEmpty()) {
      throw new BadInputException("A language pack needs a word list");
    }
    ModelFiles files = ModelFiles.of(model);
    WordLists lists = new WordLists(files);
    wordLists.forEach(lists::add);
    Map<String, Double> shares =
        frequencies == null ? Map.of() : WordLists.frequencies(frequencies);
    SortedMap<String, PackFile.Entry> entries = new PackEntries(files, code, lists, shares).all();
    Path file = folder.resolve(InstalledPacks.fileName(code));
    try {
      Files.createDirectories(folder);
      // Renamed into place, because another process may be reading the earlier pack.
      Path part =
          folder.resolve(file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
      try {
        PackFile.write(Files.newOutputStream(part), code, credits, entries);
        Files.move(part, file, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(part);
      }
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be written: " + e.getMessage(), e);
    }
    return new Report(file, lists.rows(), lists.used(), entries.size());
  }
}
