package org.dataless.pipeline.input;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.dataless.formats.Columns;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** What a column or a key of a label file holds. */
enum LabelPart {
  NAME("label", "labels", "name", "labelname", "category", "class", "intent", "topic"),
  DESCRIPTION("description", "descriptions", "keywords", "definition"),
  EXAMPLE("example", "examples"),
  THRESHOLD("threshold"),
  PARENT("parent"),
  OTHER;

  static final List<String> NAMES =
      Arrays.stream(values())
          .flatMap(part -> Arrays.stream(part.keys.split(" ", -1)))
          .filter(k -> !k.isEmpty())
          .toList();

  private final String keys;

  LabelPart(String... keys) {
    this.keys = String.join(" ", keys);
  }

  static LabelPart of(String name) {
    String key = Columns.key(name);
    return Arrays.stream(values())
        .filter(part -> List.of(part.keys.split(" ", -1)).contains(key))
        .findFirst()
        .orElse(OTHER);
  }

  /** Returns whether a name alone on the first row heads a list of labels. */
  static boolean isHeading(String name) {
    return of(name) == NAME && !Columns.key(name).equals("name");
  }

  /** Adds the label that some values describe. */
  static void add(Map<LabelPart, List<String>> values, String place, LabelSet labels) {
    String name = NAME.single(values, place);
    labels.add(
        name == null ? "" : name,
        values.getOrDefault(DESCRIPTION, List.of()),
        values.getOrDefault(EXAMPLE, List.of()),
        THRESHOLD.single(values, place),
        PARENT.single(values, place),
        place);
  }

  private @Nullable String single(Map<LabelPart, List<String>> values, String place) {
    List<String> given = values.getOrDefault(this, List.of());
    if (given.size() > 1) {
      throw new BadInputException(place + ": a label has only one " + Columns.key(name()));
    }
    return given.isEmpty() ? null : given.get(0);
  }
}
