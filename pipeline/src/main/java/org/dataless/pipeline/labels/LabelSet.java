package org.dataless.pipeline.labels;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.dataless.classifier.BadLabelException;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.formats.InputFile;
import org.dataless.formats.table.TableOptions;
import org.dataless.formats.yaml.RasaRecords;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.AnswerKey;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.input.ReadingSummary;
import org.jspecify.annotations.Nullable;

/**
 * Labels gathered from files and options, each with the place that it came from. Where a method
 * takes a file's content, the name beside it hints at the format and stands in messages.
 */
public final class LabelSet {
  private final TableOptions options;
  private final List<Label> labels = new ArrayList<>();
  private final List<String> outOfScope = new ArrayList<>();
  private final List<String> unanswered = new ArrayList<>();
  private final List<String> summaries = new ArrayList<>();
  private final Map<String, List<String>> places = new HashMap<>();
  private @Nullable String hierarchy;
  private @Nullable String other;

  /** Creates an empty set, whose files must leave no doubt about their layout. */
  public LabelSet() {
    this(TableOptions.NONE);
  }

  /** Creates an empty set. The options apply to those of its files that leave a doubt. */
  public LabelSet(TableOptions options) {
    this.options = options;
  }

  /** Returns the labels of a table, or of a YAML or JSON file. */
  public static List<Label> read(Path file) {
    return new LabelSet().addFile(file).labels();
  }

  /** Returns the labels, in the order given. */
  public List<Label> labels() {
    return List.copyOf(labels);
  }

  /** Returns the examples that have no label. */
  public List<String> outOfScope() {
    return List.copyOf(outOfScope);
  }

  /** Returns the texts of review sheets whose answer was left empty. */
  public List<String> unanswered() {
    return List.copyOf(unanswered);
  }

  /** Returns a line for each file that says what was read, and which columns were ignored. */
  public List<String> summaries() {
    return List.copyOf(summaries);
  }

  /** Sets the name by which examples that are added from now on say that no label fits. */
  public LabelSet other(@Nullable String name) {
    other = name;
    return this;
  }

  /** Adds a label, which messages find at {@code place}. */
  public LabelSet addLabel(Label label, String place) {
    if (labels.size() == Classifier.MOST_LABELS) {
      throw new BadInputException(place + ": more than the limit of " + labels.size() + " labels");
    }
    labels.add(label);
    List<String> at = places.computeIfAbsent(label.name(), n -> new ArrayList<>());
    if (at.size() < 2 && !at.contains(place)) {
      at.add(place);
    }
    return this;
  }

  /** Adds a label written as {@code NAME} or {@code NAME=DESCRIPTION}. */
  public LabelSet addOption(String option) {
    String[] parts = option.split("=", 2);
    new LabelEntry("--label")
        .add(LabelField.NAME, parts[0])
        .add(LabelField.DESCRIPTION, parts.length > 1 ? parts[1] : "")
        .addTo(this);
    return this;
  }

  /** Adds the labels of a table, or of a YAML or JSON file. */
  public LabelSet addFile(Path file) {
    return add(InputFile.open(file));
  }

  /** Adds the labels of a label file's text. */
  public LabelSet addContent(String content, String name) {
    return addContent(content.getBytes(UTF_8), name);
  }

  /** Adds the labels of a label file's content. */
  public LabelSet addContent(byte[] content, String name) {
    return add(InputFile.of(name, new ByteArrayInputStream(content)));
  }

  /** Gives the labels the texts of a corpus as examples. With no labels yet, it defines them. */
  public LabelSet addExamples(Path file) {
    return addExamples(file, FieldChoice.OBVIOUS);
  }

  /** Adds examples, from the fields that were named for the run as far as the file has them. */
  public LabelSet addExamples(Path file, FieldChoice fields) {
    return addExamples(
        choice -> Corpus.of(file, options.forFileOf("examples"), choice), file.toString(), fields);
  }

  /** Adds the examples in a file's content. */
  public LabelSet addExamples(byte[] content, String name, FieldChoice fields) {
    return addExamples(
        choice -> Corpus.of(name, content, options.forFileOf("examples"), choice), name, fields);
  }

  /** Adds documents as examples. Messages call them all by {@code name}. */
  public LabelSet addExamples(List<Document> examples, String name) {
    ExampleFile file = new ExampleFile(labels, other);
    file.add(examples, false, name);
    return addExamples(file, name);
  }

  private LabelSet addExamples(
      Function<FieldChoice, Corpus> opener, String name, FieldChoice fields) {
    ExampleFile file = new ExampleFile(labels, other);
    file.read(opener, fields);
    summaries.add(file.summary());
    return addExamples(file, name);
  }

  private LabelSet addExamples(ExampleFile file, String name) {
    if (file.examples.isEmpty()
        && ((file.outOfScope.isEmpty() && file.unanswered.isEmpty()) || labels.isEmpty())) {
      throw new BadInputException(name + ": has no examples");
    }
    file.examples.keySet().forEach(label -> addIfNew(label, file.places.getOrDefault(label, name)));
    labels.replaceAll(
        label -> {
          List<String> all = new ArrayList<>(label.examples());
          all.addAll(file.examples.getOrDefault(label.name(), List.of()));
          return label.withExamples(all);
        });
    outOfScope.addAll(file.outOfScope);
    unanswered.addAll(file.unanswered);
    return this;
  }

  /** Puts labels under the parents that a file gives. A parent that is no label becomes one. */
  public LabelSet addHierarchy(Path file) {
    return addHierarchy(InputFile.open(file));
  }

  /** Adds the hierarchy in a file's content. */
  public LabelSet addHierarchy(byte[] content, String name) {
    return addHierarchy(InputFile.of(name, new ByteArrayInputStream(content)));
  }

  private LabelSet addHierarchy(InputFile file) {
    hierarchy = file.name();
    try (file) {
      HierarchyFile read = HierarchyFile.read(file, options.forFileOf("hierarchy"));
      link(read.links());
      note(read.links().size(), "link", file, read.layout());
    } catch (IOException e) {
      throw file.refuse(e);
    }
    return this;
  }

  /** Returns the library's complaint about these labels, with the place of the label it names. */
  public BadInputException locate(BadLabelException complaint) {
    List<String> at =
        complaint.inCycle() && hierarchy != null
            ? List.of(hierarchy)
            : places.get(complaint.label());
    return at == null
        ? complaint
        : new BadInputException(
            String.join(" and ", at) + ": " + complaint.getMessage(), complaint);
  }

  private void link(List<HierarchyFile.Link> links) {
    boolean defines = labels.isEmpty();
    AnswerKey key = new AnswerKey(labels);
    Map<String, String> parents = new HashMap<>();
    for (Label label : labels) {
      if (label.parent() != null) {
        parents.put(label.name(), label.parent());
      }
    }
    // Of a name that is no label yet, the first spelling counts.
    Map<String, String> added = new HashMap<>();
    UnaryOperator<String> spelling =
        name ->
            key.knows(key.spelling(name))
                ? key.spelling(name)
                : added.computeIfAbsent(AnswerKey.fold(name), folded -> name);
    links.forEach(link -> addIfNew(spelling.apply(link.parent()), link.place()));
    for (HierarchyFile.Link link : links) {
      String child = spelling.apply(link.child());
      String parent = spelling.apply(link.parent());
      if (!places.containsKey(child) && !defines) {
        throw new BadInputException(link.place() + ": there is no label '" + child + "'");
      }
      addIfNew(child, link.place());
      String rival = parents.put(child, parent);
      if (rival != null && !rival.equals(parent)) {
        throw new BadInputException(
            "%s: '%s' is under both '%s' and '%s'".formatted(link.place(), child, rival, parent));
      }
    }
    labels.replaceAll(label -> label.withParent(parents.get(label.name())));
  }

  private void addIfNew(String name, String place) {
    if (!places.containsKey(name)) {
      addLabel(Label.of(name), place);
    }
  }

  private LabelSet add(InputFile file) {
    int before = labels.size();
    try (file) {
      if (RasaRecords.opens(file)) {
        return addExamples(file.readAll().getBytes(UTF_8), file.name(), FieldChoice.OBVIOUS);
      }
      String layout =
          TreeFile.suits(file)
              ? new LabelTree(file, this).read()
              : new LabelTable(file, options.forFileOf("labels")).read(this);
      note(labels.size() - before, "label", file, layout);
    } catch (IOException e) {
      throw file.refuse(e);
    }
    if (labels.size() == before) {
      throw file.refuse(0, "has no labels");
    }
    return this;
  }

  private void note(int count, String noun, InputFile file, String layout) {
    summaries.add("Read " + ReadingSummary.count(count, noun) + " from " + file.name() + layout);
  }
}
