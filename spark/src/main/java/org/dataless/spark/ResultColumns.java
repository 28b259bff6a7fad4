package org.dataless.spark;

import java.util.List;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.dataless.pipeline.output.FieldType;
import org.dataless.pipeline.output.ResultField;
import org.jspecify.annotations.Nullable;

/** The result schema in Spark's types and values. */
final class ResultColumns {
  private ResultColumns() {}

  /** Returns the parameter that names a column. In Spark ML, labelCol is the right answers. */
  static String parameter(ResultField field) {
    return field == ResultField.LABEL ? "outputCol" : field.id() + "Col";
  }

  /** Returns a name that {@code schema} lacks: the field's own, or else with a prefix. */
  static String freeName(ResultField field, StructType schema) {
    String name = field.id();
    while (FrameColumns.find(schema, name).isPresent()) {
      name = "predicted_" + name;
    }
    return name;
  }

  static DataType type(FieldType type) {
    if (type instanceof FieldType.Scalar scalar) {
      return switch (scalar) {
        case TEXT -> DataTypes.StringType;
        case NUMBER -> DataTypes.DoubleType;
        case OFFSET -> DataTypes.IntegerType;
      };
    } else if (type instanceof FieldType.ListOf list) {
      return DataTypes.createArrayType(type(list.item()));
    } else if (type instanceof FieldType.MapOf map) {
      return DataTypes.createMapType(DataTypes.StringType, type(map.value()));
    }
    StructType struct = new StructType();
    for (FieldType.Member member : ((FieldType.Struct) type).members()) {
      struct = struct.add(member.name(), type(member.type()));
    }
    return struct;
  }

  /** Returns a value with its structs as rows. No map in the schema holds a struct. */
  static @Nullable Object value(FieldType type, @Nullable Object value) {
    if (value != null && type instanceof FieldType.ListOf list) {
      return ((List<?>) value).stream().map(item -> value(list.item(), item)).toList();
    } else if (value != null && type instanceof FieldType.Struct struct) {
      return RowFactory.create(
          struct.members().stream().map(m -> value(m.type(), m.getter().apply(value))).toArray());
    }
    return value;
  }
}
