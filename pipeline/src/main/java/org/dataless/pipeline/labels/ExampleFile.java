package org.dataless.pipeline.labels;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dataless.classifier.Label;
import org.dataless.formats.record.CellText;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.AnswerKey;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.input.ReadingSummary;
import org.jspecify.annotations.Nullable;

/** The texts of a corpus, sorted by the labels of which they are examples. */
final class ExampleFile {

  /** Each label's examples, by the label's name. */
  final Map<String, List<String>> examples = new LinkedHashMap<>();

  /** Where each label is first named. */
  final Map<String, String> places = new HashMap<>();

  final List<String> outOfScope = new ArrayList<>();

  /** The texts of a review sheet whose answer was left empty. */
  final List<String> unanswered = new ArrayList<>();

  private AnswerKey key;
  private final boolean defines;
  private final @Nullable String other;
  private final Map<String, String> spellings = new HashMap<>();
  private String summary = "";

  /** With no {@code labels}, the file defines them. {@code other} is the name for none of them. */
  ExampleFile(List<Label> labels, @Nullable String other) {
    key = new AnswerKey(labels);
    defines = labels.isEmpty();
    this.other = other;
  }

  /** Reads the examples. */
  void read(Function<FieldChoice, Corpus> opener, FieldChoice run) {
    Corpus.readBeside(
        opener,
        run,
        (corpus, documents) -> {
          add(documents, corpus.hasCorrections(), corpus.summary("example"));
          return documents;
        });
  }

  /** Says in a line what was read. */
  String summary() {
    return summary;
  }

  /** Sorts documents. With {@code corrections}, one that has no answer is skipped. */
  void add(List<Document> documents, boolean corrections, @Nullable String source) {
    if (!corrections) {
      refuseBlocks(documents);
    }
    key = defines ? new AnswerKey(namesWithCommas(documents)) : key;
    for (Document example : documents) {
      String text = CellText.strip(example.text());
      if (example.labels() == null && !corrections) {
        throw new BadInputException(
            example.place() + ": an example needs a field 'labels', or one named by --label-field");
      } else if (example.labels() == null) {
        unanswered.add(text);
        continue;
      }
      List<String> names = new ArrayList<>(key.resolve(example.labels()));
      names.removeIf(name -> meansNone(name, corrections));
      if (names.isEmpty() && !text.isEmpty()) {
        outOfScope.add(text);
      }
      names.stream()
          .map(name -> label(name, example.place()))
          .distinct()
          .forEach(name -> examples.computeIfAbsent(name, n -> new ArrayList<>()).add(text));
    }
    examples.forEach(
        (name, texts) -> {
          if (defines && texts.stream().allMatch(String::isEmpty)) {
            throw new BadInputException(
                "%s: '%s' has no example. Give it a text, or remove the row"
                    .formatted(places.get(name), name));
          }
        });
    summary =
        source
            + (outOfScope.isEmpty() ? "" : "; " + outOfScope.size() + " of no label")
            + (unanswered.isEmpty()
                ? ""
                : "; skipped " + ReadingSummary.count(unanswered.size(), "empty answer"));
  }

  /**
   * A spreadsheet with merged cells names a label only beside its first example. The others would
   * be taught as fitting no label.
   */
  private static void refuseBlocks(List<Document> documents) {
    Set<String> named = new HashSet<>();
    List<Document> gaps = new ArrayList<>();
    String above = "";
    for (Document example : documents) {
      String answer = String.join(",", answers(example));
      if (answer.isBlank() ? named.isEmpty() : !named.add(answer)) {
        return;
      } else if (answer.isBlank() && !above.isBlank()) {
        gaps.add(example);
      }
      above = answer;
    }
    if (gaps.size() > 1) {
      throw new BadInputException(
          gaps.get(0).place()
              + ": cannot tell whether this text has the label above it, or none. Repeat the label"
              + " on each row, or put the texts that fit no label last");
    }
  }

  /** Returns the answers, such as "Arts, culture", whose parts never occur in another. */
  private static List<Label> namesWithCommas(List<Document> documents) {
    List<String> all =
        documents.stream()
            .flatMap(d -> answers(d).stream())
            .map(CellText::strip)
            .distinct()
            .toList();
    AnswerKey lists = new AnswerKey(List.of());
    Map<String, Long> uses =
        all.stream()
            .flatMap(answer -> lists.resolve(List.of(answer)).stream())
            .collect(Collectors.groupingBy(AnswerKey::fold, Collectors.counting()));
    return all.stream()
        .filter(answer -> answer.matches("[^\\[;|]*, [^;|]*"))
        .filter(
            answer ->
                lists.resolve(List.of(answer)).stream()
                    .allMatch(part -> uses.getOrDefault(AnswerKey.fold(part), 0L) == 1))
        .map(Label::of)
        .toList();
  }

  private static List<String> answers(Document example) {
    return Objects.requireNonNullElse(example.labels(), List.of());
  }

  private boolean meansNone(String name, boolean corrections) {
    return !key.knows(name)
        && (name.equalsIgnoreCase(other) || (corrections && AnswerKey.saysNoneFits(name)));
  }

  /** The first spelling of a new label counts, but a data frame's 1.0 is the label 1. */
  private String label(String name, String place) {
    if (!defines && !key.knows(name)) {
      throw new BadInputException(place + ": there is no label '" + name + "'");
    }
    String folded = AnswerKey.fold(name);
    String label =
        defines ? spellings.computeIfAbsent(folded, f -> CellText.isInteger(f) ? f : name) : name;
    places.putIfAbsent(label, place);
    return label;
  }
}
