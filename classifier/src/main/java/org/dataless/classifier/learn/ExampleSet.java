package org.dataless.classifier.learn;

import com.carrotsearch.hppc.IntArrayList;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/** The distinct examples of some labels, with the vocabulary of their features. */
final class ExampleSet {
  private static final int TEXTS_PER_TASK = 64;

  /** Column by column. */
  final List<Example> examples;

  final int labels;

  /** By column: the number of its examples. A column past the labels is for those out of scope. */
  final int[] counts;

  final FeatureVocabulary vocabulary;

  /** By feature: how often each column's examples have a word that the model does not know. */
  final Map<Integer, LabelWeights> unknownWords = new HashMap<>();

  private static final class Analysis {
    final int column;
    final ExampleText text;
    final float[] vector;
    final byte[] scores;

    Analysis(int column, Tokens tokens, ModelFiles model, Scorer method, int labels) {
      this.column = column;
      text = new ExampleText(tokens);
      vector = new TextVector(model, tokens).unit();
      scores = Example.pack(method.score(tokens), labels);
    }
  }

  /** Takes each label's examples, and after them any that are out of scope. */
  ExampleSet(
      ModelFiles model,
      Function<String, Tokens> analyzer,
      Scorer method,
      List<List<String>> columns,
      int labels,
      int threads) {
    this.labels = labels;
    counts = new int[columns.size()];
    List<String> texts = columns.stream().flatMap(List::stream).toList();
    int[] owners =
        IntStream.range(0, counts.length)
            .flatMap(column -> columns.get(column).stream().mapToInt(text -> column))
            .toArray();
    List<Analysis> distinct = new ArrayList<>();
    Map<LongBuffer, IntArrayList> rightColumns = new HashMap<>();
    for (Analysis one :
        Workers.map(
            texts.size(),
            TEXTS_PER_TASK,
            threads,
            i -> new Analysis(owners[i], analyzer.apply(texts.get(i)), model, method, labels))) {
      IntArrayList right =
          rightColumns.computeIfAbsent(LongBuffer.wrap(one.text.keys), k -> new IntArrayList(1));
      // A copy is no new evidence, and would vouch for its twin when that is left out.
      if (one.text.keys.length > 0 && !right.contains(one.column)) {
        right.add(one.column);
        distinct.add(one);
        counts[one.column]++;
      }
    }
    vocabulary =
        FeatureVocabulary.ofExamples(distinct.stream().map(one -> one.text).toList(), counts);
    distinct.forEach(this::countUnknownWords);
    examples =
        Workers.map(
            distinct.size(),
            TEXTS_PER_TASK,
            threads,
            i -> {
              Analysis one = distinct.get(i);
              int[] right =
                  Objects.requireNonNull(rightColumns.get(LongBuffer.wrap(one.text.keys)))
                      .toArray();
              return new Example(
                  one.column, right, one.vector, one.text.features(vocabulary), one.scores);
            });
  }

  private void countUnknownWords(Analysis example) {
    for (long key : example.text.unknownWords) {
      if (vocabulary.id(key) >= 0) {
        unknownWords
            .computeIfAbsent(vocabulary.id(key), id -> new LabelWeights())
            .add(example.column, 1);
      }
    }
  }

  /** Returns the harmonic mean of the labels' counts, which is small if any label has few. */
  double usualCount() {
    return labels / Arrays.stream(counts, 0, labels).mapToDouble(n -> 1.0 / (n + 1)).sum() - 1;
  }
}
