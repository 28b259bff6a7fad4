package org.dataless.pipeline.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.survey.Review;
import org.dataless.formats.record.Column;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Output;
import org.jspecify.annotations.Nullable;

/**
 * Writes a sheet of rows for a person to label, which {@code --examples} and {@link ShareRun} read.
 */
public final class ReviewRun {
  /** The column that says why a row was chosen. */
  static final String REASON = "reason";

  /** That of every row of a random sample. */
  static final String RANDOM = "random sample";

  /** The column that tells a review sheet from other results. */
  static final String RUNNER_UP = "runner_up";

  /** A cell of a spreadsheet holds 32,767 characters, and nobody reads as many. */
  private static final int LONGEST_TEXT = 20_000;

  private record Row(String id, String text) {
    static Row of(Document document) {
      String text = document.text();
      int end = Math.min(text.length(), LONGEST_TEXT);
      return new Row(
          document.id(),
          text.substring(
              0, end > 0 && Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end));
    }
  }

  private ReviewRun() {}

  /** Returns how many rows to ask about when the user does not say. */
  public static int usualCount(boolean random) {
    return random ? 200 : 50;
  }

  /** Returns whether a file is a sheet that somebody has begun to fill in. */
  public static boolean holdsAnswers(Path file) {
    try {
      return Corpus.readAll(file, FieldChoice.OBVIOUS).stream()
          .anyMatch(row -> !row.column("answer").isBlank());
    } catch (BadInputException noSheet) {
      return false;
    }
  }

  /** Writes the rows that would teach the classifier most. */
  public static BadRecords mostUseful(Review review, int count, CorpusPass pass, Output out)
      throws IOException {
    BadRecords bad = new BadRecords();
    List<Row> rows = pass.draw(Review.MOST_TEXTS, 1, bad, Row::of).items();
    write(rows, review.choose(rows.stream().map(Row::text).toList(), count), pass, out);
    return bad;
  }

  /** Writes a simple random sample in random order, so that its first rows are one too. */
  public static BadRecords random(
      Classifier classifier, int count, long seed, CorpusPass pass, Output out) throws IOException {
    if (count < 1 || count > Review.MOST_TEXTS) {
      throw new BadInputException(
          "The number of rows must be from 1 to %s, not %s".formatted(Review.MOST_TEXTS, count));
    }
    BadRecords bad = new BadRecords();
    List<Row> rows = new ArrayList<>(pass.draw(count, seed, bad, Row::of).items());
    Collections.shuffle(rows, new Random(seed));
    List<Prediction> predictions = classifier.classify(rows.stream().map(Row::text).toList());
    write(
        rows,
        IntStream.range(0, rows.size())
            .mapToObj(i -> new Review.Item(i, predictions.get(i), RANDOM))
            .toList(),
        pass,
        out);
    return bad;
  }

  private static void write(List<Row> rows, List<Review.Item> items, CorpusPass pass, Output out)
      throws IOException {
    List<Column> columns =
        new ArrayList<>(Column.texts(List.of("id", "text", "label", RUNNER_UP, REASON, "answer")));
    columns.add(3, new Column("confidence", Column.Type.of(0.0)));
    List<List<@Nullable Object>> cells = new ArrayList<>();
    for (Review.Item item : items) {
      Row row = rows.get(item.index());
      Double confidence = item.prediction().confidence();
      cells.add(
          Arrays.<@Nullable Object>asList(
              row.id(),
              row.text(),
              item.prediction().label(),
              confidence == null ? null : Math.round(100 * confidence) / 100.0,
              item.runnerUp(),
              item.reason(),
              null));
    }
    out.rows(columns, pass.corpus().dialect()).prepare(cells).run();
    out.publish();
    pass.listener()
        .message(
            "Wrote %s. Put the right label in 'answer', also where ours is right, or 'none' if no label fits."
                .formatted(Numbers.count(items.size(), "row")));
  }
}
