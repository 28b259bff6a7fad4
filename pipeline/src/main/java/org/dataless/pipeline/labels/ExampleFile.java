package org.dataless.pipeline.labels;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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

  private final AnswerKey key;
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
    summary =
        source
            + (outOfScope.isEmpty() ? "" : "; " + outOfScope.size() + " of no label")
            + (unanswered.isEmpty()
                ? ""
                : "; skipped " + ReadingSummary.count(unanswered.size(), "empty answer"));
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
