package org.dataless.spark;

import static org.apache.spark.sql.functions.col;

import java.util.Arrays;
import java.util.Optional;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.dataless.index.BadInputException;

/** Finds a DataFrame's columns by their whole names, in which a dot is only a dot. */
final class FrameColumns {
  private FrameColumns() {}

  static Column named(String name) {
    return col("`" + name.replace("`", "``") + "`");
  }

  static Optional<StructField> find(StructType schema, String name) {
    boolean exact = SQLConf.get().caseSensitiveAnalysis();
    return Arrays.stream(schema.fields())
        .filter(field -> exact ? field.name().equals(name) : field.name().equalsIgnoreCase(name))
        .findFirst();
  }

  static void requireText(StructType schema, String name) {
    StructField field =
        find(schema, name)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "There is no column '%s' to take the texts from. The columns are '%s'."
                            .formatted(name, String.join("', '", schema.fieldNames()))));
    if (!(field.dataType() instanceof StringType)) {
      throw new BadInputException(
          "The column '%s' holds %s, not text".formatted(name, field.dataType().simpleString()));
    }
  }
}
