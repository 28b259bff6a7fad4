package org.dataless.builder.run;

import java.math.BigDecimal;
import java.util.Locale;
import org.dataless.index.BadInputException;

/** A number that shapes a model. Its {@link #key} names its flag and its line in the manifest. */
public enum Setting {
  MAX_CONCEPTS(Stage.TERMS, 500_000, 2, 20_000_000, "Keep this many of the most useful articles."),
  MIN_WORDS(Stage.TERMS, 100, 0, 1_000_000, "An article with fewer words is a stub."),
  STUB_SHARE(Stage.TERMS, 0.1, 0, 1, "So is one under this share of the source's typical length."),
  TITLE_REPEATS(Stage.TERMS, 3, 0, 1000, "Count a title's words this many more times."),
  MIN_DF(Stage.TERMS, 3, 1, 1_000_000, "A term must occur in this many concepts."),
  CONCEPTS_PER_TERM(Stage.TERMS, 1000, 1, 20_000_000, "Keep a term's strongest concepts."),
  MAX_WORDS(Stage.WORDS, 500_000, 1, 20_000_000, "Keep vectors for the commonest words."),
  DIMENSION(Stage.TRAINING, 200, 1, 4096, "The length of a trained vector."),
  WINDOW(Stage.TRAINING, 5, 1, 100, "The most words of context on each side."),
  EPOCHS(Stage.TRAINING, 5, 1, 1000, "Passes over the text."),
  MIN_COUNT(Stage.TRAINING, 5, 1, 1_000_000_000, "Train only words that occur this often."),
  NEGATIVES(Stage.TRAINING, 5, 1, 100, "Negative samples for each prediction."),
  SAMPLE(Stage.TRAINING, 0.0001, 0, 1, "Thin out words above this frequency; 0 keeps all."),
  LEARNING_RATE(Stage.TRAINING, 0.05, 0.000001, 1, "The first learning rate."),
  SEED(Stage.TRAINING, 1, 0, Integer.MAX_VALUE, "The seed of training's random numbers."),
  MIN_NGRAM(Stage.SUBWORDS, 3, 1, 20, "fastText's shortest character n-gram."),
  MAX_NGRAM(Stage.SUBWORDS, 6, 1, 20, "fastText's longest character n-gram."),
  BUCKETS(
      Stage.SUBWORDS, 0, 0, 20_000_000, "fastText's n-gram rows; 0 is ten a word, up to 500,000.");

  /** The part of a build that a setting bears on. */
  public enum Stage {
    TERMS,
    WORDS,
    TRAINING,
    SUBWORDS
  }

  private final Stage stage;
  private final double standard;
  private final double least;
  private final double most;
  private final boolean whole;
  private final String description;

  Setting(Stage stage, Number standard, double least, double most, String description) {
    this.stage = stage;
    this.standard = standard.doubleValue();
    this.least = least;
    this.most = most;
    this.whole = standard instanceof Integer;
    this.description = description;
  }

  /** Returns the name in flags and manifests, such as "max-concepts". */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns one sentence for a user, with the default. */
  public String description() {
    return description + " Default: " + format(standard) + ".";
  }

  Stage stage() {
    return stage;
  }

  double standard() {
    return standard;
  }

  void check(double value) {
    if (!(value >= least && value <= most) || (whole && value != Math.rint(value))) {
      throw new BadInputException(
          "--%s must be a %snumber from %s to %s, not %s"
              .formatted(key(), whole ? "whole " : "", format(least), format(most), format(value)));
    }
  }

  static String format(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }
}
