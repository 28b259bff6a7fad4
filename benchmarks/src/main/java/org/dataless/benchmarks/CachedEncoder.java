package org.dataless.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.codec.digest.DigestUtils;
import org.dataless.classifier.Label;
import org.dataless.classifier.Prediction;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;

/**
 * Classifies with an encoder, whose vectors it keeps on disk. The file is a row of records: 8 bytes
 * of a text's SHA-256, and its vector. A run that is cut short keeps what it had encoded.
 */
final class CachedEncoder {
  private static final int RECORD = Long.BYTES + Encoder.DIMENSION * Float.BYTES;
  private static final int TEXTS_PER_WRITE = 256;

  private final Encoder encoder;
  private final Path file;
  private final Map<Long, float[]> vectors = new HashMap<>();

  CachedEncoder(Encoder encoder, Path folder) throws IOException {
    this.encoder = encoder;
    file = Files.createDirectories(folder).resolve(encoder.name + ".vectors");
    ByteBuffer stored =
        ByteBuffer.wrap(Files.exists(file) ? Files.readAllBytes(file) : new byte[0]);
    while (stored.remaining() >= RECORD) {
      float[] vector = new float[Encoder.DIMENSION];
      vectors.put(stored.getLong(), vector);
      for (int i = 0; i < vector.length; i++) {
        vector[i] = stored.getFloat();
      }
    }
  }

  /** Scores each text by its cosine with the mean of each label's descriptions and examples. */
  List<Prediction> predict(Task task) {
    List<float[]> labels = new ArrayList<>();
    for (Label label : task.labels()) {
      float[] mean = new float[Encoder.DIMENSION];
      embed(label.descriptionsOrName()).forEach(vector -> Vectors.add(mean, 1, vector));
      embed(label.examples()).forEach(vector -> Vectors.add(mean, 1, vector));
      Vectors.normalize(mean);
      labels.add(mean);
    }
    ColumnMatrix columns = new ColumnMatrix(labels, Encoder.DIMENSION);
    return embed(task.texts()).stream().map(text -> task.prediction(columns.dots(text))).toList();
  }

  private List<float[]> embed(List<String> texts) {
    List<String> missing = texts.stream().filter(text -> !vectors.containsKey(key(text))).toList();
    for (int from = 0; from < missing.size(); from += TEXTS_PER_WRITE) {
      List<String> part = missing.subList(from, Math.min(missing.size(), from + TEXTS_PER_WRITE));
      store(part, encoder.embed(part));
    }
    return texts.stream().map(text -> Objects.requireNonNull(vectors.get(key(text)))).toList();
  }

  private void store(List<String> texts, List<float[]> embedded) {
    ByteBuffer records = ByteBuffer.allocate(texts.size() * RECORD);
    for (int i = 0; i < texts.size(); i++) {
      long key = key(texts.get(i));
      vectors.put(key, embedded.get(i));
      records.putLong(key);
      for (float value : embedded.get(i)) {
        records.putFloat(value);
      }
    }
    try (FileChannel out =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      // This overwrites a record that an earlier run left unfinished.
      out.write(records.flip(), out.size() / RECORD * RECORD);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private long key(String text) {
    return ByteBuffer.wrap(DigestUtils.sha256(encoder.prefix + text)).getLong();
  }
}
