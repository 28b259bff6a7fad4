package org.dataless.pipeline.input;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The texts of some files, folders and pipes, in order. A record that cannot be read comes out as a
 * {@link Document} with a failure, and reading goes on. Not thread-safe.
 */
public final class Corpus implements AutoCloseable {
  private final List<String> texts;
  private final List<Path> inputs;
  private final @Nullable InputFormat format;
  private final FieldChoice choice;
  private final InputStream standardInput;
  private final Map<Path, Path> copies = new HashMap<>();
  private final Map<Path, OpenFile> opened = new HashMap<>();
  private long size = -1;

  /** A file, and the reader of its records. */
  record OpenFile(Source source, Part part) {}

  /**
   * Describes a corpus, without reading it yet.
   *
   * @param texts texts that come before those of the inputs
   * @param inputs files and folders; "-" is {@code standardInput}
   * @param format the format of every file, or null to tell it from each
   */
  public Corpus(
      List<String> texts,
      List<Path> inputs,
      @Nullable InputFormat format,
      FieldChoice choice,
      InputStream standardInput) {
    this.texts = List.copyOf(texts);
    this.inputs = List.copyOf(inputs);
    this.format = format;
    this.choice = choice;
    this.standardInput = standardInput;
    for (Path input : inputs) {
      if (!input.equals(Source.STANDARD_INPUT) && !Files.exists(input)) {
        throw new BadInputException(input + ": no such file or folder");
      }
    }
    if (inputs.indexOf(Source.STANDARD_INPUT) != inputs.lastIndexOf(Source.STANDARD_INPUT)) {
      throw new BadInputException("standard input can be read only once");
    }
  }

  /** Returns all of a file's or folder's documents, and throws at the first that is bad. */
  public static List<Document> readAll(Path input, FieldChoice choice) {
    List<Document> documents = new ArrayList<>();
    try (Corpus corpus = new Corpus(List.of(), List.of(input), null, choice, System.in);
        Batches batches = corpus.batches()) {
      batches.forEachRemaining(batch -> documents.addAll(batch.documents()));
    }
    for (Document document : documents) {
      if (document.failure() != null) {
        throw new BadInputException(document.failure());
      }
    }
    return documents;
  }

  /** Starts a pass over the documents. A pipe allows only one, unless it was {@link #keep kept}. */
  public Batches batches() {
    return new Batches(this, texts, InputFile.walk(inputs));
  }

  /** Copies every pipe to a private temporary file, so that there can be several passes. */
  public void keep() throws IOException {
    for (Path input : inputs) {
      if (isPipe(input) && !copies.containsKey(input)) {
        Path copy = Files.createTempFile("dataless-input", null);
        copy.toFile().deleteOnExit();
        copies.put(input, copy);
        boolean standard = input.equals(Source.STANDARD_INPUT);
        try (InputStream in = standard ? standardInput : new FileInputStream(input.toFile());
            OutputStream out = Files.newOutputStream(copy)) {
          in.transferTo(out);
        }
      }
    }
  }

  /** Returns the names of the documents' fields, with "id" and "text" if some have none. */
  public List<String> columns() {
    Set<String> names = new LinkedHashSet<>();
    boolean plain = !texts.isEmpty();
    for (Iterator<InputFile> files = InputFile.walk(inputs); files.hasNext(); ) {
      InputFile file = files.next();
      List<String> own = mayHaveColumns(file) ? columns(file) : List.of();
      plain |= own.isEmpty();
      names.addAll(own);
    }
    if (plain || names.isEmpty()) {
      names.addAll(List.of("id", "text"));
    }
    return List.copyOf(names);
  }

  /** Returns the number of bytes stored, or 0 if a pipe makes it unknown. */
  public long size() {
    if (size < 0) {
      size = 0;
      if (inputs.stream().noneMatch(input -> isPipe(copies.getOrDefault(input, input)))) {
        InputFile.walk(inputs)
            .forEachRemaining(
                f -> size += copies.getOrDefault(f.path(), f.path()).toFile().length());
      }
    }
    return size;
  }

  @Override
  public void close() {
    opened.values().forEach(file -> file.source().close());
    copies.values().forEach(copy -> copy.toFile().delete());
  }

  /** Returns whether a file is the whole corpus, so that nothing is left if it cannot be read. */
  boolean isOnly(InputFile file) {
    return file.root() == null && inputs.size() == 1;
  }

  String id(InputFile file) {
    return file.id(inputs.size() == 1);
  }

  boolean wantsAnswers() {
    return choice.wantsAnswers();
  }

  OpenFile open(InputFile file) {
    OpenFile early = opened.remove(file.path());
    if (early != null) {
      return early;
    }
    Path path = file.path();
    if (file.root() != null && Files.exists(path) && isPipe(path)) {
      throw new BadInputException(path + ": is not a regular file");
    }
    Source source =
        Source.open(copies.getOrDefault(path, path), Source.nameOf(path), standardInput);
    try {
      InputFormat kind =
          format != null ? format : InputFormat.of(source, file.root() != null, choice);
      String prefix = isOnly(file) && texts.isEmpty() ? "" : id(file) + ":";
      return new OpenFile(source, Parts.open(source, kind, choice, id(file), prefix));
    } catch (IOException e) {
      source.close();
      throw new BadInputException(source.place() + ": " + Source.cause(e), e);
    } catch (RuntimeException e) {
      source.close();
      throw e;
    }
  }

  private boolean mayHaveColumns(InputFile file) {
    return file.root() == null
        || format != null
        || InputFormat.named(Source.extension(file.path().toString())) != null;
  }

  private List<String> columns(InputFile file) {
    boolean pipe = isPipe(copies.getOrDefault(file.path(), file.path()));
    try {
      OpenFile open = open(file);
      List<String> names = open.part().columns();
      if (pipe) {
        opened.put(file.path(), open);
      } else {
        open.source().close();
      }
      return names;
    } catch (BadInputException e) {
      if (isOnly(file) || (pipe && file.root() == null)) {
        throw e;
      }
      // The pass reports it, in its place among the documents.
      return List.of();
    }
  }

  private static boolean isPipe(Path input) {
    return input.equals(Source.STANDARD_INPUT)
        || !(Files.isRegularFile(input) || Files.isDirectory(input));
  }
}
