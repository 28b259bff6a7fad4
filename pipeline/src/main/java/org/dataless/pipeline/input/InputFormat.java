package org.dataless.pipeline.input;

import org.dataless.formats.catalog.FileFormat;
import org.jspecify.annotations.Nullable;

/** The former name of {@link FileFormat}. It goes when its callers have moved. */
public enum InputFormat {
  LINES,
  TEXT,
  HTML,
  CSV,
  TSV,
  JSONL,
  JSON,
  MAIL,
  MBOX;

  /** Returns the format that a file's extension promises, if any. */
  public static @Nullable InputFormat named(String extension) {
    FileFormat format = FileFormat.named(extension);
    return format == null || format == FileFormat.XLSX || format == FileFormat.PARQUET
        ? null
        : valueOf(format.name());
  }
}
