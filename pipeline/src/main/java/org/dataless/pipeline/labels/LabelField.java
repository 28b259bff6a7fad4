package org.dataless.pipeline.labels;

import static org.dataless.formats.record.ColumnNames.keys;

import java.util.Arrays;
import java.util.List;
import org.dataless.formats.record.ColumnNames;

/** What a column or a key of a label file holds. Numbers in its name do not count. */
enum LabelField {
  PARENT("parent"),
  THRESHOLD("threshold"),
  EXCLUDE("exclude excludes exclusion exclusions counterexample counterexamples"),
  EXAMPLE("example examples beispiel beispiele exemple exemples ejemplo ejemplos"),
  DESCRIPTION(
      "description descriptions desc keyword keywords definition meaning responsibilities"
          + " includes inclusion inclusions"
          + " beschreibung bedeutung descripcion descricao descrizione beschrijving omschrijving"),
  NAME(
      "label labels labelname name category class intent topic categories classes intents topics"
          + " kategorie categorie categoria etiqueta"),
  OTHER("");

  /** Words that turn examples or a description into what a label is not. */
  private static final List<String> NEGATIONS = keys("negative counter non not don anti bad wrong");

  private final String names;

  LabelField(String names) {
    this.names = names;
  }

  /** Returns whether the field's values are words about the label. */
  boolean isProse() {
    return this == DESCRIPTION || this == EXAMPLE || this == EXCLUDE;
  }

  /** Returns the field that has just this name, as in "Example 2". */
  static LabelField named(String name) {
    String key = String.join("", ColumnNames.words(name));
    return Arrays.stream(values())
        .filter(field -> !key.isEmpty() && keys(field.names).contains(key))
        .findFirst()
        .orElse(OTHER);
  }

  /** Returns what a column holds, which one of its words may tell, as in "Short description". */
  static LabelField ofColumn(String heading) {
    List<String> words = ColumnNames.words(heading);
    if (words.size() > 1 && words.stream().allMatch(word -> named(word) == NAME)) {
      return NAME;
    }
    LabelField told =
        words.stream()
            .map(LabelField::named)
            .filter(field -> field != NAME && field != OTHER)
            .sorted()
            .findFirst()
            .orElse(named(heading));
    boolean negated = words.stream().anyMatch(NEGATIONS::contains);
    return negated && (told == EXAMPLE || told == DESCRIPTION) ? EXCLUDE : told;
  }

  /** Returns how surely a name for the label's column is that: 0 is the surest. */
  static int rank(String name) {
    int rank = keys(NAME.names).indexOf(String.join("", ColumnNames.words(name)));
    return rank < 0 ? keys(NAME.names).indexOf("name") : rank;
  }
}
