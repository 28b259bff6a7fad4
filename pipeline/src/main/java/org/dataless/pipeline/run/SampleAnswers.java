package org.dataless.pipeline.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.survey.TextKey;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.AnswerKey;
import org.dataless.pipeline.input.Document;
import org.jspecify.annotations.Nullable;

/**
 * The right answers for a random sample of a corpus, once nothing in their file speaks against
 * that.
 */
public final class SampleAnswers {
  /** The share of rows that may be left empty before the last answer. */
  private static final double MOST_SKIPPED = 0.05;

  final String name;
  final List<String> texts = new ArrayList<>();
  final List<List<String>> answers = new ArrayList<>();

  /**
   * Takes the rows of a file of answers, which messages call by {@code name}.
   *
   * @throws BadInputException if they were chosen for their doubt, are answered only here and
   *     there, or were learnt from
   */
  public SampleAnswers(String name, List<Document> rows, Classifier classifier) {
    this.name = name;
    AnswerKey key = new AnswerKey(classifier.labels());
    int reached = 0;
    for (int i = 0; i < rows.size(); i++) {
      Document row = rows.get(i);
      if (row.columns().containsKey(ReviewRun.RUNNER_UP)
          && row.columns().containsKey(ReviewRun.REASON)
          && !row.column(ReviewRun.REASON).strip().equals(ReviewRun.RANDOM)) {
        throw new BadInputException(
            row.place()
                + ": this row was chosen for being doubtful, so the sheet is no random sample, and would bias the shares. 'dataless review --random' draws one");
      }
      if (row.labels() != null) {
        reached = i + 1;
        texts.add(row.text());
        answers.add(resolve(key, row.labels(), classifier.other(), row.place()));
      }
    }
    if (texts.isEmpty()) {
      throw new BadInputException(
          name
              + ": has no answers. Fill in its column 'answer', or name theirs with --label-field");
    } else if (reached - texts.size() > MOST_SKIPPED * reached) {
      throw new BadInputException(
          "%s: %s of its first %s rows have no answer, so the others are no random sample. Answer every row from the top, also where our label is right"
              .formatted(name, reached - texts.size(), reached));
    }
    Set<Long> examples =
        classifier.labels().stream()
            .flatMap(label -> label.examples().stream())
            .map(TextKey::of)
            .collect(Collectors.toSet());
    if (2 * texts.stream().map(TextKey::of).filter(examples::contains).count() > texts.size()) {
      throw new BadInputException(
          name
              + ": its texts are also the examples, on which the classifier is better than on the rest. Use them as one or the other");
    }
  }

  private static List<String> resolve(
      AnswerKey key, List<String> given, @Nullable String other, String place) {
    List<String> right = new ArrayList<>();
    for (String answer : key.resolve(given)) {
      boolean none =
          answer.equalsIgnoreCase(other) || (!key.knows(answer) && AnswerKey.saysNoneFits(answer));
      if (!none && !key.knows(answer)) {
        throw new BadInputException(
            "%s: there is no label '%s'. Write 'none' where no label fits"
                .formatted(place, answer));
      } else if (!none) {
        right.add(answer);
      }
    }
    return right.isEmpty() && other != null ? List.of(other) : right;
  }
}
