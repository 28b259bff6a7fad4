package org.dataless.server;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** The most that one request may ask for. */
enum Limit {
  BODY(8 << 20, "bytes in the body"),
  FILE(32 << 20, "bytes in a file of texts"),
  ANSWER(32 << 20, "bytes in the answer"),
  TEXTS(1_000, "texts"),
  PAIRS(1_000, "pairs"),
  CORPUS(20_000, "texts in a corpus"),
  LABELS(1_000, "labels"),
  LABEL_TEXTS(10_000, "descriptions and examples"),
  LABEL_CHARACTERS(1 << 20, "characters of labels"),
  TERMS(10_000, "terms in the glossary"),
  GLOSSARY_CHARACTERS(1 << 20, "characters of glossary"),
  CONCEPTS(2_000, "concepts"),
  /** The methods on concepts keep a table of this size. */
  LABEL_CONCEPTS(1_000_000, "concepts over all descriptions and examples"),
  /** The methods on word sequences compare every word of one side with every word of the other. */
  CHARACTER_PAIRS(2_000_000_000, "pairs of characters for the methods window and ngram");

  private final int most;
  private final String what;

  Limit(int most, String what) {
    this.most = most;
    this.what = what;
  }

  /** Returns whether a method's work is the product of the lengths of the two sides. */
  static boolean pairsWords(@Nullable Method method) {
    return method == Method.WINDOW || method == Method.NGRAM;
  }

  static void checkPairs(Classifier classifier, List<String> texts) {
    if (pairsWords(classifier.method())) {
      CHARACTER_PAIRS.check(
          LabelSource.characters(classifier.labels())
              * texts.stream().mapToLong(String::length).sum());
    }
  }

  static void checkGlossary(Map<String, String> glossary) {
    TERMS.check(glossary.size());
    GLOSSARY_CHARACTERS.check(
        glossary.entrySet().stream()
            .mapToLong(term -> term.getKey().length() + term.getValue().length())
            .sum());
  }

  int most() {
    return most;
  }

  /** Refuses the request if {@code amount} is past the limit. */
  void check(long amount) {
    if (amount > most) {
      throw new RefusalException(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          String.format(Locale.ROOT, "more than the limit of %,d %s", most, what));
    }
  }
}
