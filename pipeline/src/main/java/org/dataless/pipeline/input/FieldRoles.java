package org.dataless.pipeline.input;

import static org.dataless.formats.record.ColumnNames.keys;
import static org.dataless.formats.record.ColumnNames.matching;
import static org.dataless.formats.record.ColumnNames.preferring;
import static org.dataless.formats.record.ColumnNames.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dataless.formats.InputFile;
import org.dataless.formats.json.JsonRecords;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RecordReader;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableRecords;
import org.jspecify.annotations.Nullable;

/** Which of a file's fields hold the text, the id and the right answers. */
final class FieldRoles {
  static final List<String> TEXT_NAMES =
      keys(
          "text body content contents message document sentence utterance review comment"
              + " description abstract summary question query tweet title subject headline");

  private static final List<String> ID_NAMES = keys("id docid documentid uid uuid");
  private static final List<String> LABEL_NAMES =
      keys("labels label category categories class intent topic tags");

  /** Names for a person's verdict on labels that stand in another column. */
  private static final List<String> CORRECTIONS =
      keys(
          "answer answers corrected correction correct correctlabel correctedlabel truelabel gold"
              + " goldlabel");

  /** Two of these beside a label mark a table as this program's own output. */
  private static final List<String> RESULT_NAMES = keys("score confidence runnerup reason");

  private static final List<String> EXPLANATION_NAMES = keys("scores path words concepts");

  /** Names that show a row to be a header, but give their column no role. */
  private static final List<String> HEADINGS =
      keys(
          "texts comments reviews messages feedback complaint response note notes ticket post email"
              + " name date timestamp author user customer rating score source url value texte"
              + " texto testo tekst kommentar commentaire comentario nachricht beschreibung inhalt");

  /** The keys of all the names that are known for columns. */
  static final Set<String> NAMES =
      Stream.of(TEXT_NAMES, ID_NAMES, LABEL_NAMES, HEADINGS)
          .flatMap(List::stream)
          .collect(Collectors.toUnmodifiableSet());

  private final InputFile file;
  private final RecordReader records;
  private final List<String> names;
  private final List<Map<String, String>> sample;
  private final @Nullable Table table;
  private final boolean ownOutput;
  private final @Nullable String id;
  private final List<String> text;
  private final @Nullable String label;
  private final boolean corrections;

  /** Chooses among the fields of a file's first records, or refuses. */
  FieldRoles(InputFile file, RecordReader records, FieldChoice choice) {
    this.file = file;
    this.records = records;
    names = records.names();
    sample = records.sample();
    table = records instanceof TableRecords rows ? rows.table() : null;
    ownOutput =
        !matching(names, keys("label predictedlabel")).isEmpty()
            && names.stream().filter(name -> RESULT_NAMES.contains(ownKey(name))).count() > 1;
    id =
        choice.id() != null
            ? named(choice.id())
            : matching(names, ID_NAMES).stream().findFirst().orElse(null);
    String given = choice.wantsAnswers() && choice.label() != null ? named(choice.label()) : null;
    List<String> labels =
        given != null
            ? List.of(given)
            : preferring(
                matching(names, LABEL_NAMES), name -> ColumnNames.key(name).startsWith("label"));
    text =
        choice.text().isEmpty()
            ? List.of(obviousText(labels))
            : choice.text().stream().map(this::named).toList();
    label = !choice.wantsAnswers() || given != null ? given : obviousLabel(labels);
    corrections =
        ownOutput
            && label != null
            && (names.indexOf(label) > lastResult()
                || CORRECTIONS.contains(ColumnNames.key(label)));
  }

  /** Returns whether the answers are a person's corrections, so that an empty one is no answer. */
  boolean areCorrections() {
    return corrections;
  }

  /** Says which fields are read, and which are not. */
  String describe() {
    List<String> others = new ArrayList<>(names);
    others.removeAll(text);
    others.remove(id);
    others.remove(label);
    return "text from "
        + quoted(text, " and ")
        + (id == null ? "" : ", id from '" + id + "'")
        + (label == null ? "" : ", labels from '" + label + "'")
        + ColumnNames.ignored(others);
  }

  /** Makes a document of a record. {@code position} serves if it has no id. */
  Document document(FileRecord record, String position, String place) {
    Map<String, String> values = record.fields();
    String ownId = id == null ? null : ColumnNames.value(values, id);
    String joined = null;
    for (String name : text) {
      String piece = ColumnNames.value(values, name);
      if (piece != null) {
        joined = joined == null ? piece : joined + "\n\n" + piece;
      }
    }
    Document document =
        new Document(
            ownId == null || ownId.isBlank() ? position : CellText.strip(ownId),
            joined == null ? "" : joined,
            label == null ? null : answers(record, label),
            values,
            record.typed(),
            place,
            null);
    if (record.failure() != null) {
      return document.failing(record.failure());
    }
    return joined == null ? document.failing("has no field " + quoted(text, " or ")) : document;
  }

  private @Nullable List<String> answers(FileRecord record, String field) {
    String answer = ColumnNames.value(record.fields(), field);
    if (corrections && (answer == null || CellText.isMissing(answer))) {
      return null;
    } else if (Cell.valueOf(ColumnNames.value(record.typed(), field)) instanceof List<?> items) {
      return items.stream().map(Cell::textOf).toList();
    }
    // A short row of a table has left its last cells empty.
    return answer != null ? List.of(answer) : table != null ? List.of("") : null;
  }

  private String obviousText(List<String> labels) {
    List<String> others = new ArrayList<>(dataNames());
    others.remove(id);
    others.removeAll(labels);
    if (ownOutput) {
      others.removeIf(name -> isResult(name) || CORRECTIONS.contains(ColumnNames.key(name)));
    }
    if (table != null
        && table.header() == null
        && table.mayBeProse()
        && others.size() > 1
        && !isNumbers("1")) {
      throw file.refuse(
          0,
          "cannot tell columns from the punctuation of a text. Give the text's column with"
              + " --text-field 1, or whole lines with --input-format lines");
    }
    List<String> candidates = ColumnNames.text(others, TEXT_NAMES, sample);
    if (candidates.size() == 1) {
      return candidates.get(0);
    }
    throw file.refuse(
        0,
        candidates.isEmpty()
            ? "no field looks like the text. Choose among %s with --text-field"
                .formatted(quoted(names, ", "))
            : "the text could be in %s. Choose one or more with --text-field"
                .formatted(quoted(candidates, " or ")));
  }

  private @Nullable String obviousLabel(List<String> known) {
    List<String> rest = new ArrayList<>(dataNames());
    rest.removeAll(text);
    rest.remove(id);
    List<String> labels =
        new ArrayList<>(preferring(known, name -> ColumnNames.key(name).equals("labels")));
    if (names.stream().allMatch(name -> name.matches("\\d+"))) {
      // Of two unnamed columns, the one that is not the text can only be the answer.
      labels = rest;
    } else if (ownOutput) {
      // Our own label is what is being checked, so a column that was added after ours comes first.
      List<String> added = rest.stream().filter(n -> names.indexOf(n) > lastResult()).toList();
      List<String> verdicts = matching(rest, CORRECTIONS);
      verdicts = verdicts.stream().filter(n -> added.contains(n) || isShort(n)).toList();
      if (verdicts.size() == 1) {
        return verdicts.get(0);
      }
      Stream.concat(matching(rest, LABEL_NAMES).stream(), added.stream().filter(n -> !isNumbers(n)))
          .distinct()
          .filter(name -> !known.contains(name))
          .forEach(labels::add);
    } else {
      matching(rest, CORRECTIONS).stream().filter(this::isShort).forEach(labels::add);
    }
    if (labels.size() > 1) {
      throw file.refuse(
          0,
          "the right answers could be in %s. Choose with --label-field"
              .formatted(quoted(labels, " or ")));
    }
    return labels.isEmpty() ? null : labels.get(0);
  }

  /** Returns the index of the last of the columns that this program wrote. */
  private int lastResult() {
    int last = -1;
    for (int i = 0; i < names.size(); i++) {
      last = isResult(names.get(i)) ? i : last;
    }
    return last;
  }

  private static boolean isResult(String name) {
    String key = ownKey(name);
    return RESULT_NAMES.contains(key) || EXPLANATION_NAMES.contains(key) || key.equals("label");
  }

  private static String ownKey(String name) {
    return ColumnNames.key(name).replaceFirst("^(predicted)+", "");
  }

  /** Returns whether a field could hold labels, unlike the answer to a question. */
  private boolean isShort(String name) {
    return !ColumnNames.some(sample, name, cell -> CellText.words(cell) > 5);
  }

  private boolean isNumbers(String name) {
    return ColumnNames.some(sample, name, CellText::isNumeric)
        && !ColumnNames.some(sample, name, cell -> !cell.isBlank() && !CellText.isNumeric(cell));
  }

  private List<String> dataNames() {
    return table == null ? names : table.dataColumns().stream().map(names::get).toList();
  }

  private String named(String given) {
    String wanted = records instanceof JsonRecords json ? json.withinRecord(given) : given;
    List<String> found =
        preferring(matching(names, List.of(ColumnNames.key(wanted))), wanted::equals);
    if (found.isEmpty() && table != null && wanted.matches("[1-9]\\d{0,4}")) {
      found = names.stream().skip(Integer.parseInt(wanted) - 1L).limit(1).toList();
    }
    if (found.size() != 1) {
      throw file.refuse(
          0,
          "has %s field '%s'. Its fields are %s"
              .formatted(found.isEmpty() ? "no" : "more than one", given, quoted(names, ", ")));
    }
    return found.get(0);
  }
}
