package org.dataless.pipeline.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.dataless.formats.InputFile;
import org.dataless.formats.Inputs;
import org.dataless.formats.catalog.FileFormat;
import org.dataless.formats.catalog.TableFormat;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.Dialect;
import org.dataless.formats.table.TableOptions;
import org.dataless.formats.table.TableRecords;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The texts of some files, folders and pipes, in order. A record that cannot be read comes out as a
 * {@link Document} with a failure, and reading goes on. Not thread-safe.
 */
public final class Corpus implements AutoCloseable {
  private final List<String> texts;
  private final List<Path> inputs;
  private final DocumentReader.Settings settings;
  private final InputStream standardInput;
  private final Map<Path, Path> copies = new HashMap<>();
  private final Map<Path, DocumentReader> opened = new HashMap<>();
  private Function<Path, InputFile> opener = this::openFile;
  private @Nullable String contentName;
  private ReadingSummary summary = new ReadingSummary();
  private @Nullable Dialect dialect;
  private long size = -1;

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
      @Nullable FileFormat format,
      TableOptions options,
      FieldChoice choice,
      InputStream standardInput) {
    this.texts = List.copyOf(texts);
    this.inputs = List.copyOf(inputs);
    this.settings = new DocumentReader.Settings(format, options, choice);
    this.standardInput = standardInput;
    for (Path input : inputs) {
      if (!input.equals(InputFile.STANDARD_INPUT) && !Files.exists(input)) {
        throw new BadInputException(input + ": no such file or folder");
      }
    }
    if (inputs.indexOf(InputFile.STANDARD_INPUT) != inputs.lastIndexOf(InputFile.STANDARD_INPUT)) {
      throw new BadInputException("standard input can be read only once");
    }
  }

  /** Describes the corpus in a file or folder. */
  public static Corpus of(Path input, TableOptions options, FieldChoice choice) {
    return new Corpus(List.of(), List.of(input), null, options, choice, System.in);
  }

  /** Describes the corpus in a file's content, which is not decompressed. */
  public static Corpus of(String name, byte[] content, TableOptions options, FieldChoice choice) {
    Corpus corpus = of(InputFile.STANDARD_INPUT, options, choice);
    corpus.opener = unused -> InputFile.of(name, new ByteArrayInputStream(content));
    corpus.contentName = name;
    return corpus;
  }

  /** Returns all of a file's or folder's documents, and throws at the first that is bad. */
  public static List<Document> readAll(Path input, FieldChoice choice) {
    try (Corpus corpus = of(input, TableOptions.NONE, choice)) {
      return corpus.readAll();
    }
  }

  /**
   * Reads texts with their answers from a file beside the main input, and hands them to {@code
   * use}. The fields that the user named may be meant for that input alone, so each is used only if
   * the file can be read with it. A label field that nothing else wants must be there.
   */
  public static <T> T readBeside(
      Function<FieldChoice, Corpus> opener,
      FieldChoice run,
      BiFunction<Corpus, List<Document>, T> use) {
    List<FieldChoice> choices = new ArrayList<>();
    String needed = run.wantsAnswers() ? null : run.label();
    choices.add(new FieldChoice(run.text(), null, run.label(), true));
    choices.add(new FieldChoice(List.of(), null, run.label(), true));
    choices.add(new FieldChoice(run.text(), null, needed, true));
    choices.add(new FieldChoice(List.of(), null, needed, true));
    BadInputException failure = null;
    for (FieldChoice choice : choices.stream().distinct().toList()) {
      try (Corpus corpus = opener.apply(choice)) {
        List<Document> documents;
        try {
          documents = corpus.readAll();
        } catch (BadInputException e) {
          failure = e;
          continue;
        }
        return use.apply(corpus, documents);
      }
    }
    throw Objects.requireNonNull(failure);
  }

  /** Returns all the documents, and throws at the first that is bad. */
  public List<Document> readAll() {
    List<Document> documents = new ArrayList<>();
    try (Batches batches = batches()) {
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
    summary = new ReadingSummary();
    return new Batches(this, texts, CorpusFile.walk(inputs), summary);
  }

  /**
   * Says in a line what the last pass read and which fields it ignored; null if it read no file.
   */
  public @Nullable String summary() {
    return summary("text");
  }

  /** Returns the {@link #summary()} with another word for a text. */
  public @Nullable String summary(String noun) {
    return summary.line(noun);
  }

  /**
   * Returns whether the last pass took its answers from a column that was added to this program's
   * output. A row that is empty there has not been checked, and has null as its labels.
   */
  public boolean hasCorrections() {
    return summary.hasCorrections();
  }

  /** Copies every pipe to a private temporary file, so that there can be several passes. */
  public void keep() throws IOException {
    for (Path input : inputs) {
      if (isPipe(input) && contentName == null) {
        Path copy = Files.createTempFile("dataless-input", null);
        copy.toFile().deleteOnExit();
        copies.put(input, copy);
        boolean standard = input.equals(InputFile.STANDARD_INPUT);
        try (InputStream in = standard ? standardInput : Inputs.raw(input);
            OutputStream out = Files.newOutputStream(copy)) {
          in.transferTo(out);
        }
      }
    }
  }

  /**
   * Returns the documents' columns in a table of some format, with "id" and "text" if some have no
   * fields.
   */
  public List<Column> columns(TableFormat output) {
    Map<String, Column> columns = new LinkedHashMap<>();
    boolean plain = !texts.isEmpty();
    for (Iterator<CorpusFile> files = CorpusFile.walk(inputs); files.hasNext(); ) {
      CorpusFile file = files.next();
      List<Column> own = mayHaveColumns(file) ? columns(file, output.hasSchema()) : List.of();
      plain |= own.isEmpty();
      own.forEach(column -> columns.merge(column.name(), column, Column::merge));
    }
    if (plain || columns.isEmpty()) {
      Column.texts(List.of("id", "text")).forEach(column -> columns.put(column.name(), column));
    }
    dialect = dialect == null ? Dialect.PLAIN : dialect;
    return List.copyOf(columns.values());
  }

  /** Returns how the first delimited file is written. */
  public Dialect dialect() {
    if (dialect == null) {
      columns(TableFormat.CSV);
    }
    return dialect == null ? Dialect.PLAIN : dialect;
  }

  /** Returns the number of bytes stored, or 0 if a pipe makes it unknown. */
  public long size() {
    if (size < 0) {
      size = 0;
      if (inputs.stream().noneMatch(this::isPipe)) {
        CorpusFile.walk(inputs).forEachRemaining(f -> size += stored(f.path()).toFile().length());
      }
    }
    return size;
  }

  @Override
  public void close() {
    opened.values().forEach(reader -> reader.file.close());
    copies.values().forEach(copy -> copy.toFile().delete());
  }

  /** Returns whether a file is the whole corpus, so that nothing is left if it cannot be read. */
  boolean isOnly(CorpusFile file) {
    return file.root() == null && inputs.size() == 1;
  }

  String id(CorpusFile file) {
    return contentName == null ? file.id(inputs.size() == 1) : contentName;
  }

  boolean wantsAnswers() {
    return settings.choice().wantsAnswers();
  }

  DocumentReader open(CorpusFile file) {
    DocumentReader early = opened.remove(file.path());
    if (early != null) {
      return early;
    }
    if (file.root() != null && Files.exists(file.path()) && isPipe(file.path())) {
      throw new BadInputException(file.path() + ": is not a regular file");
    }
    InputFile input = opener.apply(file.path());
    try {
      String prefix = isOnly(file) && texts.isEmpty() ? "" : id(file) + ":";
      return new DocumentReader(input, file.root() != null, settings, id(file), prefix);
    } catch (IOException e) {
      input.close();
      throw input.refuse(e);
    } catch (RuntimeException e) {
      input.close();
      throw e;
    }
  }

  private InputFile openFile(Path path) {
    return InputFile.open(stored(path), InputFile.nameOf(path), standardInput);
  }

  private boolean mayHaveColumns(CorpusFile file) {
    return file.root() == null
        || settings.format() != null
        || FileFormat.named(InputFile.extension(file.path().toString())) != null;
  }

  private List<Column> columns(CorpusFile file, boolean typed) {
    boolean keep = isOnly(file) || (file.root() == null && isPipe(file.path()));
    DocumentReader reader;
    try {
      reader = open(file);
    } catch (BadInputException e) {
      if (keep) {
        throw e;
      }
      // The pass reports it, in its place among the documents.
      return List.of();
    }
    try {
      if (dialect == null && reader.records instanceof TableRecords rows) {
        dialect = rows.table().dialect();
      }
      return reader.records.columns(typed);
    } catch (IOException damaged) {
      // As above.
      return Column.texts(reader.records.names());
    } finally {
      if (keep) {
        opened.put(file.path(), reader);
      } else {
        reader.file.close();
      }
    }
  }

  private Path stored(Path input) {
    return copies.getOrDefault(input, input);
  }

  private boolean isPipe(Path input) {
    Path path = stored(input);
    return path.equals(InputFile.STANDARD_INPUT)
        || !(Files.isRegularFile(path) || Files.isDirectory(path));
  }
}
