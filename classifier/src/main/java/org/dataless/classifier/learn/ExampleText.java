package org.dataless.classifier.learn;

import com.carrotsearch.hppc.LongArrayList;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Tokens;
import org.jspecify.annotations.Nullable;

/** What learning needs of one example's words. It is far smaller than the example's analysis. */
final class ExampleText {
  private static final float RARITY_STEPS = 127;

  /** By word: its key among {@link TextFeatures}. */
  final long[] keys;

  /** The keys of the words that the model does not know, such as emoji. */
  final long[] unknownWords;

  private final byte[] rarities;
  private final float @Nullable [] counts;

  ExampleText(Tokens text) {
    keys = TextFeatures.keys(text);
    counts = TextFeatures.counts(text);
    rarities = new byte[keys.length];
    LongArrayList unknown = new LongArrayList();
    for (int token = 0; token < keys.length; token++) {
      rarities[token] = (byte) Math.round(RARITY_STEPS * FeatureVocabulary.rarity(text, token));
      if (!text.isKnown(token) && !text.isStopWord(token) && !text.isNumber(token)) {
        unknown.add(keys[token]);
      }
    }
    unknownWords = unknown.toArray();
  }

  /** Returns a word's {@link FeatureVocabulary#rarity}. */
  float rarity(int word) {
    return rarities[word] / RARITY_STEPS;
  }

  SparseVector features(FeatureVocabulary vocabulary) {
    return new TextFeatures(keys, counts, vocabulary).toVector();
  }
}
