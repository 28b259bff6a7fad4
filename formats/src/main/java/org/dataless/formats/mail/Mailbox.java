package org.dataless.formats.mail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextLines;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.RecordReader;
import org.jspecify.annotations.Nullable;

/**
 * An mbox file (RFC 4155). Mime4j's own iterator maps a whole file, so it could read neither a pipe
 * nor a compressed mailbox.
 */
public final class Mailbox implements RecordReader {
  private static final Pattern TIME = Pattern.compile(" \\d\\d?:\\d\\d\\b");
  private static final Pattern YEAR = Pattern.compile(" \\d{4}\\b");
  private static final Pattern ESCAPED = Pattern.compile(">+From ");

  private final TextLines lines;
  private @Nullable String ahead;
  private long start = 1;
  private long count;

  /** Opens a mailbox. */
  public Mailbox(InputFile file) throws IOException {
    lines = file.rawLines();
  }

  /** Returns whether a file starts as a mailbox does. */
  public static boolean opens(InputFile file) throws IOException {
    file.awaitWhile(
        start -> start.startsWith("From ") && isDated(start) && start.lines().count() < 2);
    List<String> first = file.preview().text().stripLeading().lines().limit(2).toList();
    return first.size() == 2 && isSeparator(first.get(0), first.get(1), true);
  }

  /**
   * Not every writer escapes "From " in a body, and they all write the date differently. So a
   * header must follow, and either a date or an empty line above must support it.
   */
  private static boolean isSeparator(String line, String next, boolean afterBlank) {
    if (!isEnvelope(line) || isDated(line)) {
      return isEnvelope(line) && Message.isHeader(next);
    }
    boolean bare = line.strip().split(" +", 3).length < 3 || line.matches("From (-|\\S+@\\S+) .*");
    return afterBlank && bare && Message.isKnownHeader(next);
  }

  private static boolean isEnvelope(String line) {
    return line.startsWith("From ") || line.equals("From");
  }

  private static boolean isDated(String line) {
    return line.length() < 300 && TIME.matcher(line).find() && YEAR.matcher(line).find();
  }

  @Override
  public @Nullable RawRecord next() throws IOException {
    StringBuilder message = new StringBuilder();
    long first = start;
    long size = 0;
    boolean afterBlank = true;
    for (String line; (line = nextLine()) != null; afterBlank = line.isBlank()) {
      long number = lines.number();
      ahead = isEnvelope(line) ? lines.next() : null;
      // In a file that is known to be a mailbox, the first line may have any form.
      boolean opening = number == 1 && line.contains("From ");
      if (opening || (ahead != null && isSeparator(line, ahead, afterBlank))) {
        start = number;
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
    return size > Message.LARGEST
        ? RawRecord.failed(++count, first, Message.TOO_LARGE)
        : Message.record(++count, first, message.toString().getBytes(ISO_8859_1));
  }

  private @Nullable String nextLine() throws IOException {
    String line = ahead == null ? lines.next() : ahead;
    ahead = null;
    return line;
  }
}
