package org.dataless.pipeline.run;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.survey.Share;
import org.dataless.classifier.survey.ShareEstimator;
import org.dataless.classifier.survey.TextKey;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.AnswerKey;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Grid;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.output.Result;
import org.jspecify.annotations.Nullable;

/** Counts a corpus's labels, and corrects their shares by the answers for a random sample. */
public final class ShareRun {
  private static final String NO_LABEL = "(no label)";

  private ShareRun() {}

  /** Runs, and publishes the table. Without a {@code sample} it has the raw counts. */
  public static BadRecords run(
      Classifier classifier, @Nullable SampleAnswers sample, CorpusPass pass, Output out)
      throws IOException {
    BadRecords bad = new BadRecords();
    ShareEstimator estimator = new ShareEstimator(classifier);
    Set<Long> unseen =
        sample == null
            ? new HashSet<>()
            : sample.texts.stream().map(TextKey::of).collect(Collectors.toCollection(HashSet::new));
    int distinct = unseen.size();
    pass.classify(
        "Classifying",
        classifier,
        false,
        results ->
            () -> {
              for (Result result : results) {
                bad.count(result.document().failure());
                if (result.document().failure() == null) {
                  estimator.add(result.prediction());
                  if (!unseen.isEmpty()) {
                    unseen.remove(TextKey.of(result.text()));
                  }
                }
              }
            });
    if (sample == null) {
      pass.listener()
          .message(
              "These are raw counts, with the classifier's bias and no interval. To correct them, fill in a sheet from 'dataless review --random' and give it as --answers.");
    } else if (2 * unseen.size() > distinct) {
      throw new BadInputException(
          "%s: %s of its texts are not in the input, so it is no sample of it"
              .formatted(sample.name, unseen.size()));
    } else {
      List<Prediction> predictions = classifier.classify(sample.texts);
      IntStream.range(0, predictions.size())
          .forEach(i -> estimator.answer(predictions.get(i), sample.answers.get(i)));
      pass.listener()
          .message(
              "Correcting by %s, taken as a simple random sample. Intervals are 95%%."
                  .formatted(Numbers.count(estimator.answers(), "answer")));
    }
    write(estimator.shares(), out);
    out.publish();
    return bad;
  }

  /**
   * Counts the predictions for a corpus in memory. An item of {@code answers} is a text's right
   * labels, or null if it is not in the random sample.
   */
  public static ShareEstimator estimate(
      Classifier classifier,
      Iterator<Prediction> predictions,
      List<@Nullable List<String>> answers) {
    AnswerKey key = AnswerKey.of(classifier);
    ShareEstimator estimator = new ShareEstimator(classifier);
    for (int i = 0; i < answers.size(); i++) {
      Prediction prediction = predictions.next();
      estimator.add(prediction);
      List<String> given = answers.get(i);
      if (given != null) {
        List<String> right = key.resolve(given);
        if (!right.stream().allMatch(key::knows)) {
          throw new BadInputException("'answers[%s]' names no label: %s".formatted(i, right));
        }
        estimator.answer(prediction, right);
      }
    }
    return estimator;
  }

  /** Writes one share's fields. */
  public static void json(JsonGenerator json, Share share) throws IOException {
    for (Map.Entry<String, @Nullable Object> field : fields(share).entrySet()) {
      json.writeObjectField(field.getKey(), field.getValue());
    }
  }

  private static Map<String, @Nullable Object> fields(Share share) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("label", share.label());
    fields.put("share", share.share());
    if (share.low() != null) {
      fields.put("low", share.low());
      fields.put("high", share.high());
      fields.put("raw_share", share.rawShare());
    }
    fields.put("count", share.count());
    return fields;
  }

  private static void write(List<Share> shares, Output out) {
    if (out.format().isJson()) {
      out.objects(ShareRun::json).prepare(shares).run();
    } else if (!shares.isEmpty()) {
      List<List<?>> rows = new ArrayList<>(List.of(List.copyOf(fields(shares.get(0)).keySet())));
      shares.forEach(
          share ->
              rows.add(
                  fields(share).values().stream()
                      .map(cell -> cell == null ? NO_LABEL : cell)
                      .toList()));
      if (out.format() == Format.TABLE) {
        out.write(
            Grid.of(
                rows.stream()
                    .map(
                        row ->
                            row.stream()
                                .map(
                                    cell ->
                                        cell instanceof Double part
                                            ? Numbers.percent(part)
                                            : String.valueOf(cell))
                                .toList())
                    .toList(),
                1));
      } else {
        out.writeTable(rows);
      }
    }
  }
}
