package org.dataless.index.model;

import org.dataless.index.analysis.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * The concepts' titles as texts, each analysed once. Labels and explanations meet the same ones
 * often.
 */
public final class TitleCache {
  /** An entry takes under 2 KB, so this is a sixteenth of the heap, or 64 MB. */
  private static final int SLOTS =
      (int) Math.min(1 << 15, Runtime.getRuntime().maxMemory() / 16 / 2000 + 1);

  /** Threads race on it harmlessly, because an entry is immutable. */
  private final @Nullable Title[] slots = new Title[SLOTS];

  /** A title's tokens, and its vector at length 1. Neither may be changed. */
  public static final class Title {
    private final int concept;
    public final Tokens tokens;
    public final float[] unit;

    private Title(ModelFiles model, int concept) {
      this.concept = concept;
      tokens = model.lexicon().analyzeUntranslated(model.titles().get(concept));
      unit = new TextVector(model, tokens).unit();
    }
  }

  Title get(ModelFiles model, int concept) {
    Title title = slots[concept % SLOTS];
    if (title == null || title.concept != concept) {
      title = new Title(model, concept);
      slots[concept % SLOTS] = title;
    }
    return title;
  }
}
