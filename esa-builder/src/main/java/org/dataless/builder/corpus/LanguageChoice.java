package org.dataless.builder.corpus;

import java.util.List;
import java.util.Set;
import org.dataless.builder.run.Progress;
import org.dataless.index.BadInputException;
import org.dataless.index.analysis.Words;
import org.dataless.index.language.Language;

/** A build's language: the user's, or else the sources', or else what their stop words show. */
final class LanguageChoice {
  private static final int SAMPLE = 100_000;
  private static final int SAMPLE_PER_TEXT = 2000;
  private static final int FEWEST_STOP_WORDS = 10;
  private static final String CANDIDATES =
      "de fr es it pt nl sv da no fi hu ro cs tr id ca ru bg el ar fa hi";

  private final String named;
  private final StringBuilder sample = new StringBuilder();
  private String lastTag = "";
  private String declared = "";

  LanguageChoice(String named) {
    this.named = named;
  }

  /** Takes an article's text, and the language that its source declares or "". */
  void see(String tag, String text) {
    if (sample.length() < SAMPLE) {
      sample.append(text, 0, Math.min(text.length(), SAMPLE_PER_TEXT)).append('\n');
    }
    if (named.isEmpty() && !tag.isEmpty() && !tag.equals(lastTag)) {
      String code = Language.of(tag).code();
      if (!declared.isEmpty() && !declared.equals(code)) {
        throw new BadInputException(
            "The sources are in two languages, %s and %s. A model has one: name it with --language."
                .formatted(declared, code));
      }
      lastTag = tag;
      declared = code;
    }
  }

  String code(Progress progress) {
    if (!named.isEmpty() || !declared.isEmpty()) {
      return named.isEmpty() ? declared : Language.of(named).code();
    }
    List<String> words = Words.split(sample.toString());
    long english = stopWords(words, "en");
    if (english * 5 > words.size()) {
      return "en";
    }
    String best = "en";
    long most = Math.max(Math.max(FEWEST_STOP_WORDS, 2 * english), words.size() / 10);
    for (String code : CANDIDATES.split(" ", -1)) {
      long count = stopWords(words, code);
      if (count > most) {
        best = code;
        most = count;
      }
    }
    if (!words.isEmpty()) {
      progress.note(
          "The sources name no language. Taking '" + best + "'; --language sets another.");
    }
    return best;
  }

  private static long stopWords(List<String> words, String code) {
    Set<String> stopWords = Language.of(code).stopWords();
    return words.stream().filter(stopWords::contains).count();
  }
}
