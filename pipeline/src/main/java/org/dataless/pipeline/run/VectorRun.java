package org.dataless.pipeline.run;

import java.io.IOException;
import java.util.function.Function;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.output.BatchWriter;
import org.dataless.pipeline.output.Concept;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.output.VectorWriter;

/** Writes a vector for each text of a corpus. */
public final class VectorRun {
  private VectorRun() {}

  /** Publishes each text's {@code count} strongest concepts. */
  public static BadRecords concepts(
      EsaModel model, int count, CorpusPass pass, Output out, boolean alone) throws IOException {
    return run(
        text -> Concept.strongest(model, text, count),
        VectorWriter.concepts(out, alone),
        pass,
        out);
  }

  /** Publishes each text's dense vector. */
  public static BadRecords dense(EsaModel model, CorpusPass pass, Output out) throws IOException {
    return run(model::vector, VectorWriter.dense(out, model.vector("").length), pass, out);
  }

  private static <V> BadRecords run(
      Function<String, V> vectorOf,
      BatchWriter<VectorWriter.Mapped<V>> writer,
      CorpusPass pass,
      Output out)
      throws IOException {
    BadRecords bad = new BadRecords();
    pass.run(
        "Mapping",
        documents -> {
          var mapped = documents.stream().map(document -> map(document, vectorOf)).toList();
          Runnable write = writer.prepare(mapped);
          return () -> {
            write.run();
            mapped.forEach(one -> bad.count(one.document().failure()));
          };
        });
    out.publish();
    return bad;
  }

  private static <V> VectorWriter.Mapped<V> map(Document document, Function<String, V> vectorOf) {
    try {
      return new VectorWriter.Mapped<>(
          document, vectorOf.apply(document.failure() == null ? document.text() : ""));
    } catch (BadInputException e) {
      return map(document.failing(String.valueOf(e.getMessage())), vectorOf);
    }
  }
}
