package org.dataless.classifier.blend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dataless.classifier.Label;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/**
 * Tagging asks whether a text mentions a label, and not what the text is about. So a label that
 * lists alternatives, as several descriptions or after a colon, scores by the text's one word that
 * is closest to one of them, unless the whole text says more. The mean of "born, marry, die" would
 * be close to none of the three.
 */
public final class Triggers implements Scorer {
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
  private final Scorer whole;
  private final float weight;
  private final float fullLength;

  /** The columns that list alternatives. */
  private final int[] columns;

  private final ColumnMatrix items;

  /** By item: its label's index in {@link #columns}. */
  private final int[] owners;

  private final EvidenceCache closeness;

  private Triggers(
      ModelFiles model, Scorer whole, float weight, int[] columns, List<List<float[]>> lists) {
    this.model = model;
    this.whole = whole;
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

  /** Adds triggers to a scorer that has a column for each label. */
  public static Scorer over(
      Scorer whole, ModelFiles model, List<Label> labels, BlendWeights recipe) {
    List<List<float[]>> lists = labels.stream().map(label -> alternatives(model, label)).toList();
    int[] columns = IntStream.range(0, lists.size()).filter(i -> lists.get(i).size() > 1).toArray();
    return columns.length == 0 || recipe.triggers() == 0
        ? whole
        : new Triggers(
            model,
            whole,
            recipe.triggers(),
            columns,
            Arrays.stream(columns).mapToObj(lists::get).toList());
  }

  /** Returns the vectors of a label's items, or none if it does not list alternatives. */
  private static List<float[]> alternatives(ModelFiles model, Label label) {
    List<String> descriptions = label.descriptionsOrName();
    boolean lists = descriptions.size() > 1 || HEADING.matcher(descriptions.get(0)).find();
    // Examples teach more than a list does.
    if (!lists || !label.examples().isEmpty()) {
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
  public float[] score(Tokens text) {
    float[] scores = whole.score(text);
    float[] triggers = triggers(text.rowBag());
    for (int i = 0; i < columns.length; i++) {
      scores[columns[i]] = Math.max(WHOLE_TEXT * scores[columns[i]], triggers[i]);
    }
    return scores;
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
  public void explain(Tokens text, int column, float factor, Attribution shares) {
    int index = Arrays.binarySearch(columns, column);
    if (index < 0) {
      whole.explain(text, column, factor, shares);
      return;
    }
    Bag words = text.rowBag();
    float trigger = triggers(words)[index];
    if (trigger <= WHOLE_TEXT * whole.score(text)[column]) {
      whole.explain(text, column, factor * WHOLE_TEXT, shares);
      return;
    }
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
