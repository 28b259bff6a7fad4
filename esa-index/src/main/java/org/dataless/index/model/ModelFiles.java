package org.dataless.index.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.LexiconFile;
import org.dataless.index.concept.ConceptGraph;
import org.dataless.index.concept.ConceptMapper;
import org.dataless.index.concept.NeighbourFile;
import org.dataless.index.concept.TitleSpace;
import org.dataless.index.language.Language;
import org.dataless.index.language.pack.PackTranslator;
import org.dataless.index.store.Background;
import org.dataless.index.store.CheckedFile;
import org.dataless.index.store.ExtraFiles;
import org.dataless.index.store.Manifest;
import org.dataless.index.store.StringTable;
import org.dataless.index.store.TermIndex;
import org.dataless.index.store.WordTable;

/** An open model's components, for the other modules of this project. */
public record ModelFiles(
    Path folder,
    TitleCache titleCache,
    Map<String, String> manifest,
    StringTable titles,
    TermIndex terms,
    WordTable words,
    Lexicon lexicon,
    ConceptMapper mapper,
    ConceptGraph graph,
    Background background,
    ExtraFiles extras) {

  /**
   * {@code concepts.bin} holds any glossary of the build, and then the titles as a {@link
   * StringTable}.
   */
  static final String CONCEPTS = "concepts";

  /** Every component. */
  static final List<String> KINDS =
      List.of(
          CONCEPTS,
          TermIndex.KIND,
          WordTable.KIND,
          LexiconFile.KIND,
          NeighbourFile.KIND,
          Background.KIND);

  /** Returns the components of a model that is still open. */
  public static ModelFiles of(EsaModel model) {
    return ((MappedModel) model).files();
  }

  /** Opens a model, and checks every byte of it and that its files belong together. */
  public static ModelFiles open(Path folder) {
    return open(folder, ExtraFiles.in(folder));
  }

  static ModelFiles open(Path folder, ExtraFiles extras) {
    Map<String, String> manifest = Manifest.read(folder);
    Language language = language(folder, manifest);
    CheckedFile concepts = component(folder, manifest, CONCEPTS);
    StringTable titles = new StringTable(concepts);
    TermIndex terms = new TermIndex(component(folder, manifest, TermIndex.KIND));
    WordTable words = new WordTable(component(folder, manifest, WordTable.KIND));
    CheckedFile links = component(folder, manifest, LexiconFile.KIND);
    Lexicon lexicon =
        new Lexicon(
            language,
            words,
            new LexiconFile(links, words.size(), terms.size()),
            concepts,
            own -> new PackTranslator(own, language.code(), extras));
    NeighbourFile neighbours =
        new NeighbourFile(component(folder, manifest, NeighbourFile.KIND), titles.size());
    return new ModelFiles(
        folder,
        new TitleCache(titles, lexicon, words),
        manifest,
        titles,
        terms,
        words,
        lexicon,
        new ConceptMapper(terms, titles.size()),
        new ConceptGraph(neighbours, () -> new TitleSpace(titles, lexicon, words)),
        new Background(component(folder, manifest, Background.KIND)),
        extras);
  }

  /** Returns the names of a model's files, the manifest first. */
  public static List<String> fileNames() {
    List<String> names = new ArrayList<>(List.of(Manifest.FILE));
    KINDS.forEach(kind -> names.add(CheckedFile.fileName(kind)));
    return names;
  }

  /** Returns an entry that every manifest has. */
  public String entry(String key) {
    return Objects.requireNonNull(manifest.get(key), key);
  }

  /** Another analyzer would make other terms than the model holds, and so wrong answers. */
  private static Language language(Path folder, Map<String, String> manifest) {
    String code = Objects.requireNonNull(manifest.get("language"));
    Language language = Language.named(code, manifest.get("analyzer"));
    if (language == null) {
      throw new BadInputException(
          "%s: built with the analyzer %s, and this release reads '%s' with %s. Upgrade dataless, or build the model again."
              .formatted(folder, manifest.get("analyzer"), code, Language.of(code).analyzerName()));
    }
    return language;
  }

  static String manifestKey(String kind) {
    return "file." + CheckedFile.fileName(kind);
  }

  private static CheckedFile component(Path folder, Map<String, String> manifest, String kind) {
    CheckedFile file = CheckedFile.open(folder, kind);
    String expected = manifest.get(manifestKey(kind));
    if (!file.identity().equals(expected)) {
      throw new BadInputException(
          "%s: from another build than its manifest: expected %s, found %s"
              .formatted(folder.resolve(CheckedFile.fileName(kind)), expected, file.identity()));
    }
    return file;
  }
}
