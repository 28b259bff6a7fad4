package org.dataless.distill;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.Vectors;

/**
 * Turns a word towards the subjects that it occurs in: the mean of the articles whose opening has
 * it. The teachers know what a word means, and this adds what a text that uses it is about.
 */
final class Contexts {
  private static final float WEIGHT = 0.4f;
  private static final int OPENING_CHARACTERS = 600;

  /** A word's mean counts this many more articles, about nothing in particular. */
  private static final int PRIOR_ARTICLES = 2;

  private final Student table;

  /** The rows of each article's first words. */
  private final List<int[]> openings = new ArrayList<>();

  Contexts(Student table) {
    this.table = table;
  }

  void add(String article) {
    IntArrayList rows = new IntArrayList();
    for (Words cursor = new Words(article); cursor.next() && cursor.end() < OPENING_CHARACTERS; ) {
      rows.add(table.id(cursor.word()));
    }
    rows.removeAll(-1);
    openings.add(rows.toArray());
  }

  /** Changes the directions of the table's rows, and keeps their lengths. */
  void apply() {
    int dimension = table.row(0).length;
    List<float[]> articles = openings.stream().map(table::sum).toList();
    articles.forEach(Vectors::normalize);
    Targets.centre(articles);
    articles.forEach(Vectors::normalize);
    Targets.centre(articles);
    float[][] sums = new float[table.size()][dimension];
    int[] counts = new int[table.size()];
    for (int article = 0; article < articles.size(); article++) {
      for (int row : Arrays.stream(openings.get(article)).distinct().toArray()) {
        Vectors.add(sums[row], 1, articles.get(article));
        counts[row]++;
      }
    }
    for (int row = 0; row < table.size(); row++) {
      table.turn(row, WEIGHT / (counts[row] + PRIOR_ARTICLES), sums[row]);
    }
  }
}
