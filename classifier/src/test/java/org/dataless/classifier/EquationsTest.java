package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.dataless.index.EsaModel;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Words;
import org.dataless.index.model.ModelFiles;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds each fast measure to a plain transcription of its equation in Song and Roth. */
class EquationsTest {
  private static final int CONCEPTS = 24;
  private static final int TERMS = 15;

  private static Path folder;
  private static EsaModel model;
  private static double[][] titleVectors;

  @BeforeContainer
  static void buildModel() throws IOException {
    Random random = new Random(7);
    Map<String, float[]> words = new HashMap<>();
    List<String> titles = new ArrayList<>();
    Map<String, float[]> terms = new HashMap<>();
    for (int concept = 0; concept < CONCEPTS; concept++) {
      // Near one another, so that many pairs pass γ and the kernel's floor.
      words.put(
          "w" + concept, new float[] {1, random.nextFloat() - 0.3f, random.nextFloat() - 0.5f});
      titles.add(
          concept % 8 == 0
              ? "Unknown " + concept
              : concept % 3 == 0 ? "W1 w" + concept : "W" + concept);
    }
    for (int term = 0; term < TERMS; term++) {
      float[] weights = new float[CONCEPTS];
      random.ints(4, 0, CONCEPTS).forEach(concept -> weights[concept] = 0.1f + random.nextFloat());
      terms.put("t" + term, weights);
    }
    folder = Files.createTempDirectory("model");
    model = TinyModel.of(folder, titles, terms, words);
    titleVectors = titles.stream().map(EquationsTest::meanOfRows).toArray(double[][]::new);
  }

  private static double[] meanOfRows(String title) {
    double[] mean = new double[3];
    List<String> words = Words.split(title);
    for (String word : words) {
      int row = ModelFiles.of(model).lexicon().row(Words.hash(word));
      for (int d = 0; d < mean.length && row >= 0; d++) {
        mean[d] += ModelFiles.of(model).words().rows().get(row)[d] / words.size();
      }
    }
    return mean;
  }

  @AfterContainer
  static void deleteModel() {
    folder.toFile().deleteOnExit();
    ModelFiles.fileNames().forEach(name -> folder.resolve(name).toFile().deleteOnExit());
  }

  @Property(seed = "1", tries = 600)
  void everyMeasureIsItsEquation(
      @ForAll @IntRange(min = 1, max = 6) int concepts, @ForAll long seed) {
    Random random = new Random(seed);
    // The model stores neighbours down to 0.85, so the first two need a scan.
    double gamma = new double[] {0, 0.6, 0.85, 0.97}[random.nextInt(4)];
    String text = randomText(random);
    List<String> labels = List.of(randomText(random), randomText(random), text);
    for (Method method :
        List.of(
            Method.COSINE, Method.AVERAGE, Method.MAX, Method.MAX_SYMMETRIC, Method.HUNGARIAN)) {
      Classifier.Builder builder =
          Classifier.builder(model).method(method).concepts(concepts).gamma(gamma);
      IntStream.range(0, 3).forEach(i -> builder.label("label" + i, labels.get(i)));
      Map<String, Double> scores = builder.build().classify(text).scores();
      for (int i = 0; i < labels.size(); i++) {
        SparseVector x = model.concepts(text, concepts);
        SparseVector y = model.concepts(labels.get(i), concepts);
        TermSimilarity phi =
            method == Method.AVERAGE ? EquationsTest::kernel : (a, b) -> cut(a, b, gamma);
        double expected = equation(method, x, y, phi) / (x.norm() * y.norm());
        assertThat(scores.get("label" + i)).as("%s", method).isCloseTo(expected, within(2e-5));
        assertThat(Densification.compare(method, x, y, phi)).isCloseTo(expected, within(2e-5));
      }
    }
  }

  private static String randomText(Random random) {
    return random
        .ints(1 + random.nextInt(4), 0, TERMS)
        .mapToObj(t -> "t" + t)
        .collect(Collectors.joining(" "));
  }

  private static double dot(int a, int b) {
    return IntStream.range(0, 3).mapToDouble(d -> titleVectors[a][d] * titleVectors[b][d]).sum();
  }

  private static double cut(int a, int b, double gamma) {
    double cosine = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    return a == b ? 1 : cosine >= gamma ? cosine : 0;
  }

  private static double kernel(int a, int b) {
    double distance = dot(a, a) + dot(b, b) - 2 * dot(a, b);
    double value = Math.exp(-distance / (0.03 * Math.sqrt(dot(a, a) * dot(b, b))));
    return a == b ? 1 : value >= 1e-4 ? value : 0;
  }

  private static double equation(
      Method method, SparseVector x, SparseVector y, TermSimilarity phi) {
    return switch (method) {
      case COSINE -> allPairs(x, y, (a, b) -> a == b ? 1 : 0);
      case AVERAGE -> allPairs(x, y, phi) / (x.size() * y.size());
      case MAX -> bestMatches(x, y, phi);
      case MAX_SYMMETRIC -> (bestMatches(x, y, phi) + bestMatches(y, x, phi)) / 2;
      default -> bestAssignment(x, y, phi, 0, 0)[1];
    };
  }

  private static double allPairs(SparseVector x, SparseVector y, TermSimilarity phi) {
    double sum = 0;
    for (int i = 0; i < x.size(); i++) {
      for (int j = 0; j < y.size(); j++) {
        sum += x.weight(i) * y.weight(j) * phi.between(x.id(i), y.id(j));
      }
    }
    return sum;
  }

  private static double bestMatches(SparseVector x, SparseVector y, TermSimilarity phi) {
    double sum = 0;
    for (int i = 0; i < x.size(); i++) {
      int a = x.id(i);
      int j =
          IntStream.range(0, y.size())
              .boxed()
              .max(Comparator.comparingDouble(k -> phi.between(a, y.id(k))))
              .orElseThrow();
      sum += x.weight(i) * y.weight(j) * phi.between(a, y.id(j));
    }
    return sum;
  }

  /** Tries every assignment, and returns the largest sum of φ with its weighted sum. */
  private static double[] bestAssignment(
      SparseVector x, SparseVector y, TermSimilarity phi, int i, int taken) {
    if (i == x.size()) {
      return new double[2];
    }
    double[] best = bestAssignment(x, y, phi, i + 1, taken);
    for (int j = 0; j < y.size(); j++) {
      double value = phi.between(x.id(i), y.id(j));
      if ((taken >> j & 1) == 0 && value > 0) {
        double[] rest = bestAssignment(x, y, phi, i + 1, taken | 1 << j);
        if (rest[0] + value > best[0]) {
          best = new double[] {rest[0] + value, rest[1] + x.weight(i) * y.weight(j) * value};
        }
      }
    }
    return best;
  }

  @ParameterizedTest
  @EnumSource(names = {"MAX", "HUNGARIAN"})
  void onATieTheSameIdWinsAndThenTheLowest(Method method) {
    SparseVector y = new SparseVector(new int[] {9, 5, 2}, new float[] {2, 3, 6});
    assertThat(
            Densification.compare(
                method, new SparseVector(new int[] {5}, new float[] {1}), y, (a, b) -> 1))
        .isCloseTo(3 / 7.0, within(1e-6));
    assertThat(
            Densification.compare(
                method, new SparseVector(new int[] {7}, new float[] {1}), y, (a, b) -> 1))
        .isCloseTo(6 / 7.0, within(1e-6));
  }
}
