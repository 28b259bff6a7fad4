package org.dataless.python;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dataless.classifier.Similarity;
import org.dataless.classifier.TextIndex;
import org.dataless.index.EsaModel;
import org.dataless.index.SparseVector;
import org.dataless.index.kernel.Workers;

/** What Python asks about vectors and similarities. */
final class VectorActions {
  private static final int PAIRS_PER_TASK = 64;

  private VectorActions() {}

  static BridgeReply vectors(BridgeRequest request, EsaModel model) {
    int dimension = model.vector("").length;
    return new BridgeReply(
        Map.of("dimension", dimension),
        request.map(
            texts ->
                BridgeReply.numbers(
                    texts.size() * dimension,
                    Float.BYTES,
                    rows -> {
                      FloatBuffer floats = rows.asFloatBuffer();
                      texts.forEach(text -> floats.put(model.vector(text)));
                    })));
  }

  /** Gives three frames for each batch: the rows' sizes, their ids and their weights. */
  static BridgeReply concepts(BridgeRequest request, EsaModel model) {
    int count = Math.min(request.count("count"), model.conceptCount());
    List<List<byte[]>> batches =
        request.map(
            texts -> frames(texts.stream().map(text -> model.concepts(text, count)).toList()));
    return new BridgeReply(
        Map.of("concepts", model.conceptCount()), batches.stream().flatMap(List::stream).toList());
  }

  static BridgeReply titles(EsaModel model) {
    return new BridgeReply(
        Map.of("titles", IntStream.range(0, model.conceptCount()).mapToObj(model::title).toList()));
  }

  /** The request's texts are a pair's first and second in turn. */
  static BridgeReply pairs(BridgeRequest request, EsaModel model) {
    List<String> texts = request.texts();
    Similarity similarity = request.options().similarity(model);
    List<Double> values =
        Workers.map(
            texts.size() / 2,
            PAIRS_PER_TASK,
            request.threads(),
            i -> similarity.between(texts.get(2 * i), texts.get(2 * i + 1)));
    return new BridgeReply(
        Map.of(),
        List.of(
            BridgeReply.numbers(
                values.size(),
                Float.BYTES,
                frame -> values.forEach(value -> frame.putFloat(value.floatValue())))));
  }

  /** The request's first texts are the rows, and the others are the columns. */
  static BridgeReply similarities(BridgeRequest request, EsaModel model) {
    List<String> texts = request.texts();
    int rows = request.required("rows", Integer.class);
    Similarity similarity = request.options().similarity(model);
    float[][] matrix =
        request.flag("square")
            ? similarity.index(texts).matrix()
            : similarity.index(texts.subList(rows, texts.size())).matrix(texts.subList(0, rows));
    List<byte[]> frames = new ArrayList<>();
    for (float[] row : matrix) {
      frames.add(
          BridgeReply.numbers(row.length, Float.BYTES, frame -> frame.asFloatBuffer().put(row)));
    }
    return new BridgeReply(Map.of(), frames);
  }

  static BridgeReply search(BridgeRequest request, EsaModel model) {
    int top = request.count("top");
    TextIndex index = request.options().similarity(model).index(request.texts());
    List<List<?>> hits = new ArrayList<>();
    for (String query : request.<String>list("queries")) {
      index.search(query, top).forEach(hit -> hits.add(List.of(query, hit.index(), hit.score())));
    }
    return new BridgeReply(Map.of("hits", hits));
  }

  private static List<byte[]> frames(List<SparseVector> vectors) {
    int entries = vectors.stream().mapToInt(SparseVector::size).sum();
    return List.of(
        BridgeReply.numbers(
            vectors.size(), Integer.BYTES, sizes -> vectors.forEach(v -> sizes.putInt(v.size()))),
        BridgeReply.numbers(
            entries,
            Integer.BYTES,
            frame -> vectors.stream().map(SparseVector::ids).forEach(frame.asIntBuffer()::put)),
        BridgeReply.numbers(
            entries,
            Float.BYTES,
            frame ->
                vectors.stream().map(SparseVector::weights).forEach(frame.asFloatBuffer()::put)));
  }
}
