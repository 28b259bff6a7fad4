package org.dataless.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.dataless.classifier.Label;
import org.dataless.classifier.Prediction;
import org.dataless.encoder.CachedEncoder;
import org.dataless.encoder.SentenceEncoder;
import org.dataless.encoder.TextEncoder;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Workers;

/** A peer: a sentence encoder, used as people use one for classifying. */
final class Encoder {
  /** Where vectors are kept from one run to the next. */
  static final Path CACHE =
      Path.of(System.getProperty("user.home"), ".cache", "dataless", "benchmark-vectors");

  /** In int8, its fastest form on a CPU. It reads 128 tokens. */
  static final Encoder MINILM =
      new Encoder("MiniLM", () -> SentenceEncoder.fromClassPath("all-minilm-l6-v2-q"));

  /** In int8. It reads 512 tokens. */
  static final Encoder E5 =
      new Encoder("e5-small", () -> SentenceEncoder.fromClassPath("e5-small-v2-q"));

  final String name;
  private final Lazy<TextEncoder> model;
  private final Lazy<TextEncoder> cached;

  Encoder(String name, Supplier<TextEncoder> model) {
    this.name = name;
    this.model = new Lazy<>(model);
    cached = new Lazy<>(() -> new CachedEncoder(this.model.get(), CACHE));
  }

  TextEncoder model() {
    return model.get();
  }

  TextEncoder cached() {
    return cached.get();
  }

  /** Encodes texts anew on every core, for timing. */
  List<float[]> embed(List<String> texts) {
    return model.get().encode(texts, Workers.cores());
  }

  /** Returns each text's vector at length 1, from the cache if it is there. */
  List<float[]> vectors(List<String> texts) {
    return cached.get().encode(texts, Workers.cores());
  }

  /** Scores each text by its cosine with the mean of each label's descriptions and examples. */
  List<Prediction> predict(Task task) {
    List<float[]> labels = new ArrayList<>();
    for (Label label : task.labels()) {
      List<float[]> vectors = new ArrayList<>(vectors(label.descriptionsOrName()));
      vectors.addAll(vectors(label.examples()));
      float[] mean = new float[vectors.get(0).length];
      vectors.forEach(vector -> Vectors.add(mean, 1, vector));
      Vectors.normalize(mean);
      labels.add(mean);
    }
    ColumnMatrix columns = new ColumnMatrix(labels, labels.get(0).length);
    return vectors(task.texts()).stream().map(text -> task.prediction(columns.dots(text))).toList();
  }
}
