package org.dataless.index.concept;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.store.StringTable;
import org.dataless.index.store.WordTable;

/** Every title's vector, the plain mean of its words' (Song and Roth, 2.2), ready for scanning. */
public final class TitleSpace {
  /** This many vectors stay in the second-level cache while a batch of queries passes them. */
  private static final int BLOCK = 256;

  private final StringTable titles;
  private final Lexicon lexicon;
  private final WordTable words;
  private final Lazy<List<ColumnMatrix>> blocks = new Lazy<>(this::transpose);
  private final float[] norms;

  /** Measures the vectors. A search then takes four bytes for each concept and dimension. */
  public TitleSpace(StringTable titles, Lexicon lexicon, WordTable words) {
    this.titles = titles;
    this.lexicon = lexicon;
    this.words = words;
    norms = new float[titles.size()];
    for (int concept = 0; concept < norms.length; concept++) {
      norms[concept] = Vectors.norm(mean(concept));
    }
  }

  private List<ColumnMatrix> transpose() {
    return IntStream.iterate(0, from -> from < size(), from -> from + BLOCK)
        .mapToObj(
            from ->
                IntStream.range(from, Math.min(size(), from + BLOCK)).mapToObj(this::unit).toList())
        .map(block -> new ColumnMatrix(block, words.dimension()))
        .toList();
  }

  /** Returns a title's vector at length 1, or zeros. */
  float[] unit(int concept) {
    float[] vector = mean(concept);
    Vectors.normalize(vector);
    return vector;
  }

  private float[] mean(int concept) {
    float[] sum = new float[words.dimension()];
    int known = 0;
    for (Words cursor = new Words(titles.get(concept), lexicon.orthography()); cursor.next(); ) {
      int row = lexicon.row(cursor.hash());
      if (row >= 0) {
        words.rows().addTo(sum, row, 1);
        known++;
      }
    }
    Vectors.scale(sum, 1f / Math.max(1, known));
    return sum;
  }

  /** Returns the number of concepts. */
  public int size() {
    return norms.length;
  }

  /** Returns the length of a title's vector: 0 if it has no known word. */
  public float norm(int concept) {
    return norms[concept];
  }

  /** Returns each concept's neighbours with a positive cosine of {@code gamma} or more. */
  public List<Neighbours> scan(int[] concepts, float gamma) {
    float floor = Math.max(gamma, Float.MIN_NORMAL);
    float[][] queries = new float[concepts.length][];
    TopK[] found = new TopK[concepts.length];
    for (int q = 0; q < concepts.length; q++) {
      queries[q] = unit(concepts[q]);
      found[q] = new TopK();
    }
    for (int block = 0; block < blocks.get().size(); block++) {
      for (int q = 0; q < concepts.length; q++) {
        float[] cosines = blocks.get().get(block).dots(queries[q]);
        for (int i = 0; i < cosines.length; i++) {
          if (cosines[i] >= floor && block * BLOCK + i != concepts[q]) {
            found[q].add(block * BLOCK + i, Math.min(1, cosines[i]));
          }
        }
      }
    }
    List<Neighbours> lists = new ArrayList<>();
    for (TopK ranked : found) {
      lists.add(new Neighbours(ranked.sort().ids(), ranked.weights()));
    }
    return lists;
  }
}
