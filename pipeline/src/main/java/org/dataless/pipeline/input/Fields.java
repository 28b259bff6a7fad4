package org.dataless.pipeline.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dataless.formats.Columns;
import org.dataless.formats.Row;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** Which of a file's fields hold the text, the id and the right answers. */
record Fields(List<String> text, @Nullable String id, @Nullable String label) {
  static final List<String> TEXT_NAMES =
      List.of(
          ("text body content contents message document sentence utterance review comment"
                  + " description abstract summary question query tweet title subject headline")
              .split(" ", -1));

  private static final List<String> ID_NAMES = List.of("id", "docid", "documentid", "uid", "uuid");
  private static final List<String> LABEL_NAMES =
      List.of("labels", "label", "category", "categories", "class", "intent", "topic", "tags");

  /** The keys of all the names that are understood without an option. */
  static final List<String> NAMES =
      Stream.of(TEXT_NAMES, ID_NAMES, LABEL_NAMES).flatMap(List::stream).toList();

  /** Chooses among a file's {@code names}, given some of its records. */
  static Fields choose(
      String file, List<String> names, List<Map<String, String>> sample, FieldChoice choice) {
    String id =
        choice.id() != null
            ? named(file, names, choice.id())
            : matching(names, ID_NAMES).stream().findFirst().orElse(null);
    List<String> labels =
        choice.label() != null
            ? List.of(named(file, names, choice.label()))
            : Columns.preferring(
                matching(names, LABEL_NAMES), name -> Columns.key(name).startsWith("label"));
    List<String> text = choice.text().stream().map(name -> named(file, names, name)).toList();
    if (text.isEmpty()) {
      List<String> others = new ArrayList<>(names);
      others.remove(id);
      others.removeAll(labels);
      text = List.of(obviousText(file, names, others, sample));
    }
    if (choice.label() == null && names.stream().allMatch(name -> name.matches("\\d+"))) {
      // Of two unnamed columns, the one that is not the text can only be the answer.
      List<String> rest = new ArrayList<>(names);
      rest.removeAll(text);
      rest.remove(id);
      labels = rest;
    }
    if (!choice.wantsAnswers() || labels.isEmpty()) {
      return new Fields(text, id, null);
    }
    if (labels.size() > 1) {
      labels = Columns.preferring(labels, name -> Columns.key(name).equals("labels"));
    }
    if (labels.size() > 1) {
      throw new BadInputException(
          "%s: the right answers could be in %s. Choose with --label-field"
              .formatted(file, quoted(labels, " or ")));
    }
    return new Fields(text, id, labels.get(0));
  }

  /** Makes a document of a record's fields. {@code position} serves if it has no id. */
  Document document(
      Map<String, String> values, @Nullable List<String> answers, String position, String place) {
    String ownId = id == null ? null : value(values, id);
    String joined = null;
    for (String name : text) {
      String piece = value(values, name);
      if (piece != null) {
        joined = joined == null ? piece : joined + "\n\n" + piece;
      }
    }
    Document document =
        new Document(
            ownId == null || ownId.isBlank() ? position : Row.strip(ownId),
            joined == null ? "" : joined,
            answers,
            values,
            place,
            null);
    return joined == null ? document.failing("has no field " + quoted(text, " or ")) : document;
  }

  /** Returns a field's value, also when this record spells the name in another case. */
  static <T> @Nullable T value(Map<String, T> values, String name) {
    T value = values.get(name);
    if (value == null) {
      for (Map.Entry<String, T> field : values.entrySet()) {
        if (field.getKey().strip().equalsIgnoreCase(name)) {
          return field.getValue();
        }
      }
    }
    return value;
  }

  static String quoted(List<String> names, String between) {
    return String.join(between, names.stream().limit(30).map(name -> "'" + name + "'").toList());
  }

  private static String obviousText(
      String file, List<String> names, List<String> others, List<Map<String, String>> sample) {
    List<String> candidates = Columns.text(others, TEXT_NAMES, sample);
    if (candidates.size() == 1) {
      return candidates.get(0);
    }
    throw new BadInputException(
        candidates.isEmpty()
            ? "%s: no field looks like the text. Choose among %s with --text-field"
                .formatted(file, quoted(names, ", "))
            : "%s: the text could be in %s. Choose one or more with --text-field"
                .formatted(file, quoted(candidates, " or ")));
  }

  private static List<String> matching(List<String> names, List<String> keys) {
    return names.stream().filter(name -> keys.contains(Columns.key(name))).toList();
  }

  private static String named(String file, List<String> names, String wanted) {
    List<String> found =
        Columns.preferring(matching(names, List.of(Columns.key(wanted))), wanted::equals);
    if (found.size() != 1) {
      throw new BadInputException(
          "%s: has %s field '%s'. Its fields are %s"
              .formatted(
                  file, found.isEmpty() ? "no" : "more than one", wanted, quoted(names, ", ")));
    }
    return found.get(0);
  }
}
