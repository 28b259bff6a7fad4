package org.dataless.pipeline.labels;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextDecoder;
import org.dataless.formats.catalog.FileFormat;
import org.dataless.formats.catalog.ReadingHints;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.TreeNode;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableOptions;
import org.dataless.formats.table.TableRecords;
import org.dataless.formats.table.TitledTexts;
import org.dataless.pipeline.input.ReadingSummary;

/** A user's terms with their definitions: a table, or a map or list in YAML or JSON. */
public final class GlossaryFile {
  private final InputFile file;
  private final Map<String, String> definitions = new LinkedHashMap<>();
  private final String layout;

  /** Reads a file, and closes it. */
  public GlossaryFile(InputFile file, TableOptions options) {
    this.file = file;
    try (file) {
      layout = TreeFile.suits(file) ? readTree() : readTable(options.forFileOf("glossary"));
    } catch (IOException e) {
      throw file.refuse(e);
    }
    if (definitions.isEmpty()) {
      throw file.refuse(0, "has no terms");
    }
  }

  /** Returns a file's definitions by their terms. */
  public static Map<String, String> read(Path file) {
    return new GlossaryFile(InputFile.open(file), TableOptions.NONE).definitions();
  }

  /** Returns the definitions in a file's content. Its {@code name} hints at its format. */
  public static Map<String, String> read(String name, byte[] content) {
    InputFile file = InputFile.of(name, new ByteArrayInputStream(content));
    return new GlossaryFile(file, TableOptions.NONE).definitions();
  }

  /** Returns the definitions by their terms, in the file's order. */
  public Map<String, String> definitions() {
    return Collections.unmodifiableMap(definitions);
  }

  /** Says in a line what was read, and which columns were ignored. */
  public String summary() {
    return "Read "
        + ReadingSummary.count(definitions.size(), "term")
        + " from "
        + file.name()
        + layout;
  }

  private String readTable(TableOptions options) throws IOException {
    Table table = FileFormat.openTable(file, new ReadingHints(TitledTexts.HEADER, options));
    table.skipTitle();
    TableRecords records = new TableRecords(table);
    TitledTexts columns = TitledTexts.choose(file, records);
    for (RawRecord raw; (raw = records.next()) != null; ) {
      FileRecord record = raw.parse();
      if (record.fields().getOrDefault(records.names().get(0), "").startsWith("# ")) {
        continue;
      } else if (record.failure() != null) {
        throw file.refuse(raw.line(), record.failure());
      }
      add(
          record.fields().getOrDefault(columns.title(), ""),
          record.fields().getOrDefault(columns.text(), ""),
          raw.line());
    }
    List<String> ignored = new ArrayList<>(records.names());
    ignored.removeAll(List.of(columns.title(), columns.text()));
    return table.summary(ignored);
  }

  private String readTree() throws IOException {
    List<TreeNode> values = TreeFile.read(file);
    boolean series = values.size() > 1 || file.extension().equals("jsonl");
    for (TreeNode value : values) {
      if (series) {
        addItem(value);
      } else {
        addAll(value);
      }
    }
    return TreeFile.layout(file);
  }

  private void addAll(TreeNode node) {
    List<TreeNode> children = node.children();
    if (node.kind() == TreeNode.Kind.LIST) {
      children.forEach(this::addItem);
    } else if (children.size() == 1 && children.get(0).isCollection()) {
      addAll(children.get(0));
    } else {
      children.forEach(entry -> add(entry.key(), entry.text(), entry.line()));
    }
  }

  private void addItem(TreeNode item) {
    List<String> keys = item.children().stream().map(TreeNode::key).toList();
    TreeNode term = item.get(String.valueOf(TitledTexts.titleAmong(keys)));
    TreeNode definition = item.get(String.valueOf(TitledTexts.textAmong(keys)));
    if (term != null && definition != null) {
      add(term.text(), definition.text(), item.line());
    } else if (item.kind() == TreeNode.Kind.MAP && keys.size() == 1) {
      add(keys.get(0), item.children().get(0).text(), item.line());
    } else {
      throw file.refuse(item.line(), "expected the keys 'term' and 'definition'");
    }
  }

  /** A term that is defined twice has both meanings. */
  private void add(String term, String definition, long line) {
    if (CellText.strip(term).isEmpty() || CellText.isMissing(definition)) {
      throw file.refuse(line, "expected a term and its definition, as a text");
    } else if ((term + definition).indexOf(TextDecoder.UNDECODED) >= 0) {
      throw file.refuse(line, TextDecoder.MISFIT);
    }
    definitions.merge(
        CellText.strip(term),
        CellText.strip(definition),
        (old, added) -> old.equals(added) ? old : old + "; " + added);
  }
}
