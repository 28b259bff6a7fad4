package org.dataless.builder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOFunction;
import org.dataless.builder.clean.PageOutcome;
import org.dataless.builder.concept.ConceptVectors;
import org.dataless.builder.corpus.ArticleIndex;
import org.dataless.builder.corpus.ArticleIndexWriter;
import org.dataless.builder.events.EventLexiconCompiler;
import org.dataless.builder.run.Progress;
import org.dataless.builder.run.Setting;
import org.dataless.builder.run.Settings;
import org.dataless.builder.run.Workspace;
import org.dataless.builder.source.Pages;
import org.dataless.builder.source.Source;
import org.dataless.builder.train.Trainer;
import org.dataless.builder.vectors.VectorFile;
import org.dataless.builder.vectors.ZippedVectors;
import org.dataless.index.EsaModel;
import org.dataless.index.language.Language;
import org.dataless.index.language.Orthography;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.ModelWriter;
import org.dataless.index.store.Manifest;
import org.dataless.index.store.Subwords;
import org.dataless.index.store.WordTable;
import org.jspecify.annotations.Nullable;

/** Runs a build's stages: sources to articles, articles to terms and words, those to a model. */
final class Stages {
  private static final String ARTICLES = "articles";
  private static final String TERMS = "terms";
  private static final String WORDS = "words";

  /** Vectors trained on less text than this are all alike, and would match every title. */
  private static final int FEWEST_TRAINING_WORDS = 20_000;

  /** Under this many words, trained vectors relate only the commonest words reliably. */
  private static final int AMPLE_TRAINING_WORDS = 10_000_000;

  private static final int LISTED_SOURCES = 100;

  private final Workspace workspace;
  private final Settings settings;
  private final @Nullable String licence;
  private final int threads;
  private final Progress progress;

  /** A finished word table: its default γ, and the manifest's entries about it. */
  record Table(float gamma, Map<String, String> manifest) {
    static Table of(Map<String, String> manifest) {
      return new Table(ModelWriter.DEFAULT_GAMMA, manifest);
    }
  }

  Stages(
      Workspace workspace,
      Settings settings,
      @Nullable String licence,
      int threads,
      Progress progress) {
    this.licence = licence;
    this.workspace = workspace;
    this.settings = settings;
    this.threads = threads;
    this.progress = progress;
  }

  BuildReport run(
      List<Source> sources, String language, @Nullable WordVectors vectors, @Nullable Float gamma)
      throws IOException {
    // A fault in a vector file should show at once, and not after hours of reading.
    Orthography expected = Language.of(language).orthography();
    Table imported =
        vectors instanceof WordVectors.File file ? importFile(file.path(), expected) : null;
    StringBuilder files = new StringBuilder(language);
    for (Source source : sources) {
      files.append('\n').append(source.fingerprint());
    }
    String inputs = DigestUtils.sha256Hex(files.toString());
    ArticleIndex.Summary read =
        workspace.stage(
            ARTICLES,
            inputs,
            ArticleIndex.Summary.class,
            folder -> ArticleIndexWriter.write(folder, sources, language, threads, progress));
    Orthography found = Language.of(read.language()).orthography();
    if (found != expected && vectors instanceof WordVectors.File file) {
      imported = importFile(file.path(), found);
    }
    ConceptVectors.Summary terms;
    Table table;
    try (ArticleIndex corpus = new ArticleIndex(workspace.folder(ARTICLES), read)) {
      terms =
          workspace.stage(
              TERMS,
              inputs + settings.fingerprint(Setting.Stage.TERMS),
              ConceptVectors.Summary.class,
              folder -> ConceptVectors.write(folder, corpus, settings, threads, progress));
      WordVectors.Named named = vectors instanceof WordVectors.Named chosen ? chosen : null;
      table = imported != null ? imported : makeTable(named, corpus, inputs);
    }
    Map<String, String> manifest =
        workspace.publish(
            folder ->
                assemble(
                    folder,
                    Language.of(read.language()),
                    gamma == null ? table.gamma() : gamma,
                    provenance(read, terms, table)));
    return new BuildReport(terms.pages(), manifest, workspace.times());
  }

  private Table importFile(Path file, Orthography orthography) throws IOException {
    int limit = settings.count(Setting.MAX_WORDS);
    return words(
        new Source(ZippedVectors.storedFile(file), false).fingerprint()
            + " "
            + file
            + " "
            + limit
            + " "
            + orthography,
        folder -> Table.of(VectorFile.copy(file, folder, limit, orthography, progress)));
  }

  private Table makeTable(WordVectors.@Nullable Named chosen, ArticleIndex corpus, String inputs)
      throws IOException {
    WordVectors.Named named = chosen == null ? defaultVectors(corpus.summary()) : chosen;
    return switch (named) {
      case STARTER -> copyStarter(corpus.summary().language());
      case NONE -> words("none", Stages::writeEmptyTable);
      case WORD2VEC, FASTTEXT -> {
        boolean fastText = named == WordVectors.Named.FASTTEXT;
        if (corpus.summary().words() < AMPLE_TRAINING_WORDS) {
          progress.note(
              String.format(
                  Locale.ROOT,
                  "The sources have only %,d words, which is too small for a model that labels everyday text well. The starter model reads German, French, Spanish, Italian, Portuguese, Dutch, Russian and Chinese through its language packs, and 'dataless pack' makes one for another language from a word list.",
                  corpus.summary().words()));
        }
        yield words(
            named
                + inputs
                + settings.fingerprint(
                    Setting.Stage.WORDS, Setting.Stage.TRAINING, Setting.Stage.SUBWORDS),
            folder ->
                Table.of(Trainer.train(folder, corpus, fastText, settings, threads, progress)));
      }
    };
  }

  private WordVectors.Named defaultVectors(ArticleIndex.Summary corpus) {
    if (corpus.language().equals("en")) {
      return WordVectors.Named.STARTER;
    } else if (corpus.words() >= FEWEST_TRAINING_WORDS) {
      return WordVectors.Named.WORD2VEC;
    }
    progress.note("Too little text to train word vectors, so the model has none. See --vectors.");
    return WordVectors.Named.NONE;
  }

  private Table words(String inputs, IOFunction<Path, Table> work) throws IOException {
    return workspace.stage(WORDS, inputs, Table.class, work);
  }

  private Table copyStarter(String language) throws IOException {
    try (EsaModel starter = EsaModel.starter()) {
      if (!language.equals(starter.language())) {
        progress.note("The starter's vectors are English, and the sources are '" + language + "'.");
      }
      Map<String, String> credit = new LinkedHashMap<>();
      credit.put("vectors", "the starter model's (id " + starter.id() + ")");
      for (String key : List.of("vectors", "licence")) {
        credit.put("vectors.starter-" + key, starter.manifest().getOrDefault(key, "not stated"));
      }
      return words(
          starter.id(),
          folder -> {
            ModelWriter.copyWords(folder, ModelFiles.of(starter));
            return new Table(Float.parseFloat(ModelFiles.of(starter).entry("gamma")), credit);
          });
    }
  }

  private static Table writeEmptyTable(Path folder) throws IOException {
    new WordTable.Writer(folder, 1, false, Subwords.NONE).close();
    return Table.of(Map.of("vectors", "none"));
  }

  private Map<String, String> provenance(
      ArticleIndex.Summary read, ConceptVectors.Summary terms, Table table) {
    Map<String, String> entries = new LinkedHashMap<>();
    List<Pages.Checksum> files = read.sources();
    int listed = Math.min(files.size(), LISTED_SOURCES);
    for (int i = 0; i < listed; i++) {
      entries.put("source." + (i + 1), files.get(i).name() + " sha256 " + files.get(i).sha256());
    }
    if (listed < files.size()) {
      String rest =
          files.stream().skip(listed).map(Pages.Checksum::sha256).collect(Collectors.joining());
      entries.put(
          "source.others",
          (files.size() - listed) + " files, sha256 of their sums " + DigestUtils.sha256Hex(rest));
    }
    entries.put("pages", PageOutcome.account(terms.pages()));
    entries.putAll(terms.manifest());
    entries.putAll(table.manifest());
    String wikipedia = "CC BY-SA 4.0, derived from Wikipedia by its contributors";
    entries.put(
        "licence",
        read.editions().isEmpty()
            ? "that of the sources"
            : wikipedia + (read.otherSources() ? "; and that of the other sources" : ""));
    if (read.editions().size() == 1 && !read.otherSources()) {
      entries.put("wiki", read.editions().get(0) + ".wikipedia.org");
    }
    if (licence != null) {
      entries.put("licence", licence);
    }
    return entries;
  }

  private Map<String, String> assemble(
      Path folder, Language language, float gamma, Map<String, String> provenance)
      throws IOException {
    progress.start("Finding similar concepts", 0);
    for (String name : ModelFiles.fileNames()) {
      for (String stage : List.of(TERMS, WORDS)) {
        Path component = workspace.folder(stage).resolve(name);
        if (Files.exists(component)) {
          Files.copy(component, folder.resolve(name));
        }
      }
    }
    EventLexiconCompiler.copyStarters(folder, language.code());
    ModelWriter.finish(folder, language, gamma, provenance, threads, workspace.scratch());
    return Manifest.read(folder);
  }
}
