package org.dataless.builder.concept;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dataless.builder.clean.PageOutcome;
import org.dataless.builder.corpus.ArticleIndex;
import org.dataless.builder.run.Progress;
import org.dataless.builder.run.Setting;
import org.dataless.builder.run.Settings;
import org.dataless.index.BadInputException;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.StoredGlossary;
import org.dataless.index.kernel.TopK;
import org.dataless.index.model.ModelWriter;
import org.dataless.index.store.TermIndex;

/** Writes a model's concepts, and each term's pruned vector of them. */
public final class ConceptVectors {
  /** With fewer concepts than this, a term that only one of them holds is still worth keeping. */
  private static final int SMALL_MODEL = 1000;

  /**
   * What was written.
   *
   * @param pages the fate of every page
   * @param manifest the settings as they were applied
   */
  public record Summary(Map<PageOutcome, Long> pages, Map<String, String> manifest) {}

  private ConceptVectors() {}

  /** Writes {@code concepts.bin} and {@code terms.bin} into a folder. */
  public static Summary write(
      Path folder, ArticleIndex corpus, Settings settings, int threads, Progress progress)
      throws IOException {
    progress.start("Choosing concepts", 0);
    ConceptChoice choice = new ConceptChoice(corpus, settings);
    List<ChosenArticle> concepts = choice.concepts();
    Map<PageOutcome, Long> pages = choice.pages();
    int fewestWords = choice.fewestWords();
    if (concepts.size() < 2) {
      throw tooSmall(pages, fewestWords);
    }
    boolean small = concepts.size() < SMALL_MODEL && !settings.isChosen(Setting.MIN_DF);
    Settings applied = small ? settings.with(Setting.MIN_DF, 1) : settings;
    ModelWriter.writeConcepts(
        folder, concepts.stream().map(ChosenArticle::title).toList(), glossary(corpus, concepts));
    int titleRepeats = settings.count(Setting.TITLE_REPEATS);
    try (Inversion index =
        new Inversion(
            folder.resolve("lucene"), corpus, concepts, titleRepeats, threads, progress)) {
      progress.start("Weighing terms", 2 * index.postings());
      writeTerms(
          folder, index, norms(index, concepts.size(), applied, progress), applied, progress);
    }
    Map<String, String> manifest = applied.entries(Setting.Stage.TERMS);
    manifest.put("stubs", "under " + fewestWords + " words");
    manifest.put("weighting", "(1 + ln tf) * ln(concepts / df), normalised per concept");
    return new Summary(pages, manifest);
  }

  private static Map<String, String> glossary(ArticleIndex corpus, List<ChosenArticle> concepts) {
    Map<String, String> definitions = new HashMap<>();
    for (ChosenArticle concept : concepts) {
      for (ArticleIndex.Entry entry : concept.entries) {
        if (entry.glossary()) {
          definitions.putIfAbsent(
              entry.title(), StoredGlossary.beginning(corpus.text(entry.position())));
        }
      }
    }
    return definitions;
  }

  private static BadInputException tooSmall(Map<PageOutcome, Long> pages, int fewestWords) {
    String advice =
        " A stub has under %s words: lower --min-words, or give entries of your own as --glossary."
            .formatted(fewestWords);
    return new BadInputException(
        "Too few articles for a model, which needs two or more. Read %s.%s"
            .formatted(
                PageOutcome.account(pages), pages.containsKey(PageOutcome.STUB) ? advice : ""));
  }

  private static double[] norms(Inversion index, int count, Settings settings, Progress progress)
      throws IOException {
    double[] squares = new double[count];
    index.forEachTerm(
        settings.count(Setting.MIN_DF),
        progress,
        (term, concepts, counts, df) -> {
          double idf = idf(count, df);
          for (int i = 0; i < df; i++) {
            double weight = idf * Bag.damp(counts[i]);
            squares[concepts[i]] += weight * weight;
          }
        });
    if (Arrays.stream(squares).allMatch(square -> square == 0)) {
      throw new BadInputException(
          "No term tells the %s concepts apart: each is in all of them, or in fewer than %s."
              .formatted(squares.length, settings.count(Setting.MIN_DF)));
    }
    return Arrays.stream(squares).map(Math::sqrt).toArray();
  }

  private static float idf(int concepts, int df) {
    return (float) StrictMath.log((double) concepts / df);
  }

  private static void writeTerms(
      Path folder, Inversion index, double[] norms, Settings settings, Progress progress)
      throws IOException {
    int limit = settings.count(Setting.CONCEPTS_PER_TERM);
    float[] byConcept = new float[norms.length];
    TopK strongest = new TopK();
    try (TermIndex.Writer out = new TermIndex.Writer(folder)) {
      index.forEachTerm(
          settings.count(Setting.MIN_DF),
          progress,
          (term, concepts, counts, df) -> {
            strongest.clear();
            float idf = idf(norms.length, df);
            for (int i = 0; i < df; i++) {
              int concept = concepts[i];
              byConcept[concept] = (float) (idf * Bag.damp(counts[i]) / norms[concept]);
              strongest.add(concept, byConcept[concept]);
            }
            int[] kept = strongest.keep(limit).ids();
            Arrays.sort(kept);
            float[] weights = new float[kept.length];
            for (int i = 0; i < kept.length; i++) {
              weights[i] = byConcept[kept[i]];
            }
            out.add(term.utf8ToString(), idf, kept, weights, kept.length);
          });
    }
  }
}
