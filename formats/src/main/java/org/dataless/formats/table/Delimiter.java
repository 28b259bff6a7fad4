package org.dataless.formats.table;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextLines;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;

/** A separator, and how the start of a text falls into cells by it. */
final class Delimiter {
  private static final Pattern DECLARED = Pattern.compile("(?m)\\s*\"?sep=(.)\"? *$");

  /** R's {@code write.table}: quoted names with spaces between them, then a quoted row name. */
  private static final Pattern SPACED =
      Pattern.compile("\"[^\"\\n]*+\"(?: \"[^\"\\n]*+\")*+\\R\"[^\"\\n]*+\" [\"\\dN-]");

  /** A quote after a backslash that can only be within a cell. */
  private static final Pattern BACKSLASHED = Pattern.compile("\\\\\"[\\p{L} ]");

  /** A quote that opens a cell after another separator, and is not closed. */
  private static final Pattern OPEN_QUOTE = Pattern.compile("[,;\t|]\"(?:[^\"]|\"\")*+$");

  private static final Pattern DECIMAL_COMMA = Pattern.compile("-?\\d+,\\d+");

  private final InputFile file;
  private final String start;
  private final char separator;
  private final boolean declared;
  private final boolean backslashes;
  private final List<Row> rows;

  private Delimiter(InputFile file, String start, char separator, boolean declared) {
    this.file = file;
    this.start = start;
    this.separator = separator;
    this.declared = declared;
    backslashes = separator == ' ' || (startsQuoted() && BACKSLASHED.matcher(start).find());
    try {
      rows = Table.read(open(new TextLines(new StringReader(start), false))::next, Table.SAMPLE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Finds the separator. The first that applies counts: the one that the file declares, one that
   * gives a header, a tab, one that no space follows, and the one that gives the most even rows.
   */
  static Delimiter find(InputFile file, char usual, HeaderRule rule) {
    String start = file.preview().firstLines();
    Matcher declared = DECLARED.matcher(start);
    if (declared.lookingAt()) {
      return new Delimiter(file, start, declared.group(1).charAt(0), true);
    } else if (SPACED.matcher(start).lookingAt()) {
      return new Delimiter(file, start, ' ', false);
    }
    List<Delimiter> all = new ArrayList<>();
    for (int separator : (usual + "\t;,|").chars().distinct().toArray()) {
      Delimiter candidate = new Delimiter(file, start, (char) separator, false);
      int header = Headers.named(candidate.rows, rule);
      if (header >= 0 && candidate.rows.get(header).filled() > 1) {
        return candidate;
      }
      all.add(candidate);
    }
    List<Delimiter> fit = all.stream().filter(candidate -> candidate.splits(usual)).toList();
    fit = ColumnNames.preferring(fit, candidate -> !candidate.cutsQuotedCell());
    fit = ColumnNames.preferring(fit, candidate -> candidate.separator == '\t');
    fit = ColumnNames.preferring(fit, candidate -> !candidate.isPunctuation());
    long most = fit.stream().mapToLong(Delimiter::evenRows).max().orElse(0);
    fit = ColumnNames.preferring(fit, candidate -> candidate.evenRows() == most);
    fit = ColumnNames.preferring(fit, Delimiter::hasDecimalCommas);
    if (fit.size() > 1) {
      throw file.refuse(
          0,
          "cannot tell whether the separator is '%s' or '%s'. Add a header, or a first line sep=%s"
              .formatted(fit.get(0).separator, fit.get(1).separator, fit.get(0).separator));
    }
    return fit.isEmpty() ? all.get(0) : fit.get(0);
  }

  static boolean showsHeader(InputFile file, HeaderRule rule) {
    String start = file.preview().firstLines();
    if (DECLARED.matcher(start).lookingAt() || SPACED.matcher(start).lookingAt()) {
      return true;
    }
    for (char separator : "\t,;|".toCharArray()) {
      if (start.indexOf(separator) >= 0
          && new Delimiter(file, start, separator, false).showsHeader(rule)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the rows of a text, past the line that declares the separator. */
  DelimitedRows open(TextLines lines) throws IOException {
    DelimitedRows all = new DelimitedRows(lines, separator, backslashes);
    if (declared) {
      all.next();
    }
    return all;
  }

  int rowsAtHand() {
    return file.isPipe() ? Math.max(1, rows.size()) : Math.max(2, rows.size());
  }

  boolean startsQuoted() {
    return start.startsWith("\"");
  }

  /** Returns whether a space mostly follows the separator, as it does in a sentence. */
  boolean isPunctuation() {
    List<String> later =
        rows.stream()
            .flatMap(row -> row.cells().stream().skip(1))
            .filter(c -> !c.isEmpty())
            .toList();
    return separator > ' '
        && later.stream().filter(cell -> cell.startsWith(" ")).count() * 2 > later.size()
        && !rows.stream().allMatch(this::startsWithField);
  }

  Dialect dialect() {
    return new Dialect(separator, file.preview().needsMark(), declared, hasDecimalCommas());
  }

  String layout() {
    return "separated by "
        + (separator == '\t' ? "tabs" : separator == ' ' ? "spaces" : "'" + separator + "'");
  }

  /** In "a,b, c, d" the first comma still marks a cell. */
  private boolean startsWithField(Row row) {
    return row.cells().size() > 1 && !row.cells().get(1).startsWith(" ");
  }

  private boolean showsHeader(HeaderRule rule) {
    int at = Headers.named(rows, rule);
    if (at >= 0 && rows.get(at).filled() > 1) {
      // In prose, such as "Hello, text me", a space follows the comma.
      Row header = rows.get(at);
      return header.values().filter(rule::isName).count() > 1
          || Headers.isUnderlined(header, rows.subList(at + 1, rows.size()))
          || !String.join("", header.cells()).contains(" ");
    }
    if (rows.size() < 2 || isPunctuation()) {
      return false;
    }
    List<Row> below = rows.subList(1, rows.size());
    Row first = startsQuoted() ? Headers.completed(rows.get(0), below, true) : rows.get(0);
    return first.cell(0).isEmpty()
        && Row.all(below, 0, CellText::isInteger)
        && Headers.isAboveRowNames(first, below);
  }

  private boolean splits(char usual) {
    long split = rows.stream().filter(Delimiter::isSplit).count();
    if (separator == '\t' && usual == '\t') {
      // Prose has commas and semicolons but no tabs, so a few tabs settle it.
      return split > 0;
    }
    return isPunctuation() ? evenRows() > 0.6 * rows.size() : split * 2 >= Math.max(1, rows.size());
  }

  /** Returns the most rows that have the same number of cells, above 1. */
  private long evenRows() {
    return rows.stream()
        .filter(Delimiter::isSplit)
        .collect(Collectors.groupingBy(row -> row.cells().size(), Collectors.counting()))
        .values()
        .stream()
        .reduce(0L, Math::max);
  }

  private boolean cutsQuotedCell() {
    return rows.stream().flatMap(Row::values).anyMatch(OPEN_QUOTE.asPredicate());
  }

  private boolean hasDecimalCommas() {
    return separator != ','
        && rows.stream().flatMap(Row::values).anyMatch(DECIMAL_COMMA.asMatchPredicate());
  }

  private static boolean isSplit(Row row) {
    return row.cells().size() > 1 && row.failure() == null;
  }
}
