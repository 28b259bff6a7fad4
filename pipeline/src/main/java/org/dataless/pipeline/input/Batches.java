package org.dataless.pipeline.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Supplier;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.RawRecord;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** One pass over a corpus. A batch ends early rather than wait for a pipe's writer. */
public final class Batches implements Iterator<Batch>, AutoCloseable {
  private static final int CHARACTERS = 1 << 17;
  private static final int RECORDS = 256;

  private final Corpus corpus;
  private final Iterator<CorpusFile> files;
  private final ReadingSummary summary;
  private List<Supplier<Document>> records = new ArrayList<>();
  private @Nullable CorpusFile file;
  private volatile @Nullable DocumentReader open;
  private long finished;

  Batches(Corpus corpus, List<String> texts, Iterator<CorpusFile> files, ReadingSummary summary) {
    this.corpus = corpus;
    this.files = files;
    this.summary = summary;
    for (String text : texts) {
      String id = String.valueOf(records.size() + 1);
      records.add(() -> Document.of(id, text, "--text " + id));
    }
  }

  @Override
  public boolean hasNext() {
    if (records.isEmpty()) {
      fill();
    }
    return !records.isEmpty();
  }

  @Override
  public Batch next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    DocumentReader current = open;
    Batch batch = new Batch(records, finished + (current == null ? 0 : current.file.position()));
    records = new ArrayList<>();
    return batch;
  }

  @Override
  public void close() {
    DocumentReader current = open;
    // Closing a pipe would wait for a thread that is blocked in reading it.
    if (current != null && !current.file.isPipe()) {
      current.file.close();
    }
  }

  private void fill() {
    for (long size = 0; size < CHARACTERS && records.size() < RECORDS; ) {
      DocumentReader current = open;
      if (current != null && file != null) {
        if (!records.isEmpty() && !current.file.isReady()) {
          return;
        }
        size += read(file, current);
      } else if (files.hasNext()) {
        start(files.next());
      } else {
        return;
      }
    }
  }

  private void start(CorpusFile next) {
    try {
      DocumentReader reader = corpus.open(next);
      summary.addFile(reader);
      open = reader;
      file = next;
    } catch (BadInputException e) {
      if (corpus.isOnly(next)) {
        throw e;
      }
      String place = InputFile.nameOf(next.path());
      add(next, () -> new Document(corpus.id(next), "", null, Map.of(), place, e.getMessage()));
    }
  }

  /** Adds the next record of the open file, or else closes it. Returns the size added. */
  private int read(CorpusFile from, DocumentReader reader) {
    try {
      RawRecord raw = reader.records.next();
      if (raw != null) {
        summary.addText();
        add(from, () -> reader.document(raw));
        return raw.size();
      }
    } catch (IOException e) {
      String place = reader.file.place();
      add(from, () -> Document.of(corpus.id(from), "", place).failing(InputFile.cause(e)));
    }
    finished += reader.file.position();
    reader.file.close();
    open = null;
    return 0;
  }

  private void add(CorpusFile from, Supplier<Document> record) {
    boolean folderAnswers =
        from.root() != null && corpus.wantsAnswers() && !summary.hasCorrections();
    records.add(folderAnswers ? () -> inFolder(record.get(), from) : record);
  }

  private static Document inFolder(Document document, CorpusFile from) {
    return document.labels() == null ? document.labelled(List.of(from.folders())) : document;
  }
}
