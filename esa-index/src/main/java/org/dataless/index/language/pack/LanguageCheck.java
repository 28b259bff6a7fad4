package org.dataless.index.language.pack;

import java.util.List;
import java.util.Set;
import org.dataless.index.analysis.WordList;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.language.Language;
import org.dataless.index.language.detect.LanguageEvidence;
import org.jspecify.annotations.Nullable;

/**
 * Finds the language of a text for one model, from an even sample of its words. A text of mostly
 * common words is in the model's language, and costs no more than counting them. Thread-safe.
 */
final class LanguageCheck {
  private static final int SAMPLE = 40;
  private static final int GLANCE = 8;
  private static final double CLEAR_MISFIT = 0.5;

  private static final int COMMONEST_ROWS = 150;

  /** Leaving a text without a label takes more evidence than translating it. */
  private static final double ENOUGH_TO_REFUSE = 12;

  /** A label in a set of another language is in the model's if it has this much against that. */
  private static final double ENOUGH_TO_DIFFER = -3;

  /** In a short text, each English word raises the evidence that it takes by this much. */
  private static final double PER_ENGLISH_WORD = 9;

  private static final int SHORT_TEXT = 8;

  private static final Finding UNDETERMINED = new Finding(LanguageEvidence.UNDETERMINED, null);

  private final String own;
  private final InstalledPacks packs;
  private final Lazy<Set<String>> ownStopWords;

  LanguageCheck(String own, InstalledPacks packs) {
    this.own = own;
    this.packs = packs;
    ownStopWords = new Lazy<>(() -> Language.of(own).stopWords());
  }

  /** A language other than the model's, and its pack if the text can be read. */
  record Finding(String code, @Nullable LanguagePack pack) {}

  /** Returns a text's language, or null for the model's. */
  @Nullable Finding of(WordList words) {
    if (!hasManyRareWords(words)) {
      return null;
    }
    Finding plain = words.size() >= 2 * GLANCE ? atAGlance(words) : null;
    return plain != null ? plain : weigh(words);
  }

  /** Returns the language if a few words leave no doubt of it, as they mostly do; else null. */
  private @Nullable Finding atAGlance(WordList words) {
    LanguageEvidence evidence = evidence(words, words.size() / GLANCE);
    List<String> candidates = evidence.candidates();
    String code = candidates.get(0);
    boolean clear =
        candidates.size() == 1
            && evidence.strength(code) >= ENOUGH_TO_REFUSE
            && evidence.misfit(code) <= CLEAR_MISFIT;
    LanguagePack pack = clear ? packs.find(code) : null;
    return pack != null
            && (evidence.isInOwnScript()
                || Coverage.of(pack, words, step(words)).suffices(2 * CLEAR_MISFIT))
        ? new Finding(code, pack)
        : null;
  }

  private @Nullable Finding weigh(WordList words) {
    LanguageEvidence evidence = evidence(words, step(words));
    List<String> candidates = evidence.candidates();
    boolean strange = evidence.isStrange();
    double strongest = 0;
    for (String code : candidates) {
      double strength = evidence.strength(code);
      strongest = Math.max(strongest, strength);
      double surplus = strength - (strange ? 1 : LanguageEvidence.ENOUGH);
      LanguagePack pack = surplus < 0 ? null : packs.find(code);
      if (pack != null && evidence.isInOwnScript()) {
        return new Finding(code, pack);
      }
      Coverage coverage = pack == null ? null : Coverage.of(pack, words, step(words));
      if (coverage != null && coverage.suffices(evidence.misfit(code))) {
        // English borrows whole phrases: "spaghetti alla carbonara recipe".
        boolean borrowed =
            isShortAndPlain(words) && surplus < PER_ENGLISH_WORD * coverage.english();
        return borrowed ? null : new Finding(code, pack);
      }
    }
    if ((strongest < ENOUGH_TO_REFUSE && !strange) || mayBeOwn(words)) {
      return null;
    }
    for (String code : packs.userLanguages()) {
      LanguagePack pack = LanguageEvidence.canName(code) ? null : packs.find(code);
      if (pack != null && Coverage.of(pack, words, step(words)).suffices(0)) {
        return new Finding(code, pack);
      }
    }
    String likeliest = candidates.get(0);
    if (!likeliest.equals(own) && evidence.fits(likeliest)) {
      return packs.find(likeliest) == null ? new Finding(likeliest, null) : UNDETERMINED;
    }
    // A few plain words in no known language are more often jargon, such as names of drugs.
    return isShortAndPlain(words) ? null : UNDETERMINED;
  }

  /**
   * Returns a label's language, given its set's and what it shows alone. In a French set "pain" is
   * French, "bread" is English, and "Gemüse" is German.
   */
  @Nullable Finding ofLabel(WordList label, Finding set, @Nullable Finding alone) {
    LanguagePack pack = set.pack();
    if (pack != null && alone != null && alone.pack() != null) {
      return Coverage.of(pack, label, step(label)).missed() > 0 ? alone : set;
    }
    boolean plausible =
        LanguageEvidence.canName(set.code())
            ? evidence(label, step(label)).strength(set.code()) > ENOUGH_TO_DIFFER
            : hasManyRareWords(label);
    return plausible ? set : alone;
  }

  private static boolean isShortAndPlain(WordList words) {
    return words.size() < SHORT_TEXT && words.text().chars().allMatch(c -> c < 128);
  }

  private static int step(WordList words) {
    return (words.size() + SAMPLE - 1) / SAMPLE;
  }

  private static boolean hasManyRareWords(WordList words) {
    int sampled = 0;
    int common = 0;
    int rare = 0;
    for (int word = 0, step = step(words); word < words.size(); word += step, sampled++) {
      int row = words.row(word);
      rare += row < 0 || row >= Coverage.FIRST_RARE_ROW ? 1 : 0;
      common += row >= 0 && row < COMMONEST_ROWS ? 1 : 0;
    }
    return rare > common && rare * 5 >= sampled;
  }

  private LanguageEvidence evidence(WordList words, int step) {
    LanguageEvidence evidence = new LanguageEvidence(own);
    for (int word = 0; word < words.size(); word += step) {
      evidence.add(
          words.text(), words.start(word), words.end(word), words.hash(word), words.row(word) >= 0);
    }
    return evidence;
  }

  /** A language without a profile is known only by its stop words, if it has any. */
  private boolean mayBeOwn(WordList words) {
    if (LanguageEvidence.canName(own)) {
      return false;
    }
    Set<String> stopWords = ownStopWords.get();
    boolean found = stopWords.isEmpty() || words.size() < SHORT_TEXT;
    for (int word = 0; word < words.size() && !found; word++) {
      found = stopWords.contains(words.word(word));
    }
    return found;
  }
}
