package org.dataless.index.language.detect;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.lucene.store.IndexOutput;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.store.CheckedFile;

/**
 * {@code profiles.bin}: how likely a word is to be of each language, by its spelling. It is a
 * logistic regression on the hashes of the word and of its runs of one to four letters.
 *
 * <p>Layout: for each of {@link #BUCKETS}, a {@code byte} weight for each of {@link #LANGUAGES}.
 */
public final class LanguageProfiles {
  /** The languages that share the Latin, Cyrillic and Arabic scripts, in the file's order. */
  public static final List<String> LANGUAGES =
      List.of(
          ("en de fr es it pt nl ru ar bg ca cs da fa fi hr hu id is lt lv mk no pl ro sk sl sv tl"
                  + " tr uk ur vi")
              .split(" ", -1));

  /** The number of features. */
  public static final int BUCKETS = 1 << 14;

  /** Weights and costs are whole numbers of this fraction of a natural logarithm. */
  static final int UNITS = 10;

  private static final int HIGHEST_COST = 12 * UNITS;
  private static final int LONGEST_RUN = 4;
  private static final String KIND = "profiles";
  private static final Lazy<byte[]> WEIGHTS = new Lazy<>(LanguageProfiles::load);

  /** The parts of "j'aime" and "dell'arte" are two words, and those of "don't" are one. */
  private static final Pattern ELISION = Pattern.compile("'(?=[aehiouàâéèêîô])");

  private LanguageProfiles() {}

  private static byte[] load() {
    String name = CheckedFile.fileName(KIND);
    try (InputStream in = LanguageProfiles.class.getResourceAsStream(name)) {
      CheckedFile file =
          CheckedFile.of(
              Objects.requireNonNull(in).readAllBytes(), name, KIND, CheckedFile.VERSION);
      byte[] weights = new byte[BUCKETS * LANGUAGES.size()];
      file.slice(file.start(), weights.length).get(weights);
      return weights;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes each bucket's weight for each language. */
  public static void write(OutputStream stream, float[][] weights) throws IOException {
    IndexOutput out = CheckedFile.create(stream, KIND);
    for (float[] bucket : weights) {
      for (float weight : bucket) {
        out.writeByte((byte) Math.max(-127, Math.min(127, Math.round(weight * UNITS))));
      }
    }
    CheckedFile.finish(out);
  }

  /** Returns the buckets of a normalised word. */
  public static int[] features(String word) {
    String marked = "<" + word + ">";
    IntArrayList buckets = new IntArrayList();
    // Twice, so that a common word outweighs the runs of letters that share a bucket with it.
    buckets.add(bucket(marked.hashCode()), bucket(~marked.hashCode()));
    for (int from = 0; from < marked.length() - 1; from++) {
      int hash = 1;
      for (int to = from; to < Math.min(marked.length(), from + LONGEST_RUN); to++) {
        hash = hash * 0x01000193 + marked.charAt(to);
        buckets.add(bucket(hash));
      }
    }
    return buckets.toArray();
  }

  private static int bucket(int hash) {
    return ((hash ^ (hash >>> 15)) * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(BUCKETS - 1);
  }

  /** Returns how much less likely a word is in each language than in its likeliest, as a log. */
  static int[] costs(String word) {
    byte[] weights = WEIGHTS.get();
    int[] costs = new int[LANGUAGES.size()];
    for (String part : word.indexOf('\'') < 0 ? new String[] {word} : ELISION.split(word, 2)) {
      for (int bucket : features(part)) {
        for (int language = 0; language < costs.length; language++) {
          costs[language] -= weights[bucket * costs.length + language];
        }
      }
    }
    int least = Integer.MAX_VALUE;
    for (int cost : costs) {
      least = Math.min(least, cost);
    }
    for (int language = 0; language < costs.length; language++) {
      costs[language] = Math.min(costs[language] - least, HIGHEST_COST);
    }
    return costs;
  }
}
