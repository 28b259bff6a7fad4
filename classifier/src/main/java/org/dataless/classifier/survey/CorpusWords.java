package org.dataless.classifier.survey;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.List;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.LexiconFile;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;

/** The words that recur in a corpus, known to the model or not, and each text's tf-idf vector. */
final class CorpusWords {
  private final IntArrayList documentCounts = new IntArrayList();
  private final List<SparseVector> vectors = new ArrayList<>();
  private final LongIntHashMap ids = new LongIntHashMap();

  /** One text's distinct words other than stop words, with their counts. */
  static final class Counts {
    private final LongArrayList keys = new LongArrayList();
    private final IntArrayList counts = new IntArrayList();

    Counts(Tokens text) {
      LongIntHashMap places = new LongIntHashMap(text.size());
      for (int token = 0; token < text.size(); token++) {
        if (text.term(token) != LexiconFile.STOP_WORD) {
          long key = key(text, token);
          int place = places.putOrAdd(key, keys.size(), 0);
          if (place == keys.size()) {
            keys.add(key);
            counts.add(0);
          }
          counts.buffer[place]++;
        }
      }
    }
  }

  CorpusWords(List<Counts> texts) {
    LongIntHashMap occurrences = new LongIntHashMap();
    for (Counts text : texts) {
      for (int i = 0; i < text.keys.size(); i++) {
        occurrences.addTo(text.keys.get(i), 1);
      }
    }
    FloatArrayList idfs = new FloatArrayList();
    for (Counts text : texts) {
      IntArrayList found = new IntArrayList();
      FloatArrayList weights = new FloatArrayList();
      for (int i = 0; i < text.keys.size(); i++) {
        int count = occurrences.get(text.keys.get(i));
        if (count > 1) {
          int id = ids.putOrAdd(text.keys.get(i), size(), 0);
          if (id == size()) {
            documentCounts.add(count);
            idfs.add((float) (1 + StrictMath.log((texts.size() + 1.0) / (count + 1))));
          }
          found.add(id);
          weights.add(Bag.damp(text.counts.get(i)) * idfs.get(id));
        }
      }
      float[] unit = weights.toArray();
      Vectors.normalize(unit);
      vectors.add(new SparseVector(found.toArray(), unit));
    }
  }

  /** The forms of one word share their term. Any other word stands for itself. */
  private static long key(Tokens text, int token) {
    return text.term(token) >= 0 ? text.term(token) : Words.hash(text.word(token));
  }

  /** Returns the number of words. */
  int size() {
    return documentCounts.size();
  }

  /** Returns a text's vector, of length 1. */
  SparseVector of(int text) {
    return vectors.get(text);
  }

  /** Returns the id of a text's word, or -1 if it does not recur. */
  int id(Tokens text, int token) {
    return ids.getOrDefault(key(text, token), -1);
  }

  /** Returns up to {@code count} words that some texts use far more than the rest, best first. */
  int[] typicalOf(int[] texts, int count) {
    int[] inside = new int[size()];
    for (int text : texts) {
      for (int id : of(text).ids()) {
        inside[id]++;
      }
    }
    TopK ranked = new TopK();
    for (int id = 0; id < inside.length; id++) {
      if (inside[id] > 1) {
        // The word's term of the Kullback-Leibler divergence from the other texts.
        double here = (double) inside[id] / texts.length;
        double elsewhere =
            (documentCounts.get(id) - inside[id] + 1.0) / (vectors.size() - texts.length + 10);
        ranked.add(id, (float) (here * StrictMath.log(here / elsewhere)));
      }
    }
    return ranked.keep(count).sort().ids();
  }
}
