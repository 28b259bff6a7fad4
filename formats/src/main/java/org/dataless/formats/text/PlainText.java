package org.dataless.formats.text;

import java.io.IOException;
import java.util.function.Function;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextLines;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.RecordReader;
import org.jsoup.Jsoup;

/** Files whose records are only a text. */
public final class PlainText {
  private PlainText() {}

  /** Reads a text from each line. */
  public static RecordReader lines(InputFile file) throws IOException {
    // A program at the other end of a pipe expects an answer to every line.
    boolean answerBlanks = file.name().equals(InputFile.nameOf(InputFile.STANDARD_INPUT));
    return lines(file, answerBlanks, FileRecord::of);
  }

  /** Reads a file as one text. */
  public static RecordReader whole(InputFile file) throws IOException {
    file.requireText();
    String text = file.readAll();
    return RecordReader.of(new RawRecord(0, 0, text.length(), () -> FileRecord.of(text)));
  }

  /** Reads the visible text of a web page. */
  public static RecordReader page(InputFile file) throws IOException {
    file.requireText();
    String html = file.readAll();
    return RecordReader.of(
        new RawRecord(0, 0, html.length(), () -> FileRecord.of(Jsoup.parse(html).text())));
  }

  static RecordReader lines(InputFile file, boolean withBlanks, Function<String, FileRecord> parser)
      throws IOException {
    file.requireText();
    TextLines lines = file.lines();
    return () -> {
      try {
        for (String next; (next = lines.next()) != null; ) {
          String line = next;
          if (withBlanks || !line.isBlank()) {
            long number = lines.number();
            return new RawRecord(number, number, line.length(), () -> parser.apply(line));
          }
        }
        return null;
      } catch (TextLines.TooLongException e) {
        return RawRecord.failed(lines.number(), lines.number(), InputFile.cause(e));
      }
    };
  }
}
