package org.dataless.pipeline.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.regex.Pattern;
import org.dataless.formats.TextLines;
import org.jspecify.annotations.Nullable;

/**
 * An mbox file (RFC 4155). Mime4j's own iterator maps a whole file, so it could read neither a pipe
 * nor a compressed mailbox.
 */
final class Mailbox implements Part {
  // Not every writer escapes "From " in a body, so the time and the year must follow.
  private static final Pattern SEPARATOR =
      Pattern.compile("From \\S.{0,200} \\d\\d?:\\d\\d(:\\d\\d)? (\\S+ )?\\d{4}.{0,40}");
  private static final Pattern ESCAPED = Pattern.compile(">+From ");

  private final Source source;
  private final TextLines lines;
  private final String idPrefix;
  private long start = 1;
  private long count;

  Mailbox(Source source, String idPrefix) throws IOException {
    this.source = source;
    this.idPrefix = idPrefix;
    lines = source.rawLines();
  }

  static boolean opens(String text) {
    return isSeparator(text.stripLeading().lines().findFirst().orElse(""));
  }

  static boolean isSeparator(String line) {
    return line.startsWith("From ") && SEPARATOR.matcher(line).matches();
  }

  @Override
  public @Nullable Entry next() throws IOException {
    StringBuilder message = new StringBuilder();
    long first = start;
    long size = 0;
    boolean afterBlank = true;
    for (String line; (line = lines.next()) != null; afterBlank = line.isBlank()) {
      // In a file that is known to be a mailbox, the first line may have any form.
      boolean opening = lines.number() == 1 && line.contains("From ");
      if (opening || isSeparator(line) || (afterBlank && line.startsWith("From - "))) {
        start = lines.number();
        if (size > 0) {
          break;
        }
        first = start;
      } else if (size > 0 || !line.isBlank()) {
        size += line.length() + 1;
        if (size <= Message.LARGEST) {
          boolean escaped = line.startsWith(">") && ESCAPED.matcher(line).lookingAt();
          message.append(escaped ? line.substring(1) : line).append('\n');
        }
      }
    }
    if (size == 0) {
      return null;
    }
    String id = idPrefix + ++count;
    String place = source.place(first);
    if (size > Message.LARGEST) {
      return Entry.of(Document.failed(id, place, "the message is " + Message.TOO_LARGE));
    }
    byte[] bytes = message.toString().getBytes(ISO_8859_1);
    return new Entry(bytes.length, () -> Message.read(bytes, id, place));
  }
}
