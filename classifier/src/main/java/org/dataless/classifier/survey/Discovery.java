package org.dataless.classifier.survey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.kernel.Clustering;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/**
 * Proposes labels for a corpus, or for what a classifier's labels miss in it. Immutable,
 * thread-safe and deterministic.
 *
 * <pre>{@code
 * for (Topic topic : Discovery.of(model).besides(classifier).topics(texts)) {
 *   System.out.println(topic.name() + " " + topic.share());
 * }
 * }</pre>
 */
public final class Discovery {
  /** Of a larger corpus, a {@link RandomSample} of this many texts is read. */
  public static final int MOST_TEXTS = 20_000;

  /** Only this many of a text's first characters are read. */
  public static final int LONGEST_TEXT = 5_000;

  /** The most topics that can be asked for. */
  public static final int MOST_TOPICS = 500;

  private static final int FEWEST_TEXTS = 10;

  /** The numbers of topics that are tried when none is given. */
  private static final int[] TOPIC_COUNTS = {
    40, 30, 24, 20, 17, 14, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2
  };

  /** More topics are preferred to fewer, if their merit is at least this share of the best. */
  private static final double NEARLY_AS_GOOD = 0.85;

  /** Clusters get tighter by about this power of their number, without being better. */
  private static final double TIGHTENING = 0.55;

  private static final int ITERATIONS = 8;
  private static final int SPARE_CLUSTERS = 3;
  private static final int SCORES_PER_TEXT = 30;

  private final EsaModel model;
  private final TextAnalyzer analyzer;
  private final @Nullable Classifier classifier;

  /** The number of topics wanted, or 0 to choose it. */
  private final int count;

  private final int threads;

  private Discovery(
      EsaModel model,
      TextAnalyzer analyzer,
      @Nullable Classifier classifier,
      int count,
      int threads) {
    this.model = model;
    this.analyzer = analyzer;
    this.classifier = classifier;
    this.count = count;
    this.threads = threads;
  }

  /** Returns a discovery that chooses the number of topics itself. */
  public static Discovery of(EsaModel model) {
    return new Discovery(
        model, ModelFiles.of(model).lexicon().analyzer(), null, 0, Workers.cores());
  }

  /** Returns a discovery that reads texts as under {@link Classifier.Builder#raw}. */
  public Discovery raw(boolean raw) {
    return reading(analyzer.withRaw(raw));
  }

  /**
   * Returns a discovery that also knows some terms, as under {@link Classifier.Builder#glossary}.
   */
  public Discovery glossary(Map<String, String> definitions) {
    return reading(analyzer.withGlossary(definitions));
  }

  /**
   * Returns a discovery that takes every text to be in one language, as under {@link
   * Classifier.Builder#language}.
   */
  public Discovery language(String code) {
    return reading(analyzer.withLanguage(code));
  }

  private Discovery reading(TextAnalyzer reader) {
    return new Discovery(model, reader, classifier, count, threads);
  }

  /**
   * Returns a discovery of only the topics that a classifier's labels miss. It reads the texts as
   * that classifier does.
   */
  public Discovery besides(Classifier known) {
    return new Discovery(model, known.analyzer(), known, count, threads);
  }

  /** Returns a discovery of this many topics, or of fewer if the texts do not allow it. */
  public Discovery count(int topics) {
    if (topics < 1 || topics > MOST_TOPICS) {
      throw new BadInputException(
          "The number of topics must be from 1 to %s, not %s".formatted(MOST_TOPICS, topics));
    }
    return new Discovery(model, analyzer, classifier, topics, threads);
  }

  /** Returns a discovery on this many threads. The default is one a core. */
  public Discovery threads(int number) {
    return new Discovery(model, analyzer, classifier, count, number);
  }

  /** Returns the part of a text that is read. */
  public static String start(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
  }

  /**
   * Returns the topics: the largest first or, beside labels, the most clearly missed first.
   *
   * @throws BadInputException if fewer than ten texts have words that the model knows
   */
  public List<Topic> topics(List<String> corpus) {
    List<String> texts =
        RandomSample.of(corpus, MOST_TEXTS, 1).stream().map(Discovery::start).toList();
    TextSpace space = new TextSpace(ModelFiles.of(model), analyzer, texts, threads);
    if (space.size() < FEWEST_TEXTS) {
      throw new BadInputException(
          "Finding topics takes %s texts or more for which the model has word vectors, and there are %s"
              .formatted(FEWEST_TEXTS, space.size()));
    }
    // Merging many small clusters finds better ones than k-means does at the right number.
    int small = Math.max(TOPIC_COUNTS[0], count + Math.min(2 * count, 150));
    Clustering fine =
        Clustering.of(
            space.points, Math.min(small, Math.max(count, space.size() / 3)), ITERATIONS, threads);
    List<int[]> groups = classifier == null ? whole(fine) : missed(classifier, texts, space, fine);
    TopicNamer namer =
        new TopicNamer(model, texts, space, classifier == null ? List.of() : classifier.labels());
    return groups.stream().map(namer::describe).toList();
  }

  private List<int[]> whole(Clustering fine) {
    Clustering clustering =
        (count > 0 ? fine.mergedTo(count) : natural(fine)).refined(ITERATIONS, List.of());
    return IntStream.range(0, clustering.count())
        .mapToObj(clustering::members)
        .filter(members -> members.length > 0)
        .sorted(Comparator.comparingInt(members -> -members.length))
        .toList();
  }

  private List<int[]> missed(
      Classifier known, List<String> texts, TextSpace space, Clustering fine) {
    Classifier scorer =
        known.toBuilder().top(SCORES_PER_TEXT).explain(false).threads(threads).build();
    CoverageGaps gaps =
        new CoverageGaps(
            space.points,
            scorer.classify(Arrays.stream(space.indexes).mapToObj(texts::get).toList()));
    int topics = Math.max(gaps.labelsInUse(), natural(fine).count());
    int free = Math.max(count, topics - gaps.labelsInUse()) + (count > 1 ? 0 : SPARE_CLUSTERS);
    return gaps.find(fine.centroids(), free, topics, count <= 1, threads).stream()
        .filter(gap -> count > 0 || gap.strength >= CoverageGaps.EVIDENT)
        .limit(count > 0 ? count : free)
        .map(gap -> gap.members)
        .toList();
  }

  /** Merges down to the number of clusters that suits the texts best. */
  private static Clustering natural(Clustering fine) {
    List<Clustering> levels = new ArrayList<>();
    for (int topics : TOPIC_COUNTS) {
      if (topics <= fine.count()) {
        levels.add((levels.isEmpty() ? fine : levels.get(levels.size() - 1)).mergedTo(topics));
      }
    }
    double[] merits = levels.stream().mapToDouble(Discovery::merit).toArray();
    double best = Arrays.stream(merits).max().orElseThrow();
    int chosen = 0;
    while (merits[chosen] < NEARLY_AS_GOOD * best) {
      chosen++;
    }
    return levels.get(chosen);
  }

  /**
   * Returns how far apart and how tight some clusters are. The silhouette alone would cut loosely
   * related texts into two halves, which are well apart and have no subject.
   */
  private static double merit(Clustering clustering) {
    double cohesion =
        IntStream.range(0, clustering.count())
            .mapToDouble(cluster -> clustering.size(cluster) * clustering.cohesion(cluster))
            .sum();
    double silhouette = Math.max(0, clustering.silhouette());
    return silhouette
        * silhouette
        * Math.max(0, cohesion)
        / StrictMath.pow(clustering.count(), TIGHTENING);
  }
}
