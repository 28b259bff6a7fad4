package org.dataless.formats.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextLines;
import org.dataless.formats.record.CellText;
import org.jspecify.annotations.Nullable;

/**
 * A list as people type it: an item a line, perhaps with bullets or numbers, and with a colon or a
 * dash between a name and what it means. Headings are skipped.
 */
public final class TypedList implements RowReader {
  private static final Pattern BULLET = Pattern.compile("(?:[-*+•–]|(\\d{1,6})[.)])\\h+");
  private static final Pattern BOLD = Pattern.compile("^(?:\\*\\*|`)(.+?)(:?)(?:\\*\\*|`)");

  /** What separates cells in a table: punctuation that no space follows, or a tab. */
  private static final Pattern SEPARATOR = Pattern.compile("[\t|]|^\"|;\\S|,[^\\s\\d]|\\D,\\d");

  /** What may stand between a name and its meaning. */
  private static final List<Pattern> MARKS =
      Stream.of(":\\h", "\\h[-–—]\\h", "=", "\\h\\h")
          .map(mark -> Pattern.compile("([^,;]{1,100}?)" + mark + "\\h*+(\\S.*)"))
          .toList();

  private final InputFile file;
  private final boolean bullets;
  private final @Nullable Pattern mark;
  private @Nullable TextLines lines;
  private boolean started;
  private int margin;

  private TypedList(InputFile file, boolean bullets, @Nullable Pattern mark) {
    this.file = file;
    this.bullets = bullets;
    this.mark = mark;
  }

  /** Returns a file's rows, or null if its start shows neither bullets nor a mark. */
  public static @Nullable TypedList of(InputFile file) {
    List<String> items = new ArrayList<>();
    file.preview()
        .firstLines()
        .lines()
        .limit(Table.SAMPLE)
        .map(CellText::strip)
        .forEach(
            line -> {
              if (isItem(line, !items.isEmpty())) {
                items.add(line);
              }
            });
    if (items.size() < 2 || items.stream().anyMatch(SEPARATOR.asPredicate())) {
      return null;
    }
    boolean bullets = hasBullets(items);
    List<String> plain = items.stream().map(item -> plain(item, bullets)).toList();
    Pattern mark = MARKS.stream().filter(m -> parts(m, plain)).findFirst().orElse(null);
    return bullets || mark != null ? new TypedList(file, bullets, mark) : null;
  }

  /** A line that ends in a colon opens the list. */
  private static boolean isItem(String line, boolean started) {
    return !line.isEmpty()
        && !new Row(0, List.of(line), null).isComment()
        && !TextLines.FENCE.matcher(line).matches()
        && (started || !line.endsWith(":"));
  }

  /** Numbers that do not count from 1 are codes, and part of the names. */
  private static boolean hasBullets(List<String> items) {
    int count = 0;
    for (String item : items) {
      Matcher bullet = BULLET.matcher(item);
      if (bullet.lookingAt()
          && (bullet.group(1) == null || Integer.parseInt(bullet.group(1)) == count + 1)) {
        count++;
      }
    }
    return count > 1 && 2 * count > items.size();
  }

  /** In "Sport: football" and "Sport: tennis", the mark is part of the name. */
  private static boolean parts(Pattern mark, List<String> items) {
    List<String> names =
        items.stream().map(mark::matcher).filter(Matcher::matches).map(m -> m.group(1)).toList();
    return 2 * names.size() > items.size() && Set.copyOf(names).size() == names.size();
  }

  private static String plain(String item, boolean bullets) {
    Matcher bullet = BULLET.matcher(item);
    String rest = bullets && bullet.lookingAt() ? item.substring(bullet.end()) : item;
    return BOLD.matcher(rest).replaceFirst("$1$2");
  }

  @Override
  public @Nullable Row next() throws IOException {
    lines = lines == null ? file.lines() : lines;
    for (String line; (line = lines.next()) != null; ) {
      String item = CellText.strip(line);
      int indent = line.indexOf(item);
      if (!isItem(item, started)) {
        continue;
      } else if (started && indent > margin + 1) {
        throw file.refuse(
            lines.number(), "is indented. Give each item one line, and no items below it");
      } else if (bullets && !BULLET.matcher(item).lookingAt() && started) {
        throw file.refuse(lines.number(), "is not an item of the list. Start a note with '# '");
      }
      margin = started ? margin : indent;
      started = true;
      String text = plain(item, bullets);
      Matcher cells = mark == null ? null : mark.matcher(text);
      return new Row(
          lines.number(),
          cells != null && cells.matches()
              ? List.of(cells.group(1), cells.group(2))
              : List.of(text),
          null);
    }
    return null;
  }

  @Override
  public String layout() {
    return "a list";
  }
}
