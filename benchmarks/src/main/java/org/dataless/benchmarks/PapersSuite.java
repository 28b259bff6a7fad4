package org.dataless.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dataless.classifier.Method;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.evaluation.Correlation;
import org.dataless.classifier.evaluation.LabelCounts;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The two papers' experiments, each on a model with that paper's vectors. */
@Command(name = "papers", description = "The two papers' experiments.")
final class PapersSuite extends Suite {
  @Option(names = "--model", required = true, paramLabel = "DIR", description = "With word2vec.")
  Path word2vec;

  @Option(
      names = "--fasttext-model",
      required = true,
      paramLabel = "DIR",
      description = "With fastText.")
  Path fastText;

  @Override
  public Integer call() throws Exception {
    Data data = new Data(folder);
    try (EsaModel model = EsaModel.open(word2vec);
        EsaModel subwords = EsaModel.open(fastText)) {
      SongRoth first = new SongRoth(data, model);
      section("overlap", first::overlap);
      section("two-way", first::twoWay);
      section("concepts", () -> drawn("concepts", first::concepts));
      section("margins", () -> drawn("margins", first::margins));
      section("gamma", first::gamma);
      section("lee", first::lee);
      section("events", first::events);
      section("vectors", () -> vectors(data, model, subwords));
      section("shashavali", () -> shashavali(data.shashavali(), subwords));
      return fill("papers.md", " --model $WORD2VEC --fasttext-model $FASTTEXT");
    }
  }

  private MarkdownTable drawn(String name, Function<Plot, MarkdownTable> experiment)
      throws IOException {
    Plot plot = new Plot();
    MarkdownTable table = experiment.apply(plot);
    if (!dryRun) {
      Files.writeString(PAGES.resolve("papers-" + name + ".svg"), plot.svg());
    }
    return table;
  }

  private static MarkdownTable vectors(Data data, EsaModel word2vec, EsaModel fastText) {
    MarkdownTable table =
        new MarkdownTable("Model", "Concepts", "Words", "Known pairs", "WordSim-353");
    for (EsaModel model : List.of(word2vec, fastText)) {
      Correlation words = data.judgements("wordsim353").ofWordVectors(model);
      boolean subwords = ModelFiles.of(model).words().hasSubwords();
      table.row(
          subwords ? "fastText" : "word2vec",
          MarkdownTable.number(model.conceptCount(), 0),
          MarkdownTable.number(ModelFiles.of(model).words().size(), 0),
          words.pairs(),
          MarkdownTable.number(words.spearman(), 3));
    }
    return table;
  }

  private static MarkdownTable shashavali(Task task, EsaModel model) {
    MarkdownTable table =
        new MarkdownTable(
            "Method", "Threshold", "Precision", "Recall", "F1", "Accuracy", "Best label right");
    for (Method method : List.of(Method.WINDOW, Method.NGRAM)) {
      List<Prediction> predictions = task.predict(task.classifier(model).method(method));
      for (double threshold : new double[] {0.9, 0.8, 0.7}) {
        Task.PairCounts counts = task.countPairs(predictions, threshold);
        LabelCounts found = counts.positives();
        table.row(
            "`" + method.id() + "`",
            threshold,
            Stream.of(found.precision(), found.recall(), found.f1(), counts.accuracy())
                .map(figure -> MarkdownTable.number(figure, 3))
                .toList(),
            threshold == 0.9 ? MarkdownTable.number(task.accuracy(predictions) / 100, 3) : "");
      }
    }
    return table
        .row("Paper, window", 0.9, 0.651, 0.259, 0.371, "0.930")
        .row("Paper, n-gram", 0.9, 0.923, 0.941, 0.932, 0.988)
        .row("Paper, Universal Sentence Encoder", 0.9, 0.902, 0.079, 0.145, 0.926);
  }
}
