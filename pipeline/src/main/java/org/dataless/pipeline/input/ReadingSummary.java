package org.dataless.pipeline.input;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What one pass over a corpus has read, and how. */
public final class ReadingSummary {
  private static final int MOST_LAYOUTS = 5;

  /** The first file that was read in each way, and how many were. */
  private final Map<String, Files> layouts = new LinkedHashMap<>();

  private long otherFiles;
  private long texts;
  private boolean corrections;

  private record Files(String first, long count) {}

  ReadingSummary() {}

  /** Returns a count with its noun, as in "1 text" or "2 texts". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  void addFile(DocumentReader reader) {
    corrections |= reader.hasCorrections();
    String layout = reader.describe();
    if (layouts.size() < MOST_LAYOUTS || layouts.containsKey(layout)) {
      layouts.merge(
          layout,
          new Files(reader.file.name(), 1),
          (old, added) -> new Files(old.first, old.count + 1));
    } else {
      otherFiles++;
    }
  }

  void addText() {
    texts++;
  }

  boolean hasCorrections() {
    return corrections;
  }

  /** Returns one line that calls each record a {@code noun}, or null if no file was read. */
  @Nullable String line(String noun) {
    if (layouts.isEmpty()) {
      return null;
    }
    StringJoiner line = new StringJoiner("; from ", "Read " + count(texts, noun) + " from ", "");
    layouts.forEach(
        (layout, files) ->
            line.add((files.count == 1 ? files.first : count(files.count, "file")) + " " + layout));
    if (otherFiles > 0) {
      line.add(count(otherFiles, "other file"));
    }
    return line.toString();
  }
}
