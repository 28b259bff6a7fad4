package org.dataless.builder.pack;

import static org.dataless.index.language.detect.LanguageProfiles.BUCKETS;
import static org.dataless.index.language.detect.LanguageProfiles.LANGUAGES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.dataless.index.language.detect.LanguageProfiles;
import org.dataless.index.language.pack.Spellings;

/**
 * Fits the {@link LanguageProfiles} to lists of word frequencies, by stochastic gradient descent.
 */
public final class ProfileTrainer {
  private static final int STEPS = 12_000_000;
  private static final float RATE = 0.08f;

  /** Words are drawn by this power of their frequency, so that rare spellings are seen too. */
  private static final double SMOOTHING = 0.8;

  /** People leave accents out, so this share of the words is drawn without them. */
  private static final double UNACCENTED = 0.1;

  private final List<String> words;
  private final double[] cumulative;

  private ProfileTrainer(Map<String, Double> frequencies) {
    words = new ArrayList<>(frequencies.keySet());
    cumulative =
        frequencies.values().stream().mapToDouble(f -> StrictMath.pow(f, SMOOTHING)).toArray();
    for (int i = 1; i < cumulative.length; i++) {
      cumulative[i] += cumulative[i - 1];
    }
  }

  private String draw(Random random) {
    double point = random.nextDouble() * cumulative[cumulative.length - 1];
    int place = Arrays.binarySearch(cumulative, point);
    String word = words.get(place < 0 ? -place - 1 : place);
    return random.nextDouble() < UNACCENTED ? Spellings.unaccented(word) : word;
  }

  /** Takes a folder with {@code XX.tsv} for each language, and the file to write. */
  public static void main(String[] arguments) throws IOException {
    List<ProfileTrainer> languages = new ArrayList<>();
    for (String code : LANGUAGES) {
      languages.add(
          new ProfileTrainer(WordLists.frequencies(Path.of(arguments[0], code + ".tsv"))));
    }
    float[][] weights = new float[BUCKETS][languages.size()];
    Random random = new Random(1);
    for (int step = 0; step < STEPS; step++) {
      int language = step % languages.size();
      int[] features = LanguageProfiles.features(languages.get(language).draw(random));
      learn(weights, features, language, RATE * (STEPS - step) / STEPS);
    }
    LanguageProfiles.write(Files.newOutputStream(Path.of(arguments[1])), weights);
  }

  private static void learn(float[][] weights, int[] features, int language, float rate) {
    float[] step = new float[LANGUAGES.size()];
    for (int feature : features) {
      add(step, weights[feature]);
    }
    float sum = 0;
    for (int i = 0; i < step.length; i++) {
      step[i] = (float) StrictMath.exp(Math.min(step[i], 80));
      sum += step[i];
    }
    for (int i = 0; i < step.length; i++) {
      step[i] = rate * ((i == language ? 1 : 0) - step[i] / sum);
    }
    for (int feature : features) {
      add(weights[feature], step);
    }
  }

  private static void add(float[] sum, float[] values) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += values[i];
    }
  }
}
