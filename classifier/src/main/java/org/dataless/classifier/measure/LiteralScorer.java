package org.dataless.classifier.measure;

import com.carrotsearch.hppc.LongFloatHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;
import org.jspecify.annotations.Nullable;

/**
 * Lets a label's words that a method cannot use match themselves. Each is an axis of its own, as
 * long as a rare word's vector. The cosine of the text and the label along those axes takes the
 * method's score that part of the way to 1.
 */
public final class LiteralScorer implements Scorer {
  /** A long text's other words would drown one mention, so it counts up to this many times more. */
  private static final float LONG_TEXT_GAIN = 5;

  private static final float HALF_GAIN_WORDS = 60;

  private final Scorer method;
  private final ModelFiles model;
  private final boolean termsSuffice;

  /** By a word's hash: the labels that have it. */
  private final LongObjectHashMap<List<Mention>> mentions = new LongObjectHashMap<>();

  /** By label: how much of its unit vector lies in the words that the model knows. */
  private final float[] knownShares;

  /** The labels of which the model knows no word. */
  private final BitSet unknown = new BitSet();

  private record Mention(int column, float weight) {}

  /** What a text has of the labels' words. */
  private final class Match {
    /** By label: the cosine along the words' own axes. */
    final float[] cosines = new float[knownShares.length];

    /** By token: its coordinate in the text, or 0 if no label has it. */
    final float[] coordinates;

    Match(int tokens) {
      coordinates = new float[tokens];
    }
  }

  private LiteralScorer(
      Scorer method, ModelFiles model, List<LabelTexts> labels, boolean termsSuffice) {
    this.method = method;
    this.model = model;
    this.termsSuffice = termsSuffice;
    knownShares = new float[labels.size()];
    for (int column = 0; column < labels.size(); column++) {
      List<Tokens> texts = labels.get(column).all();
      knownShares[column] =
          texts.stream().anyMatch(Tokens::hasWordWithoutRow) ? add(column, texts) : 1;
    }
  }

  /**
   * Returns a method with the literal matches added, or as it is if the labels need none.
   *
   * @param termsSuffice whether the method can use a word that has concepts but no vector
   */
  public static Scorer over(
      Scorer method, ModelFiles model, List<LabelTexts> labels, boolean termsSuffice) {
    LiteralScorer scorer = new LiteralScorer(method, model, labels, termsSuffice);
    return scorer.mentions.isEmpty() ? method : scorer;
  }

  /** Indexes a label's literal words, and returns the share of its known ones. */
  private float add(int column, List<Tokens> texts) {
    float[] vector = new float[model.words().dimension()];
    LongFloatHashMap weights = new LongFloatHashMap();
    LongFloatHashMap withTerms = new LongFloatHashMap();
    boolean anyKnown = false;
    for (Tokens text : texts) {
      TextVector known = new TextVector(model, text);
      float length = length(known, text);
      Vectors.add(vector, length > 0 ? known.norm() / length : 0, known.unit());
      for (int token = 0; token < text.size(); token++) {
        anyKnown |= text.isKnown(token);
        if (text.row(token) < 0 && !text.isStopWord(token)) {
          (text.isKnown(token) ? withTerms : weights)
              .addTo(text.hash(token), text.weight(token) * model.lexicon().rareLength() / length);
        }
      }
    }
    unknown.set(column, !anyKnown);
    double knownSquares = Vectors.dot(vector, vector) + squares(withTerms);
    float norm = (float) Math.sqrt(knownSquares + squares(weights));
    if (!termsSuffice) {
      weights.putAll(withTerms);
    }
    for (long hash : weights.keys().toArray()) {
      mentions.putIfAbsent(hash, new ArrayList<>(1));
      mentions.get(hash).add(new Mention(column, weights.get(hash) / norm));
    }
    return norm > 0 ? (float) Math.sqrt(knownSquares) / norm : 1;
  }

  private static double squares(LongFloatHashMap weights) {
    float[] values = weights.values().toArray();
    // The map's order differs from run to run.
    Arrays.sort(values);
    return Vectors.dot(values, values);
  }

  /** Returns the length of a text's vector, with an axis for each word that has no row. */
  private float length(TextVector known, Tokens text) {
    float squares = known.norm() * known.norm();
    for (int token = 0; token < text.size(); token++) {
      if (text.row(token) < 0 && !text.isStopWord(token)) {
        float length = text.weight(token) * model.lexicon().rareLength();
        squares += length * length;
      }
    }
    return (float) Math.sqrt(squares);
  }

  private @Nullable Match match(Tokens text) {
    Match match = null;
    float scale = 0;
    for (int token = 0; text.hasWordWithoutRow() && token < text.size(); token++) {
      List<Mention> labels = text.row(token) < 0 ? mentions.get(text.hash(token)) : null;
      if (labels != null) {
        if (match == null) {
          match = new Match(text.size());
          TextVector known = new TextVector(model, text);
          float words = known.distinctWords();
          float gain = 1 + LONG_TEXT_GAIN * words / (words + HALF_GAIN_WORDS);
          scale = gain * model.lexicon().rareLength() / length(known, text);
        }
        match.coordinates[token] = scale * text.weight(token);
        for (Mention mention : labels) {
          match.cosines[mention.column()] += mention.weight() * match.coordinates[token];
        }
      }
    }
    return match;
  }

  @Override
  public float[] score(Tokens text) {
    return withMatches(text, method.score(text));
  }

  @Override
  public List<float[]> scoreAll(List<Tokens> texts) {
    List<float[]> scores = method.scoreAll(texts);
    for (int i = 0; i < scores.size(); i++) {
      withMatches(texts.get(i), scores.get(i));
    }
    return scores;
  }

  /** Changes the method's scores in place, and returns them. */
  private float[] withMatches(Tokens text, float[] scores) {
    for (int column = 0; column < knownShares.length; column++) {
      scores[column] *= knownShares[column];
    }
    // A label with no known word has only its own to go by, so it must not win by default.
    float lowest = 0;
    for (int column = 0; !unknown.isEmpty() && column < knownShares.length; column++) {
      lowest = Math.min(lowest, scores[column]);
    }
    Match match = match(text);
    for (int column = 0; (match != null || lowest < 0) && column < knownShares.length; column++) {
      float cosine = match == null ? 0 : match.cosines[column];
      if (cosine > 0) {
        scores[column] += cosine * Squash.factor(cosine) * Math.max(0, 1 - scores[column]);
      } else if (unknown.get(column) && lowest < 0) {
        scores[column] = Math.nextDown(lowest);
      }
    }
    return scores;
  }

  @Override
  public void explain(Tokens text, int column, float factor, Attribution shares) {
    float known = knownShares[column] * method.score(text)[column];
    if (!unknown.get(column)) {
      method.explain(text, column, factor * knownShares[column], shares);
    }
    double added = factor * (score(text)[column] - known);
    Match match = match(text);
    if (match == null || match.cosines[column] == 0) {
      if (added != 0) {
        shares.addPrior(added);
      }
      return;
    }
    for (int token = 0; token < text.size(); token++) {
      float coordinate = match.coordinates[token];
      for (Mention mention : coordinate > 0 ? mentions.get(text.hash(token)) : List.<Mention>of()) {
        if (mention.column() == column) {
          double part = mention.weight() * coordinate / match.cosines[column];
          shares.addToken(Attribution.WORDS, token, added * part);
        }
      }
    }
  }
}
