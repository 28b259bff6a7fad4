package org.dataless.formats.yaml;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.regex.Pattern;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.RecordReader;
import org.dataless.formats.record.TreeNode;
import org.jspecify.annotations.Nullable;

/**
 * The examples of Rasa's intents, without their entity marks. Synonyms and lookups are no texts.
 */
public final class RasaRecords implements RecordReader {
  private static final String INTENT = "intent";
  private static final Pattern START = Pattern.compile("(?m)^nlu: *(#.*)?$");
  private static final Pattern ITEM = Pattern.compile("(?m)^ *- +intent:");

  /** An entity's words in brackets, then its name, a JSON object or a list of them. */
  private static final Pattern ENTITY =
      Pattern.compile(
          "\\[([^\\[\\]]++)\\](?:\\([^()]++\\)|\\{[^{}]++\\}|\\[\\s*+\\{[^\\[\\]]++\\])");

  private final InputFile file;
  private final Queue<RawRecord> records = new ArrayDeque<>();

  /** Reads a file whole. */
  public RasaRecords(InputFile file) throws IOException {
    this.file = file;
    for (TreeNode document : YamlTree.read(file, file.readAll())) {
      TreeNode nlu = document.get("nlu");
      if (nlu == null) {
        throw file.refuse(document.line(), "has no key 'nlu'");
      }
      nlu.children().forEach(this::addIntent);
    }
  }

  /** Returns whether a file starts as Rasa's training data does. */
  public static boolean opens(InputFile file) {
    String start = file.preview().text();
    return start.contains("nlu:") && START.matcher(start).find() && ITEM.matcher(start).find();
  }

  @Override
  public List<String> names() {
    return List.of(FileRecord.TEXT, INTENT);
  }

  @Override
  public @Nullable RawRecord next() {
    return records.poll();
  }

  private void addIntent(TreeNode item) {
    TreeNode intent = item.get(INTENT);
    TreeNode examples = item.get("examples");
    if (intent == null || examples == null) {
      return;
    }
    long line = examples.line();
    for (String example : examples.text().lines().map(String::strip).toList()) {
      line++;
      if (example.startsWith("-")) {
        add(example.substring(1), intent.text(), line);
      } else if (!example.isEmpty() && !example.startsWith("#")) {
        throw file.refuse(line, "an example must start with '- '");
      }
    }
    for (TreeNode example : examples.children()) {
      TreeNode text = example.isCollection() ? example.get("text") : example;
      if (text == null) {
        throw file.refuse(example.line(), "an example needs the key 'text'");
      }
      add(text.text(), intent.text(), text.line());
    }
  }

  private void add(String example, String intent, long line) {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put(FileRecord.TEXT, ENTITY.matcher(example).replaceAll("$1").strip());
    fields.put(INTENT, intent);
    FileRecord record = new FileRecord(fields, Map.of(), null);
    records.add(new RawRecord(records.size() + 1L, line, example.length(), () -> record));
  }
}
