package org.dataless.pipeline.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.Dialect;
import org.dataless.pipeline.input.Document;
import org.jspecify.annotations.Nullable;

/** Writes texts' vectors in the format of an {@link Output}. */
public final class VectorWriter {
  /** A document and its vector. */
  public record Mapped<V>(Document document, V vector) {
    private @Nullable String reason(boolean isEmpty) {
      return document.failure() == null && isEmpty ? "no evidence" : document.failure();
    }
  }

  private VectorWriter() {}

  /**
   * Returns the writer of concept vectors. A table has a row for each concept.
   *
   * @param alone whether there is just one text, which a person's table then need not repeat
   */
  public static BatchWriter<Mapped<List<Concept>>> concepts(Output out, boolean alone) {
    if (out.format().isJson()) {
      return out.objects(
          (json, mapped) -> {
            json.writeStringField("id", mapped.document().id());
            Json.objects(json, "concepts", mapped.vector(), Concept::write);
            writeReason(json, mapped.reason(mapped.vector().isEmpty()));
          });
    } else if (out.format() == Format.TABLE) {
      return out.text(
          "", mapped -> alone ? list(mapped) : heading(mapped) + list(mapped).indent(4));
    }
    var writer =
        out.rows(
            columns(
                Stream.of(
                    new Column("concept", Column.Type.INTEGER),
                    new Column("title", Column.Type.TEXT),
                    new Column("weight", Column.Type.REAL))),
            Dialect.PLAIN);
    return batch -> writer.prepare(batch.stream().flatMap(VectorWriter::rows).toList());
  }

  /** Returns the writer of dense vectors. A table has a column for each dimension. */
  public static BatchWriter<Mapped<float[]>> dense(Output out, int dimension) {
    if (out.format().isJson()) {
      return out.objects(
          (json, mapped) -> {
            json.writeStringField("id", mapped.document().id());
            json.writeArrayFieldStart("vector");
            for (float value : mapped.vector()) {
              json.writeNumber(value);
            }
            json.writeEndArray();
            writeReason(json, denseReason(mapped));
          });
    } else if (out.format() == Format.TABLE) {
      return out.text(
          "",
          mapped ->
              heading(mapped)
                  + values(mapped)
                      .mapToObj(Numbers::brief)
                      .collect(Collectors.joining(" ", "    ", "\n")));
    }
    var writer =
        out.rows(
            columns(
                IntStream.range(0, dimension).mapToObj(i -> new Column("v" + i, Column.Type.REAL))),
            Dialect.PLAIN);
    return batch ->
        writer.prepare(
            batch.stream()
                .map(
                    one -> row(one, values(one).mapToObj(Numbers::cell).toList(), denseReason(one)))
                .toList());
  }

  private static List<Column> columns(Stream<Column> middle) {
    List<Column> columns = new ArrayList<>(Column.texts(List.of("id", "reason")));
    columns.addAll(1, middle.toList());
    return columns;
  }

  private static List<@Nullable Object> row(
      Mapped<?> mapped, List<?> middle, @Nullable String reason) {
    List<@Nullable Object> row = new ArrayList<>(List.of(mapped.document().id()));
    row.addAll(middle);
    row.add(reason);
    return row;
  }

  private static Stream<List<@Nullable Object>> rows(Mapped<List<Concept>> mapped) {
    return mapped.vector().isEmpty()
        ? Stream.of(row(mapped, Collections.nCopies(3, null), mapped.reason(true)))
        : mapped.vector().stream()
            .map(
                c ->
                    row(mapped, List.of((long) c.id(), c.title(), Numbers.cell(c.weight())), null));
  }

  private static String heading(Mapped<?> mapped) {
    return Printable.excerpt(mapped.document().id() + ": " + mapped.document().text(), 100) + "\n";
  }

  private static String list(Mapped<List<Concept>> mapped) {
    return mapped.vector().isEmpty()
        ? Printable.line(String.valueOf(mapped.reason(true))) + "\n"
        : Grid.of(
            mapped.vector().stream()
                .map(c -> List.of(c.title(), Numbers.brief(c.weight())))
                .toList(),
            1);
  }

  private static DoubleStream values(Mapped<float[]> mapped) {
    return IntStream.range(0, mapped.vector().length).mapToDouble(i -> mapped.vector()[i]);
  }

  private static @Nullable String denseReason(Mapped<float[]> mapped) {
    return mapped.reason(values(mapped).allMatch(value -> value == 0));
  }

  private static void writeReason(JsonGenerator json, @Nullable String reason) throws IOException {
    if (reason != null) {
      json.writeStringField("reason", reason);
    }
  }
}
