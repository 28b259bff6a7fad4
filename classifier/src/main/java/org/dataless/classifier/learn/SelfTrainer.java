package org.dataless.classifier.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.decision.Reliability;
import org.dataless.classifier.decision.Signals;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.kernel.Kernels;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/**
 * Learns from a corpus without answers: label it, fit a {@link SelfTrainingRound} to each label's
 * most confident texts, and repeat with a growing share of them.
 *
 * <p>Left alone, that splits a large class among its neighbours, and finds patterns in a handful of
 * texts. So the less even the first labelling is, and the fewer texts a label has, the more the
 * first scores and the labels' sizes count.
 */
public final class SelfTrainer {
  private static final int FEWEST_TEXTS = 100;
  private static final int FEWEST_PER_LABEL = 5;
  private static final int ROUNDS = 10;
  private static final int ROUNDS_TO_FIND_STRANGERS = 6;

  /** A class of strangers has no description, so its first score is this share of a usual best. */
  private static final double STRANGER_SCORE = 0.7;

  private static final double FIRST_SHARE = 0.3;
  private static final double LAST_SHARE = 1;

  // The anchor is the weight of the first scores, where what was learnt has 1. It grows with the
  // skew of the first labelling, with the scarcity of texts, and most of all with both together.
  private static final double LEAST_ANCHOR = 0.12;
  private static final double ANCHOR_PER_SKEW = 10;
  private static final double ANCHOR_PER_BOTH = 100;

  /** The texts a label at which scarcity is 1. */
  private static final double ANCHOR_TEXTS = 25;

  // The weight of the logarithm of a label's size.
  private static final double PRIOR_PER_SKEW = 6;
  private static final double LARGEST_PRIOR = 2;

  /** The unevenness that a method's own mistakes cause on classes of equal size. */
  private static final double USUAL_SKEW = 0.05;

  /** In texts of this many distinct words, words and vectors count alike. */
  private static final double BALANCED_LENGTH = 28;

  /** The deviation of a text's final scores, which is about that of {@code blend}. */
  private static final float FINAL_SPREAD = 0.12f;

  private final TrainingCorpus corpus;
  private final int labels;
  private final int threads;

  private final double skew;
  private final float baseWeight;
  private final float wordShare;
  private final float strangerPrior;

  /** The labels, and after them any classes of strangers. */
  private int columns;

  private List<float[]> scores;
  private float vectorWeight;
  private float wordWeight;
  private float[] priors;

  /** The share of the texts that their vectors and their words give the same label. */
  private float agreement;

  private SelfTrainer(TrainingCorpus corpus, int labels, int threads) {
    this.corpus = corpus;
    this.labels = labels;
    columns = labels;
    this.threads = threads;
    scores = corpus.scores;
    priors = new float[columns];
    double distinct = corpus.postings.stream().mapToDouble(SparseVector::size).sum();
    wordShare = (float) Math.min(3, distinct / corpus.size() / BALANCED_LENGTH);
    double entropy = 0;
    for (int size : sizes()) {
      double share = (double) size / corpus.size();
      entropy -= size == 0 ? 0 : share * StrictMath.log(share);
    }
    skew = Math.max(0, 1 - entropy / StrictMath.log(columns) - USUAL_SKEW);
    double scarcity = ANCHOR_TEXTS * columns / corpus.size();
    double anchor = LEAST_ANCHOR + scarcity + skew * (ANCHOR_PER_SKEW + ANCHOR_PER_BOTH * scarcity);
    baseWeight = (float) anchor * inverseSpread(corpus.scores);
    strangerPrior = (float) (baseWeight * STRANGER_SCORE * corpus.usualBestScore());
  }

  /**
   * Returns what distinct texts teach on top of {@code base}, or null if they are too few.
   *
   * @param strangers whether to look for classes that no label describes
   */
  public static @Nullable LinearModel train(
      ModelFiles model,
      TextAnalyzer analyzer,
      BatchScorer base,
      int columns,
      boolean strangers,
      List<String> texts,
      int threads) {
    TrainingCorpus corpus = new TrainingCorpus(model, analyzer, base, texts, threads);
    if (columns < 2 || corpus.size() < Math.max(FEWEST_TEXTS, FEWEST_PER_LABEL * columns)) {
      return null;
    }
    SelfTrainer trainer = new SelfTrainer(corpus, columns, threads);
    if (strangers) {
      trainer.addStrangers();
    }
    SelfTrainingRound round = trainer.learnInRounds(ROUNDS);
    return trainer.toModel(round, LearntWords.of(corpus, round, trainer.columns));
  }

  private SelfTrainingRound learnInRounds(int rounds) {
    SelfTrainingRound round = learn(trusted(FIRST_SHARE));
    for (int done = 1; done < rounds; done++) {
      round = learn(trusted(FIRST_SHARE + (LAST_SHARE - FIRST_SHARE) * done / (rounds - 1)));
    }
    return round;
  }

  /** Adds a column for each class of {@link Strangers}. Without any, training starts afresh. */
  private void addStrangers() {
    learnInRounds(ROUNDS_TO_FIND_STRANGERS);
    int candidates = Strangers.candidates(corpus.size(), labels);
    int[] seeds = Strangers.seed(corpus, classes(), labels, candidates, threads);
    columns = labels + candidates;
    scores = byBothViews(new SelfTrainingRound(corpus, seeds, columns));
    learnInRounds(ROUNDS_TO_FIND_STRANGERS);
    int[] classes = classes();
    int[] found =
        Strangers.among(corpus, classes, new SelfTrainingRound(corpus, classes, columns), labels);
    columns = labels + found.length;
    scores =
        found.length == 0 ? corpus.scores : scores.stream().map(row -> keep(row, found)).toList();
  }

  private float[] keep(float[] row, int[] candidates) {
    float[] kept = Arrays.copyOf(row, columns);
    for (int i = 0; i < candidates.length; i++) {
      kept[labels + i] = row[candidates[i]];
    }
    return kept;
  }

  /** Returns each text's scores by its vector and its words together, at a deviation of 1. */
  private List<float[]> byBothViews(SelfTrainingRound round) {
    List<float[]> byVector = Workers.map(corpus.size(), 256, threads, round::byVector);
    List<float[]> byWords = round.byWords();
    agreement =
        (float)
                IntStream.range(0, corpus.size())
                    .filter(text -> best(byVector.get(text)) == best(byWords.get(text)))
                    .count()
            / corpus.size();
    vectorWeight = inverseSpread(byVector);
    wordWeight = wordShare * inverseSpread(byWords);
    for (int text = 0; text < corpus.size(); text++) {
      Vectors.scale(byVector.get(text), vectorWeight);
      Vectors.add(byVector.get(text), wordWeight, byWords.get(text));
    }
    float scale = inverseSpread(byVector);
    vectorWeight *= scale;
    wordWeight *= scale;
    byVector.forEach(row -> Vectors.scale(row, scale));
    return byVector;
  }

  private SelfTrainingRound learn(int[] trusted) {
    SelfTrainingRound round = new SelfTrainingRound(corpus, trusted, columns);
    int[] sizes = sizes();
    priors = new float[columns];
    for (int column = 0; column < columns; column++) {
      double ratio = (sizes[column] + 1.0) * columns / corpus.size() + 0.02;
      priors[column] =
          (float) (Math.min(LARGEST_PRIOR, PRIOR_PER_SKEW * skew) * StrictMath.log(ratio));
      priors[column] += column < labels ? 0 : strangerPrior;
    }
    scores = byBothViews(round);
    for (int text = 0; text < corpus.size(); text++) {
      Kernels.BEST.addScaled(scores.get(text), 0, baseWeight, corpus.scores.get(text), 0, labels);
      Vectors.add(scores.get(text), 1, priors);
    }
    return round;
  }

  /** Returns each text's best label if it is in that label's {@code share} by margin, or -1. */
  private int[] trusted(double share) {
    TopK[] members = new TopK[columns];
    Arrays.setAll(members, column -> new TopK());
    for (int text = 0; text < corpus.size(); text++) {
      float[] row = scores.get(text);
      int best = best(row);
      float margin = row[best] - runnerUp(row, best);
      if (margin > 0) {
        members[best].add(text, margin);
      }
    }
    int[] trusted = new int[corpus.size()];
    Arrays.fill(trusted, -1);
    for (int column = 0; column < columns; column++) {
      for (int text : members[column].keep((int) Math.ceil(share * members[column].size())).ids()) {
        trusted[text] = column;
      }
    }
    return trusted;
  }

  private int[] classes() {
    return scores.stream().mapToInt(SelfTrainer::best).toArray();
  }

  private int[] sizes() {
    int[] sizes = new int[columns];
    scores.forEach(row -> sizes[best(row)]++);
    return sizes;
  }

  private static int best(float[] row) {
    return Vectors.indexOfMax(row, row.length);
  }

  /** Returns the highest score but one column's. */
  private static float runnerUp(float[] row, int best) {
    float[] rest = row.clone();
    rest[best] = Float.NEGATIVE_INFINITY;
    return rest[best(rest)];
  }

  /** Returns one over the deviation of scores from their own text's mean, or 0. */
  private static float inverseSpread(List<float[]> rows) {
    double variance = 0;
    for (float[] row : rows) {
      double sum = 0;
      double squares = 0;
      for (double value : row) {
        sum += value;
        squares += value * value;
      }
      variance += (squares - sum * sum / row.length) / row.length / rows.size();
    }
    return variance > 1e-30 ? (float) (1 / Math.sqrt(variance)) : 0;
  }

  private LinearModel toModel(SelfTrainingRound round, List<List<String>> words) {
    float scale = FINAL_SPREAD * inverseSpread(scores);
    List<float[]> directions = new ArrayList<>();
    float[] offsets = new float[columns];
    for (int column = 0; column < columns; column++) {
      float[] centroid = round.centroids.get(column).clone();
      Vectors.normalize(centroid);
      float[] direction = corpus.whitener.pullBack(centroid);
      Vectors.scale(direction, scale * vectorWeight);
      directions.add(direction);
      offsets[column] = scale * priors[column] - Vectors.dot(direction, corpus.mean);
    }
    LabelWeights[] features = new LabelWeights[corpus.postings.size()];
    Arrays.setAll(
        features,
        id ->
            round
                .masses(id)
                .map((column, mass) -> scale * wordWeight * round.logOdds(id, column, mass)));
    return new LinearModel(
        scale * baseWeight,
        offsets,
        directions,
        corpus.vocabulary,
        features,
        words,
        reliability(scale));
  }

  private Reliability reliability(float scale) {
    double margins = 0;
    double bests = 0;
    for (float[] row : scores) {
      int best = best(row);
      bests += scale * row[best];
      margins += Signals.margin(scale * row[best], scale * runnerUp(row, best));
    }
    return new Reliability(
        agreement, (float) margins / corpus.size(), (float) bests / corpus.size());
  }
}
