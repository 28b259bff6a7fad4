package org.dataless.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Kernels;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/**
 * Where a message's time goes on one thread. Each stage is the difference between a pass that ends
 * after it and one that ends before. Its limit is a bare loop over as many items, all in cache.
 */
final class StageProfile {
  private static final int MESSAGES = 3000;
  private static final int LOOP = 1 << 14;

  private final Data data;
  private final Timing timing;

  /** Takes results, so that the compiler cannot drop the work. */
  volatile double sink;

  StageProfile(Data data, Timing timing) {
    this.data = data;
    this.timing = timing;
  }

  MarkdownTable table() {
    double analysis = pass(model -> text -> analyze(model, text).size());
    double postings = pass(StageProfile::accumulation);
    double top =
        pass(
            model ->
                text ->
                    ModelFiles.of(model)
                        .mapper()
                        .map(analyze(model, text).termBag(), EsaModel.DEFAULT_CONCEPTS)
                        .size());
    double cosine = pass(model -> classification(model, Method.COSINE));
    double vector =
        pass(model -> text -> new TextVector(ModelFiles.of(model), analyze(model, text)).norm());
    double blend = pass(model -> classification(model, Method.BLEND));
    MarkdownTable table = new MarkdownTable("Method", "Stage", "µs", "Work", "Limit, µs");
    try (EsaModel model = EsaModel.starter()) {
      ModelFiles files = ModelFiles.of(model);
      double characters = mean(String::length);
      double touched =
          mean(
              text -> {
                Bag bag = analyze(model, text).termBag();
                return IntStream.range(0, bag.size())
                    .map(i -> files.terms().postings(bag.id(i)))
                    .sum();
              });
      double rows = mean(text -> new TextVector(files, analyze(model, text)).bag().size());
      float[] sums = new float[model.conceptCount()];
      return table
          .row("Both", "Analysis", micros(analysis), work(characters, "characters", hashing()))
          .row(
              "`cosine`",
              "Accumulating postings",
              micros(postings - analysis),
              work(touched, "postings", scattering(sums)))
          .row(
              "",
              "Picking the top concepts",
              micros(top - postings),
              work(sums.length, "sums", scanning(sums)))
          .row("", "Scoring and deciding", micros(cosine - top))
          .row("", "In all", micros(cosine))
          .row(
              "`blend`",
              "Summing word vectors",
              micros(vector - analysis),
              work(rows, "rows", adding(files.words().dimension())))
          .row("", "Scoring and deciding", micros(blend - vector))
          .row("", "In all", micros(blend));
    }
  }

  private static Tokens analyze(EsaModel model, String text) {
    return ModelFiles.of(model).lexicon().analyze(text);
  }

  private static ToDoubleFunction<String> accumulation(EsaModel model) {
    ModelFiles files = ModelFiles.of(model);
    float[] sums = new float[model.conceptCount()];
    return text -> {
      Bag bag = analyze(model, text).termBag();
      for (int i = 0; i < bag.size(); i++) {
        files.terms().addTo(sums, bag.id(i), files.mapper().termWeight(bag, i));
      }
      return sums[0];
    };
  }

  private ToDoubleFunction<String> classification(EsaModel model, Method method) {
    Classifier classifier = data.newsgroups().classifier(model).method(method).build();
    return text -> classifier.classify(text).labels().size();
  }

  private List<String> messages() {
    return Texts.spread(data.newsgroups().texts(), MESSAGES);
  }

  private double pass(Function<EsaModel, ToDoubleFunction<String>> stages) {
    return timing.perText(
        model -> {
          ToDoubleFunction<String> work = stages.apply(model);
          return texts -> sink = texts.stream().mapToDouble(work).sum();
        },
        Texts.spread(data.moreNewsgroups().texts(), MESSAGES),
        messages());
  }

  private double mean(ToDoubleFunction<String> count) {
    return Texts.spread(messages(), timing.scaled(MESSAGES)).stream()
        .mapToDouble(count)
        .average()
        .orElseThrow();
  }

  private double hashing() {
    String text = "x".repeat(LOOP);
    return perItem(
        LOOP,
        () -> {
          long hash = 0;
          for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 31;
          }
          return (double) hash;
        });
  }

  private double scattering(float[] sums) {
    int[] concepts = new Random(1).ints(LOOP, 0, sums.length).toArray();
    return perItem(
        LOOP,
        () -> {
          for (int concept : concepts) {
            sums[concept] += 1;
          }
          return sums[0];
        });
  }

  private double scanning(float[] sums) {
    return perItem(
        sums.length,
        () -> {
          int above = 0;
          for (float sum : sums) {
            if (sum > Float.MAX_VALUE / 2) {
              above++;
            }
          }
          Arrays.fill(sums, 0);
          return above;
        });
  }

  private double adding(int dimension) {
    float[] sum = new float[dimension];
    byte[][] rows = new byte[100][dimension];
    float[] weights = new float[rows.length];
    return perItem(
        rows.length,
        () -> {
          Kernels.BEST.addRows(sum, weights, rows, rows.length);
          return sum[0];
        });
  }

  private double perItem(int items, DoubleSupplier loop) {
    int loops = timing.scaled(10_000);
    Runnable work =
        () -> sink = IntStream.range(0, loops).mapToDouble(i -> loop.getAsDouble()).sum();
    return timing.median(run -> Timing.seconds(work) / loops / items);
  }

  private static List<String> work(double items, String unit, double secondsEach) {
    return List.of(MarkdownTable.number(items, 0) + " " + unit, micros(items * secondsEach));
  }

  private static String micros(double seconds) {
    return MarkdownTable.number(1e6 * seconds, 1);
  }
}
