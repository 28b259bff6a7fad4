package org.dataless.pipeline.labels;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Label;
import org.dataless.formats.TextDecoder;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.index.BadInputException;

/** The values that a file gives for one label. */
final class LabelEntry {
  private final String place;
  private final Map<LabelField, List<String>> values = new EnumMap<>(LabelField.class);

  LabelEntry(String place) {
    this.place = place;
  }

  /** Adds a value, unless it is blank. */
  LabelEntry add(LabelField field, String value) {
    if (value.indexOf(TextDecoder.UNDECODED) >= 0) {
      throw new BadInputException(place + ": " + TextDecoder.MISFIT);
    } else if (!CellText.strip(value).isEmpty()) {
      values.computeIfAbsent(field, f -> new ArrayList<>()).add(CellText.strip(value));
    }
    return this;
  }

  void addTo(LabelSet labels) {
    String name = single(LabelField.NAME);
    if (name.isEmpty()) {
      throw new BadInputException(place + ": the label has no name");
    }
    String threshold = single(LabelField.THRESHOLD);
    String parent = single(LabelField.PARENT);
    Label label =
        Label.of(name, all(LabelField.DESCRIPTION).toArray(String[]::new))
            .withExamples(all(LabelField.EXAMPLE))
            .withExclusions(all(LabelField.EXCLUDE))
            .withThreshold(
                threshold.isEmpty() ? null : CellText.number(threshold, place, "threshold"))
            .withParent(parent.isEmpty() ? null : parent);
    labels.addLabel(label, place);
  }

  private List<String> all(LabelField field) {
    return values.getOrDefault(field, List.of());
  }

  private String single(LabelField field) {
    List<String> given = all(field).stream().distinct().toList();
    if (given.size() > 1) {
      throw new BadInputException(
          place + ": a label has only one " + ColumnNames.key(field.name()));
    }
    return given.isEmpty() ? "" : given.get(0);
  }
}
