package org.dataless.formats.mail;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.RecordReader;

/** A file that is one mail or news message. */
public final class Message {
  /** The most bytes in a message, attachments included. */
  static final int LARGEST = 64 << 20;

  static final String TOO_LARGE = "the message is larger than the limit of " + LARGEST + " bytes";

  private static final Pattern HEADER = Pattern.compile("[!-9;-~]+:.*|[ \t].*");
  private static final Pattern KNOWN =
      Pattern.compile(
          "(?i)(from|to|subject|date|path|xref|newsgroups|received|return-path|message-id"
              + "|delivered-to|mime-version|content-type|organization|x-[a-z-]+):.*");

  private Message() {}

  /** Reads the message's subject and body. */
  public static RecordReader open(InputFile file) throws IOException {
    byte[] bytes = file.eightBitBytes().readNBytes(LARGEST + 1);
    return RecordReader.of(
        bytes.length > LARGEST ? RawRecord.failed(0, 0, TOO_LARGE) : record(0, 0, bytes));
  }

  /** Returns whether a file starts with headers. One in a folder needs fewer to convince. */
  public static boolean opens(InputFile file, boolean inFolder) throws IOException {
    file.awaitWhile(Message::isInHeaders);
    String text = file.preview().text();
    List<String> block = text.lines().takeWhile(line -> !line.isEmpty()).limit(500).toList();
    List<String> headers = block.stream().filter(HEADER.asMatchPredicate()).toList();
    if (block.isEmpty()
        || !HEADER.matcher(block.get(0)).matches()
        || headers.size() * 2 <= block.size()) {
      return block.size() > 1 && block.stream().limit(2).allMatch(KNOWN.asMatchPredicate());
    }
    long known =
        headers.stream()
            .filter(KNOWN.asMatchPredicate())
            .map(line -> ColumnNames.key(line.substring(0, line.indexOf(':'))))
            .distinct()
            .count();
    return known >= (inFolder && headers.size() == block.size() ? 1 : 2);
  }

  static boolean isHeader(String line) {
    return HEADER.matcher(line).matches();
  }

  static boolean isKnownHeader(String line) {
    return KNOWN.matcher(line).matches();
  }

  static RawRecord record(long number, long line, byte[] bytes) {
    return new RawRecord(number, line, bytes.length, () -> parse(bytes));
  }

  /** Returns whether text could be a message whose headers have not all arrived. */
  private static boolean isInHeaders(String text) {
    List<String> lines = text.lines().toList();
    return isKnownHeader(lines.get(0)) && lines.stream().allMatch(Message::isHeader);
  }

  private static FileRecord parse(byte[] bytes) {
    try {
      return FileRecord.of(MessageText.text(bytes));
    } catch (IOException e) {
      return FileRecord.failed("bad message: " + e.getMessage());
    }
  }
}
