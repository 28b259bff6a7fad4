package org.dataless.distill;

import com.carrotsearch.hppc.ObjectDoubleHashMap;
import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.Words;

/** Ranks the words that a table lacks, by how often and how widely they are used. */
final class NewWords {
  private static final Pattern SHAPE = Pattern.compile("[a-z]{3,16}|[a-z]{1,8}\\d{1,2}[a-z]{0,2}");

  private final Lexicon lexicon;
  private final ObjectDoubleHashMap<String> scores = new ObjectDoubleHashMap<>();
  private final Set<String> spelt = new HashSet<>();

  NewWords(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  /**
   * Counts a source's words. Each source adds the logarithm of its count, so that none rules.
   *
   * @param edited whether the source is free of typing slips
   */
  void add(List<String> lines, boolean edited) {
    ObjectIntHashMap<String> counts = new ObjectIntHashMap<>();
    for (String line : lines) {
      for (Words cursor = new Words(line); cursor.next(); ) {
        if (lexicon.row(cursor.hash()) < 0) {
          counts.addTo(cursor.word(), 1);
        }
      }
    }
    for (var count : counts) {
      scores.addTo(count.key, StrictMath.log1p(count.value));
      if (edited) {
        spelt.add(count.key);
      }
    }
  }

  /** Returns the first {@code count}, without the forms and slips that the model reads already. */
  List<String> commonest(int count) {
    return Arrays.stream(scores.keys().toArray(String.class))
        .filter(word -> SHAPE.matcher(word).matches())
        .sorted(Comparator.comparingDouble((String w) -> -scores.get(w)).thenComparing(w -> w))
        .filter(this::needsRow)
        .limit(count)
        .toList();
  }

  private boolean needsRow(String word) {
    return lexicon.rowOrStemRow(word) < 0
        && (spelt.contains(word) || lexicon.analyze(word).rowBag().size() == 0);
  }
}
