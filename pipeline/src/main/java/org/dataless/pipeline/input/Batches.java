package org.dataless.pipeline.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** One pass over a corpus. A batch ends early rather than wait for a pipe's writer. */
public final class Batches implements Iterator<Batch>, AutoCloseable {
  private static final int CHARACTERS = 1 << 17;
  private static final int RECORDS = 256;

  private final Corpus corpus;
  private final Iterator<InputFile> files;
  private List<Entry> entries = new ArrayList<>();
  private @Nullable InputFile file;
  private volatile Corpus.@Nullable OpenFile open;
  private long finished;

  Batches(Corpus corpus, List<String> texts, Iterator<InputFile> files) {
    this.corpus = corpus;
    this.files = files;
    for (String text : texts) {
      String id = String.valueOf(entries.size() + 1);
      entries.add(Entry.of(Document.of(id, text, "--text " + id)));
    }
  }

  @Override
  public boolean hasNext() {
    if (entries.isEmpty()) {
      fill();
    }
    return !entries.isEmpty();
  }

  @Override
  public Batch next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Corpus.OpenFile current = open;
    Batch batch =
        new Batch(entries, finished + (current == null ? 0 : current.source().position()));
    entries = new ArrayList<>();
    return batch;
  }

  @Override
  public void close() {
    Corpus.OpenFile current = open;
    // Closing a pipe would wait for a worker that is blocked in reading it.
    if (current != null && !current.source().isPipe()) {
      current.source().close();
    }
  }

  private void fill() {
    for (long size = 0; size < CHARACTERS && entries.size() < RECORDS; ) {
      Corpus.OpenFile current = open;
      if (current != null && file != null) {
        if (!entries.isEmpty() && !current.source().isReady()) {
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

  private void start(InputFile next) {
    try {
      open = corpus.open(next);
      file = next;
    } catch (BadInputException e) {
      if (corpus.isOnly(next)) {
        throw e;
      }
      String place = Source.nameOf(next.path());
      Document failed = new Document(corpus.id(next), "", null, Map.of(), place, e.getMessage());
      add(next, Entry.of(failed));
    }
  }

  /** Adds the next record of the open file, or else closes it. Returns the size added. */
  private int read(InputFile from, Corpus.OpenFile current) {
    Source source = current.source();
    try {
      Entry entry = current.part().next();
      if (entry != null) {
        add(from, entry);
        return entry.size();
      }
    } catch (IOException e) {
      add(from, Entry.of(Document.failed(corpus.id(from), source.place(), Source.cause(e))));
    }
    finished += source.position();
    source.close();
    open = null;
    return 0;
  }

  private void add(InputFile from, Entry entry) {
    if (from.root() == null || !corpus.wantsAnswers()) {
      entries.add(entry);
    } else {
      entries.add(new Entry(entry.size(), () -> inFolder(entry.document().get(), from)));
    }
  }

  private static Document inFolder(Document document, InputFile from) {
    return document.labels() == null ? document.labelled(List.of(from.folders())) : document;
  }
}
