package org.dataless.pipeline.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.dataless.classifier.Prediction;
import org.jspecify.annotations.Nullable;

/** A prediction's form in JSON, by the schema in {@link ResultField}. */
public final class PredictionJson {
  private static final List<ResultField> FIELDS = List.of(ResultField.values());

  private PredictionJson() {}

  /**
   * Writes a prediction's fields into an open object.
   *
   * @param offset where the classified text starts in its document; it is added to every offset
   */
  public static void write(JsonGenerator json, Prediction prediction, int offset)
      throws IOException {
    write(json, prediction, offset, List.of());
  }

  /**
   * Writes a prediction's fields, with an empty list of events too if those were {@code asked} for.
   */
  public static void write(
      JsonGenerator json, Prediction prediction, int offset, Collection<ResultField> asked)
      throws IOException {
    IntUnaryOperator inDocument = inText -> offset + inText;
    for (ResultField field : FIELDS) {
      Object value = field.of(prediction);
      if (field.isInJson(value, asked)) {
        json.writeFieldName(field.id());
        write(json, field.type(), value, inDocument);
      }
    }
  }

  /** Writes one value, whose offsets are first passed through {@code offsets}. */
  public static void write(
      JsonGenerator json, FieldType type, @Nullable Object value, IntUnaryOperator offsets)
      throws IOException {
    if (value == null) {
      json.writeNull();
    } else if (type == FieldType.Scalar.TEXT) {
      json.writeString((String) value);
    } else if (type == FieldType.Scalar.NUMBER) {
      json.writeNumber(((Number) value).floatValue());
    } else if (type == FieldType.Scalar.OFFSET) {
      json.writeNumber(offsets.applyAsInt((Integer) value));
    } else if (type instanceof FieldType.ListOf list) {
      json.writeStartArray();
      for (Object item : (List<?>) value) {
        write(json, list.item(), item, offsets);
      }
      json.writeEndArray();
    } else if (type instanceof FieldType.MapOf map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        json.writeFieldName((String) entry.getKey());
        write(json, map.value(), entry.getValue(), offsets);
      }
      json.writeEndObject();
    } else {
      json.writeStartObject();
      for (FieldType.Member member : ((FieldType.Struct) type).members()) {
        json.writeFieldName(member.name());
        write(json, member.type(), member.getter().apply(value), offsets);
      }
      json.writeEndObject();
    }
  }
}
