package org.dataless.index.language.pack;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dataless.index.BadInputException;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.TokenWriter;
import org.dataless.index.analysis.Translator;
import org.dataless.index.analysis.WordList;
import org.dataless.index.language.Language;
import org.dataless.index.language.pack.LanguageCheck.Finding;
import org.dataless.index.store.ExtraFiles;
import org.jspecify.annotations.Nullable;

/**
 * Finds each text's language, and reads the text as it is, through a pack, or not at all. Immutable
 * and thread-safe.
 */
public final class PackTranslator implements Translator {
  private static final int LABELS_SAMPLED = 200;
  private static final int LONGEST_LIST = 200;

  /** Four words without a comma. Such a text shows its own language, and may be an example. */
  private static final Pattern SENTENCE = Pattern.compile("(?: +[^ ,]+){3}");

  private final Lexicon lexicon;
  private final String own;
  private final InstalledPacks packs;
  private final LanguageCheck check;

  /** The language of every text, if the user has named it. */
  private final @Nullable Finding named;

  /** The language of the labels as a set, if it is not the model's. */
  private final @Nullable Finding labels;

  /** Starts with no pack loaded, for a model in the language {@code own}. */
  public PackTranslator(Lexicon lexicon, String own, ExtraFiles modelFiles) {
    this.lexicon = lexicon;
    this.own = own;
    packs = new InstalledPacks(lexicon, own, modelFiles);
    check = new LanguageCheck(own, packs);
    named = null;
    labels = null;
  }

  private PackTranslator(PackTranslator origin, @Nullable Finding named, @Nullable Finding labels) {
    lexicon = origin.lexicon;
    own = origin.own;
    packs = origin.packs;
    check = origin.check;
    this.named = named;
    this.labels = labels;
  }

  /**
   * Returns a translator that takes every text to be in one language, such as "de" or "pt-BR".
   *
   * @throws BadInputException if that is neither the model's language nor one with a pack
   */
  @Override
  public PackTranslator withLanguage(String tag) {
    String code = Language.codeOf(tag);
    LanguagePack pack = code.equals(own) || !Language.isCode(code) ? null : packs.find(code);
    if (pack == null && !code.equals(own)) {
      throw new BadInputException(
          !Language.isCode(code)
              ? "'%s' is not a language's code, such as de or pt-BR".formatted(tag)
              : own.equals("en")
                  ? "There is no language pack for '%s'. 'dataless pack' makes one.".formatted(tag)
                  : "The model reads '%s' and not '%s'. Language packs need an English model."
                      .formatted(own, tag));
    }
    return new PackTranslator(this, new Finding(code, pack), labels);
  }

  /**
   * Returns a translator that knows the language of these labels as a set. One word seldom shows
   * its language, but "pain" beside "fromage" and "légumes" is bread.
   */
  @Override
  public PackTranslator withLabels(Collection<String> texts) {
    String all =
        texts.stream()
            .filter(text -> text.length() <= LONGEST_LIST && !SENTENCE.matcher(text).find())
            .limit(LABELS_SAMPLED)
            .collect(Collectors.joining(", "))
            .toLowerCase(Locale.ROOT);
    List<@Nullable Finding> found = new ArrayList<>();
    lexicon.analyzer().withTranslator((words, out) -> found.add(languageOf(words))).analyze(all);
    Finding set = found.get(found.size() - 1);
    return new PackTranslator(this, named, set == null || set.pack() == null ? null : set);
  }

  /** Returns what the words show. A named language that they cannot show is taken on trust. */
  private @Nullable Finding languageOf(WordList words) {
    Finding found = check.of(words);
    return found != null && found.pack() == null && named != null ? named : found;
  }

  @Override
  public void translate(WordList words, TokenWriter out) {
    Finding found = words.isLabel() ? ofLabel(words) : named != null ? named : check.of(words);
    LanguagePack pack = found == null ? null : found.pack();
    if (pack != null) {
      pack.translate(words, out);
      return;
    }
    out.keepAll();
    if (found != null && !found.code().equals(own)) {
      out.language(found.code());
      out.markForeign();
    }
  }

  private @Nullable Finding ofLabel(WordList words) {
    Finding alone = languageOf(words);
    return labels == null ? alone : check.ofLabel(words, labels, alone);
  }
}
