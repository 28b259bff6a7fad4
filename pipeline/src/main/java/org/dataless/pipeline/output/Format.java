package org.dataless.pipeline.output;

import java.nio.file.Path;
import java.util.Locale;
import org.dataless.formats.catalog.TableFormat;
import org.dataless.index.BadInputException;

/** The forms of a command's results. */
public enum Format {
  /** For people. */
  TABLE,
  /** A JSON object a line. */
  JSONL,
  /** The same objects in one array. */
  JSON,
  /** Comma-separated values. */
  CSV,
  /** Tab-separated values. */
  TSV,
  /** An Excel workbook. */
  XLSX,
  /** Apache Parquet. */
  PARQUET;

  /** Returns the format that a file's extension asks for. */
  public static Format of(Path file, Format withoutExtension) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    String plain = name.replaceFirst("\\.gz$", "");
    return switch (plain.substring(
        plain.lastIndexOf('.') < 0 ? plain.length() : plain.lastIndexOf('.'))) {
      case "" -> withoutExtension;
      case ".jsonl", ".ndjson" -> JSONL;
      case ".json" -> JSON;
      case ".csv" -> CSV;
      case ".tsv", ".tab" -> TSV;
      case ".xlsx" -> XLSX;
      case ".parquet" -> PARQUET;
      case ".txt" -> TABLE;
      default ->
          throw new BadInputException(
              file
                  + ": use the extension .jsonl, .json, .csv, .tsv, .xlsx, .parquet or .txt, or give --format");
    };
  }

  /** Returns the writer's name for a format of rows and columns: any but JSON and a person's. */
  public TableFormat rows() {
    return TableFormat.valueOf(name());
  }

  /** Returns whether the format is not text, and so unfit for a terminal. */
  public boolean isBinary() {
    return this == XLSX || this == PARQUET;
  }

  /** Returns whether results are written as JSON objects, one a line. */
  public boolean isJson() {
    return this == JSONL || this == JSON;
  }
}
