package org.dataless.index.analysis;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.language.Language;

/**
 * Tells a text in another language from a list of keywords. Many plain English words, such as
 * "sale", "mint" and "ham", are function words somewhere, so it asks for several signs together.
 */
public final class ForeignText {
  private static final String LANGUAGES =
      "en de fr es it pt nl sv da no fi hu ro cs tr id ca ru bg el ar fa hi";
  private static final Lazy<List<Set<String>>> STOP_LISTS =
      new Lazy<>(
          () ->
              Arrays.stream(LANGUAGES.split(" ", -1))
                  .map(code -> Language.of(code).stopWords())
                  .toList());

  /** At least one word in this many is a foreign function word, and as many are rare or unknown. */
  private static final int ONE_IN = 6;

  private static final int FIRST_RARE_ROW = 20_000;

  private ForeignText() {}

  /** Returns the stop words of the languages that can be noticed. */
  public static List<Set<String>> stopLists() {
    return STOP_LISTS.get();
  }

  /** Returns whether a text is foreign, given how many stop words it has of each kind. */
  static boolean test(Tokens text, Lexicon lexicon, int own, int foreign) {
    if (foreign < 2 || foreign <= own || foreign * ONE_IN < text.size()) {
      return false;
    }
    Set<String> markers = new HashSet<>();
    int rare = 0;
    for (int token = 0; token < text.size(); token++) {
      String word = text.word(token);
      long hash = Words.hash(word);
      rare += lexicon.row(hash) < 0 || lexicon.row(hash) >= FIRST_RARE_ROW ? 1 : 0;
      if (lexicon.isForeign(hash)) {
        markers.add(word);
      }
    }
    return markers.size() >= 2
        && rare * ONE_IN >= text.size()
        && stopLists().stream()
            .anyMatch(list -> markers.stream().filter(list::contains).count() >= 2);
  }
}
