package org.dataless.pipeline.input;

import java.util.regex.Pattern;
import org.dataless.formats.Row;
import org.dataless.formats.Table;
import org.jspecify.annotations.Nullable;

/** The ways in which a file holds texts. */
public enum InputFormat {
  /** One text a line. */
  LINES,
  /** The whole file is one text. */
  TEXT,
  /** The whole file is one web page. */
  HTML,
  /** A table with commas, semicolons or another separator. */
  CSV,
  /** A table with tabs. */
  TSV,
  /** One JSON object a line. */
  JSONL,
  /** A JSON array, or a series of JSON values. */
  JSON,
  /** One mail or news message. */
  MAIL,
  /** Messages that each start with a {@code From } line. */
  MBOX;

  private static final Pattern JSON_START =
      Pattern.compile(
          "\\{\\s*(\"[^\"]*\"\\s*:.*)?|\\[\\s*(\\{\\s*(\".*)?|\".*\"\\s*[,\\]]|\\])?",
          Pattern.DOTALL);

  /** Returns the format that a file's extension promises, if any. */
  public static @Nullable InputFormat named(String extension) {
    return switch (extension) {
      case "csv" -> CSV;
      case "tsv", "tab" -> TSV;
      case "jsonl", "ndjson" -> JSONL;
      case "json" -> JSON;
      case "eml" -> MAIL;
      case "mbox" -> MBOX;
      case "html", "htm" -> HTML;
      default -> null;
    };
  }

  /** Returns a source's format, from its extension or else its first lines. */
  static InputFormat of(Source source, boolean inFolder, FieldChoice choice) {
    InputFormat named = named(source.extension());
    String first = source.firstLine();
    if (named == JSON || named == JSONL) {
      return isJsonLines(first, named == JSONL) ? JSONL : JSON;
    } else if (named != null) {
      return named;
    } else if (Mailbox.opens(source.preview())) {
      return MBOX;
    } else if (Message.opens(source.preview(), inFolder)) {
      return MAIL;
    } else if (inFolder) {
      return TEXT;
    } else if (JSON_START.matcher(first).matches()) {
      return isJsonLines(first, true) ? JSONL : JSON;
    }
    boolean table =
        !choice.text().isEmpty()
            || choice.id() != null
            || choice.label() != null
            || hasHeader(source);
    return table ? CSV : LINES;
  }

  private static boolean hasHeader(Source source) {
    Row row = Table.namedColumns(source.firstLines(), Fields.TEXT_NAMES);
    // In prose, such as "Hello, text me", a space follows the comma.
    return row != null
        && (row.named(Fields.NAMES) > 1 || !String.join("", row.cells()).contains(" "));
  }

  private static boolean isJsonLines(String first, boolean presumed) {
    boolean spread = first.startsWith("[") || first.equals("{");
    return !spread && (presumed || first.endsWith("}"));
  }
}
