package org.dataless.pipeline.input;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.dataless.formats.TextLines;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** Picks the reader for a file, and holds those that are too simple for a class of their own. */
final class Parts {
  private Parts() {}

  /**
   * Opens a file's records.
   *
   * @param id the id of a file that is one text
   * @param idPrefix what precedes the number of a record that has no id
   */
  static Part open(
      Source source, InputFormat format, FieldChoice choice, String id, String idPrefix)
      throws IOException {
    if (format != InputFormat.MAIL && format != InputFormat.MBOX) {
      source.requireText();
    }
    if (source.isWhole() && source.preview().isBlank() && format != InputFormat.TEXT) {
      return () -> null;
    }
    return switch (format) {
      case LINES -> lines(source, idPrefix);
      case TEXT, HTML -> one(whole(source, id, format == InputFormat.HTML));
      case CSV -> new TablePart(source, ',', choice, idPrefix);
      case TSV -> new TablePart(source, '\t', choice, idPrefix);
      case JSONL, JSON -> new JsonPart(source, format, choice, idPrefix);
      case MAIL -> one(message(source, id));
      case MBOX -> new Mailbox(source, idPrefix);
    };
  }

  static Part one(Entry entry) {
    Queue<Entry> left = new ArrayDeque<>(List.of(entry));
    return left::poll;
  }

  private static Part lines(Source source, String idPrefix) {
    TextLines lines = source.lines(true);
    return () -> {
      try {
        String line;
        // A program at the other end of a pipe expects an answer to every line.
        do {
          line = lines.next();
        } while (line != null
            && line.isBlank()
            && !source.name().equals(Source.nameOf(Source.STANDARD_INPUT)));
        long number = lines.number();
        return line == null
            ? null
            : Entry.of(Document.of(idPrefix + number, line, source.place(number)));
      } catch (TextLines.TooLongException e) {
        long number = lines.number();
        return Entry.of(Document.failed(idPrefix + number, source.place(number), Source.cause(e)));
      }
    };
  }

  private static Entry whole(Source source, String id, boolean html) throws IOException {
    String text = source.isWhole() ? source.preview() : readAll(source.reader(true));
    String place = source.name();
    if (text == null) {
      return Entry.of(Document.failed(id, place, "the text is " + TextLines.TOO_LONG));
    }
    return new Entry(
        text.length(), () -> Document.of(id, html ? Jsoup.parse(text).text() : text, place));
  }

  /** Returns all the text, or null if it passes the limit. */
  static @Nullable String readAll(Reader reader) throws IOException {
    StringBuilder text = new StringBuilder();
    char[] buffer = new char[1 << 13];
    for (int count; (count = reader.read(buffer)) >= 0; ) {
      if (text.length() + count > TextLines.LONGEST) {
        return null;
      }
      text.append(buffer, 0, count);
    }
    return text.substring(!text.isEmpty() && text.charAt(0) == '\uFEFF' ? 1 : 0);
  }

  private static Entry message(Source source, String id) throws IOException {
    byte[] bytes = source.eightBitBytes().readNBytes(Message.LARGEST + 1);
    String place = source.name();
    return bytes.length > Message.LARGEST
        ? Entry.of(Document.failed(id, place, "the message is " + Message.TOO_LARGE))
        : new Entry(bytes.length, () -> Message.read(bytes, id, place));
  }
}
