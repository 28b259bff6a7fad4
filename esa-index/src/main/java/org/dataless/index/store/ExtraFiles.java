package org.dataless.index.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The optional files beside a model's components, such as {@code packs/de.bin}. Each is a {@link
 * CheckedFile} that is read and verified on first use. The manifest does not list them, so adding
 * one leaves the model's id as it is. Thread-safe.
 */
public final class ExtraFiles {
  /** Where the starter model's files are on the class path. */
  public static final String STARTER_RESOURCES = "/org/dataless/starter/";

  /** The starter model's. They are small, so they are read into memory and never unpacked. */
  public static final ExtraFiles STARTER =
      new ExtraFiles(name -> resource(name) != null, ExtraFiles::readResource);

  private final Predicate<String> exists;
  private final BiFunction<String, String, CheckedFile> opener;
  private final Map<String, CheckedFile> opened = new ConcurrentHashMap<>();

  private ExtraFiles(Predicate<String> exists, BiFunction<String, String, CheckedFile> opener) {
    this.exists = exists;
    this.opener = opener;
  }

  /** Returns those in a model's folder. */
  public static ExtraFiles in(Path folder) {
    return new ExtraFiles(
        name -> Files.isRegularFile(folder.resolve(name)),
        (name, kind) -> CheckedFile.map(folder.resolve(name), kind));
  }

  /** Returns whether there is a file at a path within the model, without reading it. */
  public boolean has(String name) {
    return opened.containsKey(name) || exists.test(name);
  }

  /** Returns the file at a path within the model, or null if there is none. */
  public @Nullable CheckedFile open(String name, String kind) {
    return has(name) ? opened.computeIfAbsent(name, absent -> opener.apply(name, kind)) : null;
  }

  private static @Nullable URL resource(String name) {
    return ExtraFiles.class.getResource(STARTER_RESOURCES + name);
  }

  private static CheckedFile readResource(String name, String kind) {
    try (InputStream in = Objects.requireNonNull(resource(name)).openStream()) {
      return CheckedFile.of(
          in.readAllBytes(), "the starter model's " + name, kind, CheckedFile.VERSION);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the starter model's " + name, e);
    }
  }
}
