package org.dataless.formats.text;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.RecordReader;
import org.jspecify.annotations.Nullable;

/** The lines on which fastText trains: a text, with words such as {@code __label__sport} in it. */
public final class FastTextRecords implements RecordReader {
  private static final String LABELS = "labels";
  private static final Pattern MARK = Pattern.compile("(?<!\\S)__label__(\\S++)\\s*+");

  private final RecordReader lines;

  /** Opens a file. */
  public FastTextRecords(InputFile file) throws IOException {
    lines = PlainText.lines(file, false, FastTextRecords::parse);
  }

  /** Returns whether a file's first line starts or ends with such a word. */
  public static boolean opens(InputFile file) {
    String line = file.preview().firstLine();
    return MARK.matcher(line).results().anyMatch(m -> m.start() == 0 || m.end() == line.length());
  }

  @Override
  public List<String> names() {
    return List.of(FileRecord.TEXT, LABELS);
  }

  @Override
  public @Nullable RawRecord next() throws IOException {
    return lines.next();
  }

  private static FileRecord parse(String line) {
    List<String> marks = MARK.matcher(line).results().map(mark -> mark.group(1)).toList();
    Cell list = new Cell(String.join("; ", marks), marks, null);
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put(FileRecord.TEXT, MARK.matcher(line).replaceAll("").strip());
    fields.put(LABELS, list.text());
    return new FileRecord(fields, Map.of(LABELS, list), null);
  }
}
