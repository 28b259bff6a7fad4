package org.dataless.index.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.apache.lucene.store.IndexOutput;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.LexiconFile;
import org.dataless.index.analysis.StoredGlossary;
import org.dataless.index.concept.NeighbourFile;
import org.dataless.index.concept.TitleSpace;
import org.dataless.index.language.Language;
import org.dataless.index.store.Background;
import org.dataless.index.store.CheckedFile;
import org.dataless.index.store.Manifest;
import org.dataless.index.store.StringTable;
import org.dataless.index.store.TermIndex;
import org.dataless.index.store.WordTable;

/**
 * Makes a model in a folder. Write the three primary components in any order ({@link
 * #writeConcepts}, {@link TermIndex.Writer}, and {@link WordTable.Writer} or {@link #copyWords}),
 * and then {@link #finish} derives the others. The same components always give the same bytes.
 */
public final class ModelWriter {
  /** The γ of Song and Roth, for a build that names no other. */
  public static final float DEFAULT_GAMMA = 0.85f;

  private ModelWriter() {}

  /** Writes the titles. A concept's id is its index here. */
  public static void writeConcepts(Path folder, List<String> titles) throws IOException {
    writeConcepts(folder, titles, Map.of());
  }

  /** Writes the titles, and a {@link StoredGlossary} of those that are a user's own terms. */
  public static void writeConcepts(Path folder, List<String> titles, Map<String, String> glossary)
      throws IOException {
    try (IndexOutput out = CheckedFile.create(folder, ModelFiles.CONCEPTS)) {
      StoredGlossary.write(out, glossary);
      StringTable.write(out, titles);
      CheckedFile.finish(out);
    }
  }

  /** Takes another model's word table as it is. */
  public static void copyWords(Path folder, ModelFiles source) throws IOException {
    copy(folder, source, WordTable.KIND);
  }

  private static void copy(Path folder, ModelFiles source, String kind) throws IOException {
    String name = CheckedFile.fileName(kind);
    Files.copy(source.folder().resolve(name), folder.resolve(name), REPLACE_EXISTING);
  }

  /**
   * Completes a folder that holds a refined word table, with the concepts, terms and provenance of
   * the model that it refines. The table must keep that model's rows and axes, because the manifest
   * promises that classifiers saved with it work with this one.
   */
  public static void finishSuccessor(
      Path folder, ModelFiles base, Map<String, String> provenance, int threads)
      throws IOException {
    copy(folder, base, ModelFiles.CONCEPTS);
    copy(folder, base, TermIndex.KIND);
    Map<String, String> entries = new LinkedHashMap<>(base.manifest());
    entries.keySet().removeIf(key -> key.startsWith("file.") || key.equals(Manifest.FORMAT));
    entries.merge("succeeds", base.entry("id"), (earlier, id) -> earlier + " " + id);
    entries.putAll(provenance);
    float gamma = Float.parseFloat(base.entry("gamma"));
    finish(folder, Language.of(base.entry("language")), gamma, entries, threads);
  }

  /**
   * Derives the remaining components, and writes the manifest last.
   *
   * @param gamma the model's default γ, and the lowest for which neighbours are stored
   * @param provenance the sources, settings and licence, in the order to list them
   */
  public static void finish(
      Path folder, Language language, float gamma, Map<String, String> provenance, int threads)
      throws IOException {
    finish(folder, language, gamma, provenance, threads, folder);
  }

  /** As above. No file in the folder stays mapped, because copies in {@code scratch} are read. */
  public static void finish(
      Path folder,
      Language language,
      float gamma,
      Map<String, String> provenance,
      int threads,
      Path scratch)
      throws IOException {
    Map<String, CheckedFile> copies = new HashMap<>();
    for (String kind : List.of(ModelFiles.CONCEPTS, TermIndex.KIND, WordTable.KIND)) {
      copies.put(kind, CheckedFile.openCopy(folder, kind, scratch));
    }
    StringTable titles = new StringTable(Objects.requireNonNull(copies.get(ModelFiles.CONCEPTS)));
    TermIndex terms = new TermIndex(Objects.requireNonNull(copies.get(TermIndex.KIND)));
    WordTable words = new WordTable(Objects.requireNonNull(copies.get(WordTable.KIND)));
    LexiconFile.write(folder, language, words, terms);
    LexiconFile links =
        new LexiconFile(
            CheckedFile.openCopy(folder, LexiconFile.KIND, scratch), words.size(), terms.size());
    Lexicon lexicon = new Lexicon(language, words, links);
    NeighbourFile.write(folder, new TitleSpace(titles, lexicon, words), gamma, threads);
    Background.write(folder, terms, titles.size());

    Map<String, String> files = new LinkedHashMap<>();
    for (String kind : ModelFiles.KINDS) {
      CheckedFile file =
          copies.containsKey(kind) ? copies.get(kind) : CheckedFile.openCopy(folder, kind, scratch);
      files.put(ModelFiles.manifestKey(kind), file.identity());
    }
    Map<String, String> entries = new LinkedHashMap<>();
    entries.put("id", UUID.nameUUIDFromBytes(files.toString().getBytes(UTF_8)).toString());
    entries.put("language", language.code());
    entries.put("analyzer", language.analyzerName());
    entries.put("concepts", Integer.toString(titles.size()));
    entries.put("terms", Integer.toString(terms.size()));
    entries.put("words", Integer.toString(words.size()));
    entries.put("dimension", Integer.toString(words.dimension()));
    entries.put("subwords", Boolean.toString(words.hasSubwords()));
    entries.put("gamma", Float.toString(gamma));
    provenance.forEach(entries::putIfAbsent);
    entries.putAll(files);
    Manifest.write(folder, entries);
  }
}
