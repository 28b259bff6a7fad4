package org.dataless.formats.record;

import java.util.function.Supplier;

/**
 * A record that has been cut from its file. Parsing it is left to whichever thread asks.
 *
 * @param number what counts it among the file's records; 0 if it is the whole file
 * @param line where it starts; 0 if it is the whole file
 * @param size roughly how many characters it holds
 */
public record RawRecord(long number, long line, int size, Supplier<FileRecord> parser) {
  /** Returns a record that could not be read. */
  public static RawRecord failed(long number, long line, String cause) {
    return new RawRecord(number, line, 0, () -> FileRecord.failed(cause));
  }

  /** Parses the record. */
  public FileRecord parse() {
    return parser.get();
  }
}
