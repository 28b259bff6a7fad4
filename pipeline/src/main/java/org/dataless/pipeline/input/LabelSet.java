package org.dataless.pipeline.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.BadLabelException;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.formats.Row;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** Labels gathered from files and options, each with the place that it came from. */
public final class LabelSet {
  private final List<Label> labels = new ArrayList<>();
  private final Map<String, List<String>> places = new HashMap<>();
  private @Nullable Path hierarchy;

  /** Returns the labels, in the order given. */
  public List<Label> labels() {
    return List.copyOf(labels);
  }

  /** Adds the labels of a table, or of a YAML or JSON file. */
  public LabelSet addFile(Path file) {
    try (Source source = Source.open(file)) {
      return add(source);
    }
  }

  /** Adds the labels of a label file's content. Its {@code name} hints at its format. */
  public LabelSet addContent(String content, String name) {
    return add(Source.of(content, name));
  }

  /** Adds a label written as {@code NAME} or {@code NAME=DESCRIPTION}. */
  public LabelSet addOption(String option) {
    String[] parts = option.split("=", 2);
    add(parts[0], List.of(parts).subList(1, parts.length), List.of(), null, null, "--label");
    return this;
  }

  /** Gives the labels the texts of a corpus as examples. With no labels yet, it defines them. */
  public LabelSet addExamples(Path file) {
    boolean defines = labels.isEmpty();
    AnswerKey key = new AnswerKey(labels);
    Map<String, List<String>> examples = new HashMap<>();
    for (Document example : Corpus.readAll(file, FieldChoice.OBVIOUS)) {
      if (example.labels() == null) {
        throw new BadInputException(example.place() + ": an example needs a field 'labels'");
      }
      for (String name : key.resolve(example.labels())) {
        if (!places.containsKey(name) && !defines) {
          throw new BadInputException(example.place() + ": there is no label '" + name + "'");
        } else if (!places.containsKey(name)) {
          add(name, List.of(), List.of(), null, null, example.place());
        }
        examples.computeIfAbsent(name, n -> new ArrayList<>()).add(Row.strip(example.text()));
      }
    }
    if (examples.isEmpty()) {
      throw new BadInputException(file + ": has no examples");
    }
    labels.replaceAll(
        label -> {
          List<String> all = new ArrayList<>(label.examples());
          all.addAll(examples.getOrDefault(label.name(), List.of()));
          return label.withExamples(all);
        });
    return this;
  }

  /** Puts labels under the parents that a file gives. A parent that is no label becomes one. */
  public LabelSet addHierarchy(Path file) {
    hierarchy = file;
    List<HierarchyFile.Link> links = HierarchyFile.read(file);
    boolean defines = labels.isEmpty();
    AnswerKey key = new AnswerKey(labels);
    Map<String, String> parents = new HashMap<>();
    for (Label label : labels) {
      if (label.parent() != null) {
        parents.put(label.name(), label.parent());
      }
    }
    links.forEach(link -> addIfNew(key.spelling(link.parent()), link.place()));
    for (HierarchyFile.Link link : links) {
      String child = key.spelling(link.child());
      String parent = key.spelling(link.parent());
      if (!places.containsKey(child) && !defines) {
        throw new BadInputException(link.place() + ": there is no label '" + child + "'");
      }
      addIfNew(child, link.place());
      String other = parents.put(child, parent);
      if (other != null && !other.equals(parent)) {
        throw new BadInputException(
            "%s: '%s' is under both '%s' and '%s'".formatted(link.place(), child, other, parent));
      }
    }
    labels.replaceAll(label -> label.withParent(parents.get(label.name())));
    return this;
  }

  /** Returns the library's complaint about these labels, with the place of the label it names. */
  public BadInputException locate(BadLabelException complaint) {
    List<String> at =
        complaint.inCycle() && hierarchy != null
            ? List.of(hierarchy.toString())
            : places.get(complaint.label());
    return at == null
        ? complaint
        : new BadInputException(
            String.join(" and ", at) + ": " + complaint.getMessage(), complaint);
  }

  void add(
      String name,
      List<String> descriptions,
      List<String> examples,
      @Nullable String threshold,
      @Nullable String parent,
      String place) {
    if (Row.strip(name).isEmpty()) {
      throw new BadInputException(place + ": the label has no name");
    } else if (labels.size() == Classifier.MOST_LABELS) {
      throw new BadInputException(place + ": more than the limit of " + labels.size() + " labels");
    }
    boolean hasThreshold = threshold != null && !threshold.isBlank();
    Label label =
        new Label(
            Row.strip(name),
            descriptions.stream().map(Row::strip).toList(),
            examples.stream().map(Row::strip).toList(),
            hasThreshold ? Row.number(String.valueOf(threshold), place, "threshold") : null,
            parent == null || parent.isBlank() ? null : Row.strip(parent));
    labels.add(label);
    List<String> at = places.computeIfAbsent(label.name(), n -> new ArrayList<>());
    if (at.size() < 2 && !at.contains(place)) {
      at.add(place);
    }
  }

  private void addIfNew(String name, String place) {
    if (!places.containsKey(name)) {
      add(name, List.of(), List.of(), null, null, place);
    }
  }

  private LabelSet add(Source source) {
    int before = labels.size();
    try {
      if (LabelTree.suits(source)) {
        LabelTree.read(source, this);
      } else {
        LabelTable.read(source, this);
      }
    } catch (IOException e) {
      throw new BadInputException(source.place() + ": " + Source.cause(e), e);
    }
    if (labels.size() == before) {
      throw new BadInputException(source.name() + ": has no labels");
    }
    return this;
  }
}
