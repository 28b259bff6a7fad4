package org.dataless.spark;

import static org.apache.spark.sql.functions.bool_and;
import static org.apache.spark.sql.functions.bool_or;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.is_valid_utf8;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.regexp_count;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.udf;

import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.dataless.index.BadInputException;

/** Refuses the files of which Spark's readers would lose or change a part in silence. */
final class LineChecks {
  /** Matches a line that ends inside a quoted cell, which an inch mark in mid-cell does not. */
  private static final String OPENS_A_CELL = "(^|[,;|\\t])\"([^\"]++|\"\")*+$";

  private static final String NOT_UTF8 =
      "not UTF-8. Name its encoding, as in --read-option encoding=ISO-8859-1";

  private LineChecks() {}

  /**
   * Spark replaces bytes that are not UTF-8, and takes all the rows after a last, unclosed quote
   * for one cell.
   */
  static void csv(Dataset<Row> lines) {
    Column line = col("value");
    refuseAny(
        lines
            .groupBy(col("_metadata.file_path"))
            .agg(
                bool_and(is_valid_utf8(line)).as("utf8"),
                sum(regexp_count(line, lit("\""))).as("quotes"),
                bool_or(line.rlike(OPENS_A_CELL)).as("opens"))
            .where("NOT utf8 OR (quotes % 2 = 1 AND opens)"),
        "a quote is never closed");
  }

  /**
   * Spark drops what follows a line's first value, as where files were joined with no line's end
   * between them.
   */
  static void json(Dataset<Row> lines) {
    Column line = col("value");
    Column goesOn =
        udf((UDF1<byte[], Boolean>) JsonLine::goesOn, DataTypes.BooleanType)
            .apply(line.cast(DataTypes.BinaryType));
    refuseAny(
        lines
            .where(not(is_valid_utf8(line)).or(goesOn))
            .select(col("_metadata.file_path"), is_valid_utf8(line)),
        "a line goes on after its JSON object. Put each object on a line of its own");
  }

  /** A row of {@code faulty} starts with a file's name, and whether it is UTF-8. */
  private static void refuseAny(Dataset<Row> faulty, String otherCause) {
    List<Row> found = faulty.takeAsList(1);
    if (!found.isEmpty()) {
      Row file = found.get(0);
      throw new BadInputException(
          file.getString(0) + ": " + (file.getBoolean(1) ? otherCause : NOT_UTF8));
    }
  }
}
