package org.dataless.benchmarks;

import java.nio.file.Path;
import java.util.List;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.classifier.Prediction;
import org.dataless.index.EsaModel;
import org.dataless.index.kernel.Kernels;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.labels.LabelSet;

/** The measurements that need a JVM of their own. */
public final class Probe {
  private Probe() {}

  /**
   * Takes {@code peer TEXT}, {@code library DATA SCALE} or {@code labels LABELS CORPUS THREADS}.
   */
  public static void main(String[] arguments) {
    switch (arguments[0]) {
      case "peer" -> System.out.println(Encoder.MINILM.embed(List.of(arguments[1])).get(0)[0]);
      case "library" -> {
        Data data = new Data(Path.of(arguments[1]));
        Timing timing = new Timing(Double.parseDouble(arguments[2]));
        System.out.println(LibrarySpeed.perMessage(data, timing, builder -> builder));
      }
      case "labels" ->
          printLabels(Path.of(arguments[1]), Path.of(arguments[2]), Integer.parseInt(arguments[3]));
      default -> throw new IllegalArgumentException(arguments[0]);
    }
  }

  /** Prints the JVM and its kernels, and then a label and the scores for each method and text. */
  private static void printLabels(Path labels, Path corpus, int threads) {
    List<String> texts =
        Corpus.readAll(corpus, FieldChoice.OBVIOUS).stream().map(Document::text).toList();
    System.out.printf("JDK %s, %s%n", Runtime.version().feature(), Kernels.BEST.name());
    try (EsaModel model = EsaModel.starter()) {
      Classifier.Builder builder =
          Classifier.builder(model)
              .labels(new LabelSet().addFile(labels).labels())
              .threads(threads);
      for (Method method : Method.values()) {
        for (Prediction prediction : builder.method(method).build().classify(texts)) {
          // JDKs print the same double in different ways.
          List<String> scores =
              prediction.scores().values().stream().map(Double::toHexString).toList();
          System.out.println(prediction.label() + "\t" + scores);
        }
      }
    }
  }
}
