package org.dataless.index.model;

import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.store.ByteRows;
import org.dataless.index.store.RowCache;
import org.dataless.index.store.StringTable;
import org.dataless.index.store.WordTable;
import org.jspecify.annotations.Nullable;

/**
 * The concepts' titles as texts, each analysed once. Labels and explanations meet the same ones
 * often.
 */
public final class TitleCache {
  private static final long VECTOR_BYTES = 32L << 20;
  private static final int SLOTS = 1 << 14;

  private final StringTable titles;
  private final Lexicon lexicon;
  private final RowCache vectors;

  /** Threads race on it harmlessly, because an entry is immutable. */
  private final @Nullable Analysed[] recent = new Analysed[SLOTS];

  private record Analysed(int concept, Tokens tokens) {}

  TitleCache(StringTable titles, Lexicon lexicon, WordTable words) {
    this.titles = titles;
    this.lexicon = lexicon;
    vectors =
        new RowCache(
            titles.size(),
            words.dimension(),
            VECTOR_BYTES,
            (concept, row) ->
                ByteRows.quantize(new TextVector(words, lexicon, analyze(concept), 0).unit(), row));
  }

  /** Returns each title's vector at length 1, by concept. */
  public RowCache vectors() {
    return vectors;
  }

  /** Returns a title's words. */
  public Tokens tokens(int concept) {
    Analysed title = recent[concept % SLOTS];
    if (title == null || title.concept() != concept) {
      title = new Analysed(concept, analyze(concept));
      recent[concept % SLOTS] = title;
    }
    return title.tokens();
  }

  private Tokens analyze(int concept) {
    return lexicon.analyzeUntranslated(titles.get(concept));
  }
}
