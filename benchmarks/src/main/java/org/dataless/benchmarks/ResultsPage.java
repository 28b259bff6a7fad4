package org.dataless.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dataless.index.BadInputException;

/** A Markdown page whose tables stand between {@code <!-- table NAME -->} and {@link #END}. */
final class ResultsPage {
  private static final String END = "<!-- end -->";

  private ResultsPage() {}

  /** Replaces one block's content, and leaves the rest of the page as it is. */
  static void rewrite(Path page, String name, String content) throws IOException {
    String text = Files.readString(page);
    String mark = "<!-- table " + name + " -->";
    int start = text.indexOf(mark);
    int end = text.indexOf(END, start);
    // A block that has lost its end would otherwise swallow the prose up to the next one's.
    if (start < 0 || end < 0 || text.lastIndexOf("<!-- table ", end) != start) {
      throw new BadInputException("%s: no block from %s to %s".formatted(page, mark, END));
    }
    Files.writeString(
        page, text.substring(0, start) + mark + "\n\n" + content + "\n" + text.substring(end));
  }
}
