package org.dataless.classifier.blend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.WordRescorer;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;
import org.jspecify.annotations.Nullable;

/**
 * Tagging asks whether a text mentions a label, and not what the text is about. So a label that
 * lists alternatives, as several descriptions or after a colon, scores by the text's one word that
 * is closest to one of them, unless the whole text says more. The mean of "born, marry, die" would
 * be close to none of the three.
 */
public final class Triggers implements WordRescorer {
  private static final Pattern SEPARATOR = Pattern.compile("[,;:\\n、，；：]");

  /** Ends a heading, as in "life: born, marry, die". A plain list is the keywords of one topic. */
  private static final Pattern HEADING = Pattern.compile(":(?!//)|：");

  /** Items of more words than this, on average, are the clauses of a paragraph. */
  private static final int LONGEST_ITEMS = 5;

  /** What is left of the whole text's score, which a text near the topic gets without a mention. */
  private static final float WHOLE_TEXT = 0.7f;

  /** A word counts in full from this multiple of an ordinary word's length. */
  private static final float FULL_LENGTH = 1.25f;

  /** How much of the mean over the listing labels is taken off each. */
  private static final float RIVALS = 0.5f;

  /** A long text mentions everything, so a trigger counts half at this many distinct words. */
  private static final float HALF_WEIGHT_WORDS = 100;

  private final ModelFiles model;

  private final float weight;
  private final float fullLength;

  /** The columns that list alternatives. */
  private final int[] columns;

  private final ColumnMatrix items;

  /** By item: its label's index in {@link #columns}. */
  private final int[] owners;

  private final EvidenceCache closeness;

  private Triggers(ModelFiles model, float weight, int[] columns, List<List<float[]>> lists) {
    this.model = model;

    this.weight = weight;
    this.columns = columns;
    fullLength = FULL_LENGTH * CloseWords.typicalNorm(model);
    items =
        new ColumnMatrix(lists.stream().flatMap(List::stream).toList(), model.words().dimension());
    owners =
        IntStream.range(0, lists.size())
            .flatMap(owner -> lists.get(owner).stream().mapToInt(item -> owner))
            .toArray();
    closeness = new EvidenceCache(model.words().size(), columns.length, this::closenessOf);
  }

  /** Returns the stage for each label's descriptions, or null if none lists alternatives. */
  public static @Nullable Triggers of(
      ModelFiles model, List<List<String>> labels, BlendWeights weights) {
    List<List<float[]>> lists = labels.stream().map(label -> alternatives(model, label)).toList();
    int[] columns = IntStream.range(0, lists.size()).filter(i -> lists.get(i).size() > 1).toArray();
    return columns.length == 0 || weights.triggers() == 0
        ? null
        : new Triggers(
            model,
            weights.triggers(),
            columns,
            Arrays.stream(columns).mapToObj(lists::get).toList());
  }

  /** Returns the vectors of a label's items, or none if it does not list alternatives. */
  private static List<float[]> alternatives(ModelFiles model, List<String> descriptions) {
    if (descriptions.size() < 2 && descriptions.stream().noneMatch(HEADING.asPredicate())) {
      return List.of();
    }
    List<float[]> vectors = new ArrayList<>();
    int words = 0;
    for (String item : SEPARATOR.split(String.join("\n", descriptions), -1)) {
      Tokens tokens = model.lexicon().analyze(item);
      TextVector vector = new TextVector(model, tokens);
      if (vector.norm() > 0) {
        vectors.add(vector.unit());
        words += tokens.size();
      }
    }
    return words > LONGEST_ITEMS * vectors.size() ? List.of() : vectors;
  }

  /** Returns a word's cosine with each label's closest item, less for a word of little weight. */
  private float[] closenessOf(int row) {
    float[] vector = model.words().rows().get(row);
    float length = Vectors.normalize(vector) * model.words().weight(row);
    float[] cosines = items.dots(vector);
    float[] closest = new float[columns.length];
    for (int item = 0; item < owners.length; item++) {
      closest[owners[item]] = Math.max(closest[owners[item]], cosines[item]);
    }
    Vectors.scale(closest, Math.min(1, length / fullLength));
    return closest;
  }

  @Override
  public void rescore(Tokens text, float[] scores) {
    float[] triggers = triggers(text.rowBag());
    for (int i = 0; i < columns.length; i++) {
      scores[columns[i]] = Math.max(WHOLE_TEXT * scores[columns[i]], triggers[i]);
    }
  }

  private float[] triggers(Bag words) {
    float[] best = new float[columns.length];
    for (int i = 0; i < words.size(); i++) {
      closeness.raise(best, words.id(i));
    }
    float total = 0;
    for (float value : best) {
      total += value;
    }
    float rivals = RIVALS * total / (columns.length + BlendScorer.UNNAMED_RIVALS);
    float length = words.size() / HALF_WEIGHT_WORDS;
    for (int i = 0; i < best.length; i++) {
      best[i] = weight * (best[i] - rivals) / (1 + length * length);
    }
    return best;
  }

  @Override
  public float carried(Tokens text, float[] before, int column) {
    int index = Arrays.binarySearch(columns, column);
    return index < 0
        ? 1
        : triggers(text.rowBag())[index] <= WHOLE_TEXT * before[column] ? WHOLE_TEXT : 0;
  }

  @Override
  public void explain(Tokens text, float[] before, int column, float factor, Attribution shares) {
    if (carried(text, before, column) != 0) {
      return;
    }
    int index = Arrays.binarySearch(columns, column);
    Bag words = text.rowBag();
    float trigger = triggers(words)[index];
    int best = 0;
    for (int i = 1; i < words.size(); i++) {
      best = closeness.get(words.id(i), index) > closeness.get(words.id(best), index) ? i : best;
    }
    double[] credit = new double[words.size()];
    if (credit.length > 0) {
      credit[best] = factor * trigger;
    }
    shares.addBag(Attribution.WORDS, words, text::row, credit);
  }
}
