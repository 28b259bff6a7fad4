package org.dataless.pipeline.output;

import java.nio.file.Path;
import java.util.Locale;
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
  TSV;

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
      case ".txt" -> TABLE;
      default ->
          throw new BadInputException(
              file + ": use the extension .jsonl, .json, .csv, .tsv or .txt, or give --format");
    };
  }

  /** Returns whether results are written as JSON objects, one a line. */
  public boolean isJson() {
    return this == JSONL || this == JSON;
  }
}
