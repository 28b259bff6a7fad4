package org.dataless.formats.parquet;

import static java.time.ZoneOffset.UTC;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.LogicalTypes;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import org.dataless.formats.parquet.ParquetRows.StoredColumn;
import org.dataless.formats.parquet.ParquetRows.StoredValue;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.Column;
import org.jspecify.annotations.Nullable;

/** Stores one column's cells. A column that was read from Parquet is copied as it was stored. */
final class ParquetColumnWriter {
  private final Column column;
  private final int index;
  private final ParquetField field;

  ParquetColumnWriter(Column column, int index) {
    this.column = column;
    this.index = index;
    ParquetField source =
        column.origin() instanceof StoredColumn stored
            ? stored.field()
            : new ParquetField(element(column.type()), List.of());
    SchemaElement element = source.element().deepCopy().setName(column.name());
    if (!source.isRepeated()) {
      element.setRepetition_type(FieldRepetitionType.OPTIONAL);
    }
    field = new ParquetField(element, source.children());
  }

  ParquetField field() {
    return field;
  }

  void write(@Nullable Object cell, RecordConsumer out) {
    Object value = Cell.valueOf(cell);
    if (column.origin() instanceof StoredColumn) {
      if (cell instanceof Cell typed && typed.origin() instanceof StoredValue stored) {
        copy(field, index, stored.row(), stored.index(), out);
      }
    } else if (value != null && (column.type() == Column.Type.TEXT || !value.equals(""))) {
      out.startField(field.name(), index);
      switch (column.type()) {
        case TEXT -> out.addBinary(Binary.fromString(Cell.textOf(cell)));
        case INTEGER -> out.addLong(((Number) value).longValue());
        case REAL -> out.addDouble(((Number) value).doubleValue());
        case BOOLEAN -> out.addBoolean((Boolean) value);
        case DATE -> out.addInteger((int) ((LocalDate) value).toEpochDay());
        case TIME -> out.addLong(((LocalTime) value).toNanoOfDay() / 1000);
        case DATE_TIME, INSTANT -> out.addLong(microseconds(value));
      }
      out.endField(field.name(), index);
    }
  }

  private static void copy(ParquetField field, int index, Group from, int at, RecordConsumer out) {
    int count = from.getFieldRepetitionCount(at);
    if (count == 0) {
      return;
    }
    out.startField(field.name(), index);
    for (int i = 0; i < count; i++) {
      if (field.isGroup()) {
        out.startGroup();
        for (int child = 0; child < field.children().size(); child++) {
          copy(field.children().get(child), child, from.getGroup(at, i), child, out);
        }
        out.endGroup();
      } else {
        from.writeValue(at, i, out);
      }
    }
    out.endField(field.name(), index);
  }

  private static long microseconds(Object moment) {
    Object full = moment instanceof LocalDate date ? date.atStartOfDay() : moment;
    Instant instant = full instanceof LocalDateTime local ? local.toInstant(UTC) : (Instant) full;
    return instant.getEpochSecond() * 1_000_000 + instant.getNano() / 1000;
  }

  private static SchemaElement element(Column.Type type) {
    SchemaElement element = new SchemaElement("").setType(Type.INT64);
    TimeUnit unit = TimeUnit.MICROS(new MicroSeconds());
    return switch (type) {
      case TEXT ->
          element
              .setType(Type.BYTE_ARRAY)
              .setConverted_type(ConvertedType.UTF8)
              .setLogicalType(LogicalTypes.UTF8);
      case INTEGER -> element;
      case REAL -> element.setType(Type.DOUBLE);
      case BOOLEAN -> element.setType(Type.BOOLEAN);
      case DATE ->
          element
              .setType(Type.INT32)
              .setConverted_type(ConvertedType.DATE)
              .setLogicalType(LogicalTypes.DATE);
      case TIME -> element.setLogicalType(LogicalType.TIME(new TimeType(false, unit)));
      case DATE_TIME, INSTANT ->
          element.setLogicalType(
              LogicalType.TIMESTAMP(new TimestampType(type == Column.Type.INSTANT, unit)));
    };
  }
}
