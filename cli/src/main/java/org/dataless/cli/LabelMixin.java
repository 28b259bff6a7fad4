package org.dataless.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.dataless.pipeline.input.LabelSet;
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
  List<String> options = new ArrayList<>();

  @Option(
      names = "--examples",
      paramLabel = "FILE",
      description = "Example texts, with the fields 'text' and 'labels'.")
  @Nullable Path examples;

  @Option(
      names = "--hierarchy",
      paramLabel = "FILE",
      description = "A parent and a child on each line.")
  @Nullable Path hierarchy;

  boolean isGiven() {
    return !options.isEmpty() || !files().isEmpty();
  }

  List<Path> files() {
    return Stream.of(file, examples, hierarchy).filter(Objects::nonNull).toList();
  }

  LabelSet read() {
    LabelSet labels = new LabelSet();
    if (file != null) {
      labels.addFile(file);
    }
    options.forEach(labels::addOption);
    if (examples != null) {
      labels.addExamples(examples);
    }
    if (hierarchy != null) {
      labels.addHierarchy(hierarchy);
    }
    return labels;
  }
}
