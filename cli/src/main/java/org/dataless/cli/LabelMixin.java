package org.dataless.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.labels.LabelSet;
import org.dataless.pipeline.options.ClassifierOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the labels come from. */
final class LabelMixin {
  @Option(
      names = "--labels",
      paramLabel = "FILE",
      description = "A label file: a name and a description a line (TSV or CSV), or YAML or JSON.")
  @Nullable Path file;

  @Option(
      names = "--label",
      paramLabel = "NAME[=DESCRIPTION]",
      description = "One label. Repeat it for more.")
  List<String> inline = new ArrayList<>();

  @Option(
      names = "--examples",
      paramLabel = "FILE",
      description =
          "Example texts, with the fields 'text' and 'labels', or a review sheet. Repeat it for more.")
  List<Path> examples = new ArrayList<>();

  @Option(
      names = "--label-field",
      paramLabel = "F",
      description = "The field or column with the right answers.")
  @Nullable String field;

  @Option(
      names = "--hierarchy",
      paramLabel = "FILE",
      description = "A parent and a child on each line.")
  @Nullable Path hierarchy;

  boolean isGiven() {
    return !inline.isEmpty() || !files().isEmpty();
  }

  List<Path> files() {
    return Stream.concat(Stream.of(file, hierarchy).filter(Objects::nonNull), examples.stream())
        .toList();
  }

  LabelSet read(ClassifierOptions options, TableMixin table, Terminal terminal) {
    LabelSet labels = options.newLabelSet(table.options());
    if (file != null) {
      labels.addFile(file);
    }
    inline.forEach(labels::addOption);
    for (Path one : examples) {
      labels.addExamples(one, new FieldChoice(table.text, null, field, false));
    }
    if (hierarchy != null) {
      labels.addHierarchy(hierarchy);
    }
    labels.summaries().forEach(terminal::messageOnce);
    return labels;
  }
}
