package org.dataless.index.store;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.lucene.store.IndexOutput;

/**
 * {@code background.bin}: the mean of the terms' unit concept vectors, which is what a text about
 * nothing in particular looks like. A term counts df^0.75 · idf. Layout: a {@code float} a concept.
 */
public final class Background {
  public static final String KIND = "background";

  private final CheckedFile file;

  public Background(CheckedFile file) {
    this.file = file;
  }

  /** Returns one concept's weight in the mean. */
  public float weight(int concept) {
    return file.getFloat(file.start() + 4L * concept);
  }

  public static void write(Path folder, TermIndex terms, int concepts) throws IOException {
    float[] sums = new float[concepts];
    double total = Double.MIN_NORMAL;
    for (int term = 0; term < terms.size(); term++) {
      if (terms.norm(term) > 0) {
        float weight = (float) StrictMath.exp(-0.75 * terms.idf(term)) * terms.idf(term);
        terms.addTo(sums, term, weight / terms.norm(term));
        total += weight;
      }
    }
    try (IndexOutput out = CheckedFile.create(folder, KIND)) {
      for (float sum : sums) {
        CheckedFile.writeFloat(out, (float) (sum / total));
      }
      CheckedFile.finish(out);
    }
  }
}
