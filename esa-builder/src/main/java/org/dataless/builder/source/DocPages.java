package org.dataless.builder.source;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dataless.formats.TextLines;
import org.jspecify.annotations.Nullable;

/** WikiExtractor's {@code <doc>} files, which look like XML but leave titles unescaped. */
final class DocPages implements PageReader {
  private static final Pattern URL = Pattern.compile(" url=\"([^\"]*)\"");
  private static final String TITLE = " title=\"";

  private final TextLines lines;

  DocPages(TextLines lines) {
    this.lines = lines;
  }

  @Override
  public @Nullable Page next() throws IOException {
    String head = "";
    while (head.isEmpty()) {
      String line = lines.next();
      if (line == null) {
        return null;
      }
      head = line.replace("\uFEFF", "").strip();
    }
    int titleStart = head.indexOf(TITLE) + TITLE.length();
    if (!head.startsWith("<doc ")
        || !head.contains(TITLE)
        || !head.substring(titleStart).endsWith("\">")) {
      throw new IOException("expected <doc id=\"...\" title=\"...\">");
    }
    String title = head.substring(titleStart, head.length() - 2);
    StringBuilder body = new StringBuilder();
    boolean first = true;
    for (String next; (next = lines.next()) != null; first = false) {
      String line = next.strip();
      if (line.equals("</doc>")) {
        Matcher url = URL.matcher(head);
        Page.Site site = Page.Site.of(url.find() ? url.group(1) : "");
        return new Page(site, title, body.toString().strip(), Page.Kind.EXTRACT, null, 0);
      } else if (line.startsWith("<doc id=") || body.length() > Page.LONGEST_TEXT) {
        throw new IOException("the page \"" + title + "\" has no </doc>");
      } else if (!(first && line.equals(title))) {
        body.append(line).append('\n');
      }
    }
    throw new IOException("the file ends early, inside the page \"" + title + "\"");
  }

  @Override
  public long line() {
    return lines.number();
  }
}
