package org.dataless.builder.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.dataless.builder.corpus.ArticleIndex;
import org.dataless.builder.run.Progress;
import org.dataless.builder.run.Setting;
import org.dataless.builder.run.Settings;
import org.dataless.index.BadInputException;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Workers;
import org.dataless.index.store.Subwords;
import org.dataless.index.store.WordTable;

/** Trains word2vec's vectors on a corpus, or fastText's, which add character n-grams to them. */
public final class Trainer {
  private static final int BUCKETS_PER_WORD = 10;
  private static final int MOST_BUCKETS = 500_000;

  private Trainer() {}

  /** Writes {@code words.bin} into a folder, and returns the manifest's entries about it. */
  public static Map<String, String> train(
      Path folder,
      ArticleIndex corpus,
      boolean fastText,
      Settings settings,
      int threads,
      Progress progress)
      throws IOException {
    int minCount = settings.count(Setting.MIN_COUNT);
    Vocabulary vocabulary =
        new Vocabulary(corpus, minCount, settings.count(Setting.MAX_WORDS), threads, progress);
    if (vocabulary.size() < 2) {
      throw new BadInputException(
          "Too little text to train vectors: %s of its words occur %s times. Use --vectors none."
              .formatted(vocabulary.size(), minCount));
    }
    Subwords subwords = fastText ? subwords(settings, vocabulary.size()) : Subwords.NONE;
    checkMemory(2L * vocabulary.size() + subwords.buckets(), settings.count(Setting.DIMENSION));
    Network network = new Network(vocabulary, subwords, settings);
    try (TokenFile tokens = new TokenFile(folder.resolve("tokens"))) {
      tokens.write(corpus, vocabulary, threads, progress);
      runEpochs(network, tokens, settings, threads, progress);
    }
    write(folder, network, vocabulary, subwords, settings.count(Setting.DIMENSION));
    Map<String, String> manifest = new LinkedHashMap<>();
    manifest.put("vectors", (fastText ? "fasttext" : "word2vec") + ", CBOW on the sources");
    manifest.putAll(settings.entries(Setting.Stage.WORDS, Setting.Stage.TRAINING));
    if (fastText) {
      manifest.putAll(
          settings.with(Setting.BUCKETS, subwords.buckets()).entries(Setting.Stage.SUBWORDS));
    }
    return manifest;
  }

  private static Subwords subwords(Settings settings, int words) {
    int buckets = settings.count(Setting.BUCKETS);
    return new Subwords(
        settings.count(Setting.MIN_NGRAM),
        settings.count(Setting.MAX_NGRAM),
        buckets > 0 ? buckets : Math.min(MOST_BUCKETS, BUCKETS_PER_WORD * words));
  }

  private static void checkMemory(long rows, int dimension) {
    long needed = (rows * (4L * dimension + 100)) >> 20;
    long heap = Runtime.getRuntime().maxMemory() >> 20;
    if (needed > heap * 0.9) {
      throw new BadInputException(
          ("Training needs %s MB for its vectors, and Java may use %s MB. Raise -Xmx, or lower"
                  + " --max-words, --dimension or --buckets.")
              .formatted(needed, heap));
    }
  }

  private static void runEpochs(
      Network network, TokenFile tokens, Settings settings, int threads, Progress progress) {
    long epochs = settings.count(Setting.EPOCHS);
    double rate = settings.get(Setting.LEARNING_RATE);
    double decay = rate / (epochs * tokens.tokens());
    progress.start("Training vectors", epochs * tokens.tokens());
    Workers.mapInOrder(
        LongStream.range(0, epochs * tokens.batches()).iterator(),
        threads,
        job -> {
          int batch = (int) (job % tokens.batches());
          long before = job / tokens.batches() * tokens.tokens() + tokens.start(batch);
          int[] words = tokens.read(batch);
          long seed = (job + 1) << 32 | settings.count(Setting.SEED);
          new Cbow(network, settings, new SplittableRandom(seed).split())
              .train(words, (float) (rate - decay * before), (float) decay);
          return (long) words.length;
        },
        progress::advance);
  }

  private static void write(
      Path folder, Network network, Vocabulary vocabulary, Subwords subwords, int dimension)
      throws IOException {
    Window window = new Window(network, 1);
    float[] vector = new float[network.width];
    try (WordTable.Writer out = new WordTable.Writer(folder, dimension, false, subwords)) {
      for (int id = 0; id < vocabulary.size(); id++) {
        window.mean(id, vector);
        if (!(Vectors.norm(vector) < 1e6)) {
          throw new BadInputException("Training diverged. Lower --learning-rate.");
        }
        out.add(vocabulary.word(id), Arrays.copyOf(vector, dimension));
      }
      for (float[] bucket : network.buckets) {
        out.addBucket(Arrays.copyOf(bucket, dimension));
      }
    }
  }
}
