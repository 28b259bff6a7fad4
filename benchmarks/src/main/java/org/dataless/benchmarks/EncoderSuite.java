package org.dataless.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.EncoderModule;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.Stage;
import org.dataless.encoder.SecondOpinion;
import org.dataless.encoder.SentenceEncoder;
import org.dataless.index.EsaModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The encoder's stage, beside each of its two parts and beside larger models. */
@Command(name = "encoder", description = "The optional encoder, and larger models.")
final class EncoderSuite extends Suite {
  /** As users get it by name: at full precision, reading 256 tokens. */
  private static final Encoder FULL_MINILM =
      new Encoder("MiniLM", () -> SentenceEncoder.open("Xenova/all-MiniLM-L6-v2"));

  private static final int PEER_TEXTS = 200;
  private static final int TIMED_TEXTS = 256;

  @Option(names = "--texts", description = "The most texts of a set of topics (1000).")
  int texts = 1000;

  @Option(names = "--python", description = "A Python with sentence-transformers.")
  String python = "python3";

  @Override
  public Integer call() throws Exception {
    Data data = new Data(folder);
    try (EsaModel model = EsaModel.starter()) {
      section("minilm", () -> parts(data, model, FULL_MINILM));
      section("minilm-int8", () -> parts(data, model, Encoder.MINILM));
      section("e5", () -> parts(data, model, Encoder.E5));
      section("peers", () -> peers(data, model));
      section("speed", () -> speed(data, model));
      return fill("encoder.md", " --texts " + texts);
    }
  }

  private static Task sample(Task task, int size) {
    return task.with(Texts.spread(task.items(), size));
  }

  private static List<Prediction> staged(
      Task task, EsaModel model, Encoder encoder, double effort) {
    return task.predict(
        task.classifier(model).stage(SecondOpinion.stage(encoder.cached(), effort)));
  }

  private MarkdownTable parts(Data data, EsaModel model, Encoder encoder) {
    MarkdownTable table =
        new MarkdownTable(
            "Set",
            "Texts",
            "`blend`",
            encoder.name + " alone",
            "Both",
            "Both, always asking",
            "Asked, %");
    List<double[]> topics = new ArrayList<>();
    for (Task whole : data.topics()) {
      // A set that is hardly larger than the sample is taken whole.
      Task task = whole.items().size() > 1.1 * texts ? sample(whole, texts) : whole;
      topics.add(addParts(table, task.name(), task, model, encoder));
    }
    table.row("Topics, mean", "", cells(means(topics)));
    for (Task task : List.of(data.snips(), data.clinc().inScope(), data.sst2())) {
      addParts(table, task.name(), task, model, encoder);
    }
    addParts(
        table, "SNIPS, 5 examples", data.snips().withLabels(data.taught("snips")), model, encoder);
    addParts(
        table,
        "CLINC, 5 examples",
        data.clinc().inScope().withLabels(data.taught(Data.CLINC)),
        model,
        encoder);
    return table;
  }

  private static double[] addParts(
      MarkdownTable table, String name, Task task, EsaModel model, Encoder encoder) {
    List<Prediction> blend = task.predict(task.classifier(model));
    List<Prediction> both = staged(task, model, encoder, EncoderModule.DEFAULT_EFFORT);
    long asked =
        IntStream.range(0, both.size())
            .filter(i -> !both.get(i).scores().equals(blend.get(i).scores()))
            .count();
    double[] figures = {
      task.accuracy(blend),
      task.accuracy(encoder.predict(task)),
      task.accuracy(both),
      task.accuracy(staged(task, model, encoder, 1)),
      100.0 * asked / both.size()
    };
    table.row(name, MarkdownTable.number(both.size(), 0), cells(figures));
    return figures;
  }

  private MarkdownTable peers(Data data, EsaModel model) throws IOException, InterruptedException {
    MarkdownTable table =
        new MarkdownTable(
            "Set",
            "`blend`",
            "With MiniLM",
            "With e5-small",
            "all-mpnet-base-v2",
            "bart-large-mnli",
            "Sampling error");
    PeerInPython mpnet = new PeerInPython("sentence-transformers/all-mpnet-base-v2", python);
    PeerInPython bart = new PeerInPython("facebook/bart-large-mnli", python);
    // The zero-shot pipeline reads each text once for each label, so these sets have few.
    for (Task whole : List.of(data.agNews(), data.snips(), data.sst2())) {
      Task task = sample(whole, PEER_TEXTS);
      double blend = task.accuracy(task.predict(task.classifier(model)));
      table.row(
          task.name(),
          cells(
              blend,
              task.accuracy(staged(task, model, Encoder.MINILM, EncoderModule.DEFAULT_EFFORT)),
              task.accuracy(staged(task, model, Encoder.E5, EncoderModule.DEFAULT_EFFORT)),
              task.accuracy(mpnet.predict(task)),
              task.accuracy(bart.predict(task))),
          "± " + MarkdownTable.number(1.96 * Math.sqrt(blend * (100 - blend) / PEER_TEXTS), 0));
    }
    return table;
  }

  private static MarkdownTable speed(Data data, EsaModel model) {
    MarkdownTable table =
        new MarkdownTable(
            "Encoder", "Set", "Alone, texts a second", "With `blend`", "Times as fast");
    for (Encoder encoder : List.of(Encoder.MINILM, Encoder.E5)) {
      Stage stage = SecondOpinion.stage(encoder.model(), EncoderModule.DEFAULT_EFFORT);
      double aloneInAll = 0;
      double bothInAll = 0;
      for (Task task : data.topics()) {
        List<String> timed = sample(task, TIMED_TEXTS).texts();
        Classifier classifier = task.classifier(model).stage(stage).build();
        // The method is warmed up on the whole set, and the encoder needs no warming.
        task.classifier(model).build().classify(task.texts());
        double alone = Timing.seconds(() -> encoder.embed(timed));
        double both = Timing.seconds(() -> classifier.classify(timed));
        addSpeed(table, encoder, task.name(), timed.size() / alone, timed.size() / both);
        aloneInAll += alone;
        bothInAll += both;
      }
      int count = TIMED_TEXTS * data.topics().size();
      addSpeed(table, encoder, "**All six**", count / aloneInAll, count / bothInAll);
    }
    return table;
  }

  private static void addSpeed(
      MarkdownTable table, Encoder encoder, String set, double alone, double both) {
    table.row(
        encoder.name,
        set,
        MarkdownTable.number(alone, 0),
        MarkdownTable.number(both, 0),
        cells(both / alone));
  }

  private static double[] means(List<double[]> rows) {
    return IntStream.range(0, rows.get(0).length)
        .mapToDouble(i -> rows.stream().mapToDouble(row -> row[i]).average().orElseThrow())
        .toArray();
  }

  private static List<String> cells(double... figures) {
    return Arrays.stream(figures).mapToObj(figure -> MarkdownTable.number(figure, 1)).toList();
  }
}
