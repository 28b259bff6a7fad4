package org.dataless.builder.concept;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.dataless.builder.corpus.ArticleIndex;
import org.dataless.builder.run.Progress;
import org.dataless.index.kernel.Workers;
import org.dataless.index.language.Language;

/** A scratch Lucene index from each term to the concepts that hold it, and how often. */
final class Inversion implements Closeable {
  private static final String TEXT = "text";
  private static final String GLOSSARY = "glossary";
  private static final String CONCEPT = "concept";
  private static final int BATCH = 16;
  private static final double LARGEST_BUFFER_MB = 256;
  private static final FieldType COUNTED = new FieldType();

  static {
    COUNTED.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
    COUNTED.setOmitNorms(true);
    COUNTED.freeze();
  }

  private final Path folder;
  private final Directory directory;
  private final DirectoryReader reader;
  private final int[] docConcepts;

  /** Receives a term's postings, in no particular order. The arrays are reused. */
  interface TermVisitor {
    void visit(BytesRef term, int[] concepts, int[] counts, int df) throws IOException;
  }

  /** Indexes the concepts in a new folder, which {@link #close} deletes. */
  Inversion(
      Path folder,
      ArticleIndex corpus,
      List<ChosenArticle> concepts,
      int titleRepeats,
      int threads,
      Progress progress)
      throws IOException {
    this.folder = folder;
    directory = new NIOFSDirectory(folder, NoLockFactory.INSTANCE);
    Language language = Language.of(corpus.summary().language());
    ThreadLocal<TermCounts[]> counters =
        ThreadLocal.withInitial(
            () -> new TermCounts[] {new TermCounts(language), new TermCounts(language)});
    progress.start("Indexing", concepts.size());
    IndexWriter writer = new IndexWriter(directory, configuration());
    try (writer) {
      Workers.map(
          concepts.size(),
          BATCH,
          threads,
          id -> {
            progress.advance(1);
            return add(writer, id, concepts.get(id), corpus, titleRepeats, counters.get());
          });
      reader = DirectoryReader.open(writer);
    } catch (AlreadyClosedException e) {
      // One thread met a full disk, and another was the first to report.
      throw writer.getTragicException() instanceof IOException cause ? cause : new IOException(e);
    } finally {
      counters.remove();
    }
    docConcepts = new int[reader.maxDoc()];
    NumericDocValues ids = MultiDocValues.getNumericValues(reader, CONCEPT);
    while (ids.nextDoc() != NumericDocValues.NO_MORE_DOCS) {
      docConcepts[ids.docID()] = (int) ids.longValue();
    }
  }

  /** The index is read twice from end to end, which costs less than merging it would. */
  private static IndexWriterConfig configuration() {
    return new IndexWriterConfig(null)
        .setMergePolicy(NoMergePolicy.INSTANCE)
        .setUseCompoundFile(false)
        .setCommitOnClose(false)
        .setRAMBufferSizeMB(Math.min(LARGEST_BUFFER_MB, Runtime.getRuntime().maxMemory() / 8e6));
  }

  private static long add(
      IndexWriter writer,
      int id,
      ChosenArticle concept,
      ArticleIndex corpus,
      int titleRepeats,
      TermCounts[] counters) {
    TermCounts all = counters[0];
    TermCounts own = counters[1];
    // An article's text starts with its title, and a glossary's does not, so that counts once more.
    all.add(concept.title(), concept.isGlossaryEntry() ? titleRepeats + 1 : titleRepeats);
    all.add(concept.names(), 1);
    for (ArticleIndex.Entry entry : concept.entries) {
      String text = corpus.text(entry.position());
      all.add(text, 1);
      if (entry.glossary()) {
        own.add(entry.title() + "\n" + text, 1);
      }
    }
    try {
      return writer.addDocument(
          List.of(
              new Field(TEXT, all, COUNTED),
              new Field(GLOSSARY, own, COUNTED),
              new NumericDocValuesField(CONCEPT, id)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the number of postings. */
  long postings() throws IOException {
    return reader.getSumDocFreq(TEXT);
  }

  /**
   * Visits, in order, each term that a glossary uses or at least {@code minDf} concepts hold,
   * unless all do.
   */
  void forEachTerm(int minDf, Progress progress, TermVisitor visitor) throws IOException {
    TermsEnum terms = terms(TEXT);
    TermsEnum own = terms(GLOSSARY);
    BytesRef nextOwn = own.next();
    int[] concepts = new int[docConcepts.length];
    int[] counts = new int[docConcepts.length];
    PostingsEnum postings = null;
    for (BytesRef term; (term = terms.next()) != null; ) {
      boolean inGlossary = term.equals(nextOwn);
      nextOwn = inGlossary ? own.next() : nextOwn;
      int df = terms.docFreq();
      if ((df >= minDf || inGlossary) && df < docConcepts.length) {
        postings = terms.postings(postings, PostingsEnum.FREQS);
        for (int i = 0; i < df; i++) {
          concepts[i] = docConcepts[postings.nextDoc()];
          counts[i] = postings.freq();
        }
        visitor.visit(term, concepts, counts, df);
      }
      progress.advance(df);
    }
  }

  private TermsEnum terms(String field) throws IOException {
    Terms terms = MultiTerms.getTerms(reader, field);
    return terms == null ? TermsEnum.EMPTY : terms.iterator();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(reader, directory);
    IOUtils.rm(folder);
  }
}
