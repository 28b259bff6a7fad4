package org.dataless.formats.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.ZoneOffset.UTC;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.io.api.Binary;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.Column;
import org.jspecify.annotations.Nullable;

/** What stored values mean, by the annotations of the specification's LogicalTypes.md. */
final class ParquetValues {
  private static final long JULIAN_DAY_OF_1970 = 2_440_588;

  private ParquetValues() {}

  /** Returns the value of a group's field. */
  static @Nullable Object of(ParquetField field, Group group, int index) {
    int count = group.getFieldRepetitionCount(index);
    if (!field.isRepeated()) {
      return count == 0 ? null : single(field, group, index, 0);
    }
    List<@Nullable Object> items = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      items.add(single(field, group, index, i));
    }
    return items;
  }

  /** Returns a value's text: a list's items with semicolons between them, and a map as JSON. */
  static String text(@Nullable Object value) {
    if (value instanceof List<?> items) {
      return String.join("; ", items.stream().map(ParquetValues::text).toList());
    }
    return value instanceof Map ? json(value) : Cell.textOf(value);
  }

  /** Returns the type of a field's values. */
  static Column.Type type(ParquetField field) {
    if (field.isGroup() || field.isRepeated()) {
      return Column.Type.TEXT;
    }
    return switch (field.element().getType()) {
      case BOOLEAN -> Column.Type.BOOLEAN;
      case INT32, INT64 -> Column.Type.of(integer(field, -1));
      case INT96 -> Column.Type.DATE_TIME;
      case FLOAT, DOUBLE -> Column.Type.REAL;
      case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> Column.Type.TEXT;
    };
  }

  private static @Nullable Object single(ParquetField field, Group group, int index, int i) {
    if (field.isGroup()) {
      return nested(field, group.getGroup(index, i));
    }
    return switch (field.element().getType()) {
      case BOOLEAN -> group.getBoolean(index, i);
      case INT32 -> integer(field, group.getInteger(index, i));
      case INT64 -> integer(field, group.getLong(index, i));
      case INT96 -> legacyTimestamp(group.getInt96(index, i));
      // Widening 0.1f would give 0.10000000149.
      case FLOAT -> Double.valueOf(Float.toString(group.getFloat(index, i)));
      case DOUBLE -> group.getDouble(index, i);
      case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> binary(field, group.getBinary(index, i));
    };
  }

  /** Lists and maps have two levels of groups, each of one field, around their items. */
  private static @Nullable Object nested(ParquetField field, Group group) {
    List<ParquetField> inner = field.children();
    if (inner.size() == 1 && (field.isRepeated() || inner.get(0).isRepeated())) {
      return of(inner.get(0), group, 0);
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < inner.size(); i++) {
      fields.put(inner.get(i).name(), of(inner.get(i), group, i));
    }
    return fields;
  }

  private static Object integer(ParquetField field, long stored) {
    SchemaElement element = field.element();
    LogicalType logical = element.getLogicalType();
    if (logical != null && logical.isSetTIMESTAMP()) {
      Instant instant = Instant.EPOCH.plus(stored, unit(logical.getTIMESTAMP().getUnit()));
      return logical.getTIMESTAMP().isIsAdjustedToUTC()
          ? instant
          : LocalDateTime.ofInstant(instant, UTC);
    } else if (logical != null && logical.isSetTIME()) {
      return LocalTime.MIDNIGHT.plus(stored, unit(logical.getTIME().getUnit()));
    } else if (!element.isSetConverted_type()) {
      return stored;
    }
    return switch (element.getConverted_type()) {
      case DATE -> LocalDate.ofEpochDay(stored);
      case TIME_MILLIS -> LocalTime.MIDNIGHT.plus(stored, ChronoUnit.MILLIS);
      case TIME_MICROS -> LocalTime.MIDNIGHT.plus(stored, ChronoUnit.MICROS);
      case TIMESTAMP_MILLIS -> Instant.ofEpochMilli(stored);
      case TIMESTAMP_MICROS -> Instant.EPOCH.plus(stored, ChronoUnit.MICROS);
      case DECIMAL -> decimal(BigInteger.valueOf(stored), element);
      case UINT_32 -> Integer.toUnsignedLong((int) stored);
      case UINT_64 -> new BigDecimal(Long.toUnsignedString(stored));
      default -> stored;
    };
  }

  private static ChronoUnit unit(TimeUnit unit) {
    return unit.isSetMILLIS()
        ? ChronoUnit.MILLIS
        : unit.isSetMICROS() ? ChronoUnit.MICROS : ChronoUnit.NANOS;
  }

  private static BigDecimal decimal(BigInteger unscaled, SchemaElement element) {
    if (element.getScale() < 0 || element.getScale() > Byte.MAX_VALUE) {
      throw new IllegalArgumentException("a decimal has the scale " + element.getScale());
    }
    return new BigDecimal(unscaled, element.getScale());
  }

  /** Spark's and Impala's timestamps: the nanoseconds of a day, then its Julian number. */
  private static LocalDateTime legacyTimestamp(Binary stored) {
    ByteBuffer bytes = stored.toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
    long nanoseconds = bytes.getLong();
    return LocalDate.ofEpochDay(bytes.getInt() - JULIAN_DAY_OF_1970)
        .atStartOfDay()
        .plusNanos(nanoseconds);
  }

  private static Object binary(ParquetField field, Binary stored) {
    LogicalType logical = field.element().getLogicalType();
    if (field.is(ConvertedType.UTF8)) {
      return stored.toStringUsingUTF8();
    } else if (field.is(ConvertedType.DECIMAL)) {
      return decimal(new BigInteger(stored.getBytes()), field.element());
    } else if (logical != null && logical.isSetUUID()) {
      ByteBuffer bytes = stored.toByteBuffer();
      return new UUID(bytes.getLong(), bytes.getLong()).toString();
    }
    try {
      // Old writers do not mark text as such.
      return UTF_8.newDecoder().decode(stored.toByteBuffer()).toString();
    } catch (CharacterCodingException notText) {
      return Base64.getEncoder().encodeToString(stored.getBytes());
    }
  }

  private static String json(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      StringJoiner fields = new StringJoiner(",", "{", "}");
      map.forEach((name, inner) -> fields.add(json(name) + ":" + json(inner)));
      return fields.toString();
    } else if (value instanceof List<?> items) {
      return "[" + String.join(",", items.stream().map(ParquetValues::json).toList()) + "]";
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    }
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString("" + value)) + '"';
  }
}
