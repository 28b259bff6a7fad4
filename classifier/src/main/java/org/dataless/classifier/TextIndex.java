package org.dataless.classifier;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dataless.classifier.blend.ComparedText;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/**
 * Texts that have each been analysed once, to be compared with each other or searched. It gives
 * what {@link Similarity#between} gives, and takes about 5 KB a text. Immutable and thread-safe.
 */
public final class TextIndex {
  /** The most cells that a matrix may have: 4 GB. */
  private static final long LARGEST_MATRIX = 1L << 30;

  private static final int TEXTS_PER_TASK = 16;

  private final EsaModel model;
  private final ScoringSettings settings;
  private final TextAnalyzer analyzer;
  private final List<Entry> entries;

  /** For the papers' methods: a scorer with a column for each text. */
  private final @Nullable Scorer columns;

  /**
   * A text that a search found.
   *
   * @param index its place in the list that was indexed
   * @param score its similarity to the query
   */
  public record Hit(int index, double score) {}

  /** A text's tokens are kept only for the papers' methods. */
  private record Entry(ComparedText text, @Nullable Tokens kept) {
    Tokens tokens() {
      return Objects.requireNonNull(kept);
    }
  }

  TextIndex(EsaModel model, ScoringSettings settings, TextAnalyzer analyzer, List<String> texts) {
    this.model = model;
    this.settings = settings;
    this.analyzer = analyzer;
    entries =
        Workers.mapBatches(
            texts,
            TEXTS_PER_TASK,
            Workers.cores(),
            batch -> batch.stream().map(this::read).toList());
    columns =
        settings.method() == Method.BLEND || texts.isEmpty()
            ? null
            : Scorers.ofTexts(model, settings, entries.stream().map(Entry::tokens).toList());
  }

  private Entry read(String text) {
    Tokens tokens = analyzer.analyze(text);
    boolean blend = settings.method() == Method.BLEND;
    int concepts = blend ? settings.conceptsOr(EsaModel.DEFAULT_CONCEPTS) : 0;
    return new Entry(
        new ComparedText(ModelFiles.of(model), tokens, concepts), blend ? null : tokens);
  }

  /** Returns the number of texts. */
  public int size() {
    return entries.size();
  }

  /** Returns a query's similarity to each text. */
  public float[] scores(String query) {
    return row(read(query));
  }

  /** Returns up to {@code count} texts with a similarity above 0, the most similar first. */
  public List<Hit> search(String query, int count) {
    if (count < 1) {
      throw new BadInputException("The number of texts to find must be at least 1, not " + count);
    }
    float[] scores = scores(query);
    TopK best = new TopK();
    IntStream.range(0, scores.length)
        .filter(i -> scores[i] > 0)
        .forEach(i -> best.add(i, scores[i]));
    return Arrays.stream(best.keep(count).sort().ids())
        .mapToObj(i -> new Hit(i, scores[i]))
        .toList();
  }

  /** Returns every text's similarity to every text, a row each, worked out on all cores. */
  public float[][] matrix() {
    return rows(size(), i -> row(entries.get(i)));
  }

  /** Returns a row of {@link #scores} for each query, worked out on all cores. */
  public float[][] matrix(List<String> queries) {
    return rows(queries.size(), i -> scores(queries.get(i)));
  }

  private float[][] rows(int count, IntFunction<float[]> row) {
    if ((long) count * size() > LARGEST_MATRIX) {
      throw new BadInputException(
          "A matrix of %s by %s texts is over the limit of %s cells. Search for the closest texts instead"
              .formatted(count, size(), LARGEST_MATRIX));
    }
    return Workers.map(count, TEXTS_PER_TASK, Workers.cores(), row).toArray(float[][]::new);
  }

  private float[] row(Entry query) {
    float[] blend = query.text().similarities(entries.stream().map(Entry::text).toList());
    if (columns == null) {
      return blend;
    }
    float[] scores = Arrays.copyOf(columns.score(query.tokens()), size());
    for (int i = 0; i < scores.length; i++) {
      Entry other = entries.get(i);
      if (!query.text().isComparableWith(other.text())) {
        scores[i] = blend[i];
      } else if (settings.method() == Method.NGRAM
          && query.tokens().size() < other.tokens().size()) {
        // The shorter text plays the label's part.
        scores[i] =
            Scorers.ofTexts(model, settings, List.of(query.tokens())).score(other.tokens())[0];
      }
    }
    return scores;
  }
}
