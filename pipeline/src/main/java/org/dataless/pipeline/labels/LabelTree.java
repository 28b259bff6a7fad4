package org.dataless.pipeline.labels;

import static org.dataless.formats.record.ColumnNames.keys;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.TreeNode;
import org.dataless.formats.record.TreeNode.Kind;

/**
 * A label file in YAML or JSON: a list of labels, or a map from their names. Either may stand under
 * a key such as {@code labels}.
 */
final class LabelTree {
  private static final List<String> WRAPPERS =
      keys("labels categories classes intents topics tags candidatelabels labelnames names");

  /** Keys that may stand beside such a key and say something of the file. */
  private static final List<String> ABOUT_THE_FILE =
      keys("version name title description count total id author date");

  private final InputFile file;
  private final LabelSet labels;
  private final Set<String> ignored = new LinkedHashSet<>();

  LabelTree(InputFile file, LabelSet labels) {
    this.file = file;
    this.labels = labels;
  }

  /** Adds the labels, and says how they were read. */
  String read() throws IOException {
    List<TreeNode> values = TreeFile.read(file);
    boolean series = values.size() > 1 && TreeFile.isJson(file);
    for (TreeNode value : values) {
      if (value.kind() == Kind.MAP && (series || file.extension().equals("jsonl"))) {
        readItem(value);
      } else {
        readCollection(unwrapped(value));
      }
    }
    return TreeFile.layout(file) + ColumnNames.ignored(ignored);
  }

  private TreeNode unwrapped(TreeNode top) {
    List<TreeNode> entries = top.kind() == Kind.MAP ? top.children() : List.of();
    for (TreeNode entry : entries) {
      if (WRAPPERS.contains(ColumnNames.key(entry.key()))) {
        List<String> others =
            entries.stream().map(TreeNode::key).filter(k -> !k.equals(entry.key())).toList();
        boolean sure = ColumnNames.key(entry.key()).equals("labels") && entry.isCollection();
        if (sure && entries.stream().filter(TreeNode::isCollection).count() > 1) {
          throw file.refuse(
              entry.line(),
              "has lists or maps beside 'labels'. Move them under it, or remove them");
        } else if (others.isEmpty()
            || sure
            || (entry.isCollection()
                && ColumnNames.matching(others, ABOUT_THE_FILE).equals(others))) {
          ignored.addAll(others);
          return entry;
        }
      }
    }
    if (entries.size() == 1 && isListOfNames(entries.get(0))) {
      throw file.refuse(
          entries.get(0).line(),
          ("cannot tell whether '%s' is one label, or holds a list of labels. Put labels under the"
                  + " key 'labels', and a label's descriptions under 'descriptions'")
              .formatted(entries.get(0).key()));
    }
    return top;
  }

  private static boolean isListOfNames(TreeNode node) {
    return node.kind() == Kind.LIST
        && node.children().size() > 1
        && node.children().stream().noneMatch(item -> CellText.isSentence(item.text()));
  }

  private void readCollection(TreeNode node) {
    List<TreeNode> children = node.children();
    if (node.kind() == Kind.SCALAR) {
      throw file.refuse(node.line(), "expected a list of labels, or a map of their names");
    } else if (node.kind() == Kind.LIST) {
      children.forEach(this::readItem);
    } else if (children.stream().allMatch(child -> CellText.isInteger(child.text()))) {
      // The numbers are ids, as in a neural model's "label2id".
      children.forEach(child -> entry(child).add(LabelField.NAME, child.key()).addTo(labels));
      children.forEach(child -> ignored.add(child.text()));
    } else if (children.stream().allMatch(child -> CellText.isNumber(child.text()))) {
      throw file.refuse(
          node.line(),
          "the labels have numbers for descriptions. Put a threshold under 'threshold'");
    } else {
      children.forEach(this::readNamed);
    }
  }

  /** Reads a list's item: a name, a map of a label's fields, or a map from one name. */
  private void readItem(TreeNode item) {
    LabelEntry entry = entry(item);
    List<TreeNode> fields = item.children();
    if (item.kind() != Kind.MAP) {
      add(entry, LabelField.NAME, item).addTo(labels);
    } else if (fields.size() == 1 && LabelField.named(fields.get(0).key()) != LabelField.NAME) {
      readNamed(fields.get(0));
    } else {
      addFields(entry, item).addTo(labels);
    }
  }

  private void readNamed(TreeNode node) {
    LabelEntry entry = entry(node).add(LabelField.NAME, node.key());
    (node.kind() == Kind.MAP ? addFields(entry, node) : add(entry, LabelField.DESCRIPTION, node))
        .addTo(labels);
  }

  private LabelEntry addFields(LabelEntry entry, TreeNode map) {
    for (TreeNode child : map.children()) {
      LabelField field = LabelField.ofColumn(child.key());
      if (ColumnNames.key(child.key()).equals("id")) {
        ignored.add(child.key());
      } else if (field == LabelField.OTHER) {
        throw file.refuse(
            child.line(),
            ("unknown key '%s'. A label has a name, descriptions, examples, exclude, a threshold"
                    + " and a parent")
                .formatted(child.key()));
      } else {
        add(entry, field, child);
      }
    }
    return entry;
  }

  /** Adds a text or a list of texts. */
  private LabelEntry add(LabelEntry entry, LabelField field, TreeNode node) {
    for (TreeNode text : node.kind() == Kind.LIST ? node.children() : List.of(node)) {
      if (text.isCollection()) {
        throw file.refuse(
            text.line(), "expected a text. One that holds a colon and a space needs quotes");
      }
      entry.add(field, text.text());
    }
    return entry;
  }

  private LabelEntry entry(TreeNode node) {
    return new LabelEntry(file.place(node.line()));
  }
}
