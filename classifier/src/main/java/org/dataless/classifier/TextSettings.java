package org.dataless.classifier;

import java.util.Map;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/**
 * How texts are read.
 *
 * @param raw whether they are left uncleaned
 * @param glossary what the user's own terms mean
 * @param language the language of all of them, or null to find each one's
 */
record TextSettings(boolean raw, Map<String, String> glossary, @Nullable String language) {
  static final TextSettings DEFAULT = new TextSettings(false, Map.of(), null);

  TextAnalyzer analyzer(EsaModel model) {
    return ModelFiles.of(model)
        .lexicon()
        .analyzer()
        .withLanguage(language)
        .withRaw(raw)
        .withGlossary(glossary);
  }
}
