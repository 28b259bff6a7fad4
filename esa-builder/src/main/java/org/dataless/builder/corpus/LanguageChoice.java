package org.dataless.builder.corpus;

import org.dataless.builder.run.Progress;
import org.dataless.index.BadInputException;
import org.dataless.index.language.Language;
import org.dataless.index.language.detect.LanguageEvidence;

/** A build's language: the user's, or else the sources', or else what their words show. */
final class LanguageChoice {
  private static final int SAMPLE = 100_000;
  private static final int SAMPLE_PER_TEXT = 2000;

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
    String found = LanguageEvidence.languageOf(sample.toString(), "en");
    if (!found.equals("en")) {
      progress.note(
          "The sources name no language. Taking '" + found + "'; --language sets another.");
    }
    return found;
  }
}
