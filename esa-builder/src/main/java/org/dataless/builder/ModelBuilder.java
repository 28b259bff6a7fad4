package org.dataless.builder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dataless.builder.download.Download;
import org.dataless.builder.run.Progress;
import org.dataless.builder.run.Setting;
import org.dataless.builder.run.Settings;
import org.dataless.builder.run.Workspace;
import org.dataless.builder.source.Source;
import org.dataless.builder.vectors.ZippedVectors;
import org.dataless.index.BadInputException;
import org.dataless.index.kernel.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Builds a model from Wikipedia's dumps, extracts of them, and glossaries.
 *
 * <pre>{@code
 * BuildReport report =
 *     ModelBuilder.into(Path.of("model"))
 *         .source(Path.of("simplewiki.xml.bz2"))
 *         .vectors(WordVectors.Named.WORD2VEC)
 *         .set(Setting.EPOCHS, 3)
 *         .build();
 * }</pre>
 *
 * <p>The same sources and settings give the same bytes on any number of threads, except that
 * trained vectors do so only on one.
 */
public final class ModelBuilder {
  private static final int MOST_THREADS = 1024;

  private final Path output;
  private final List<Source> paths = new ArrayList<>();
  private Settings settings = Settings.DEFAULT;
  private @Nullable WordVectors vectors;
  private @Nullable Float gamma;
  private @Nullable Download download;
  private @Nullable Path downloads;
  private String language = "";
  private @Nullable String licence;
  private int threads = Workers.cores();
  private Progress progress = Progress.SILENT;

  private ModelBuilder(Path output) {
    this.output = output;
  }

  /** Starts on a model in a folder that is new or empty, or holds a model to replace. */
  public static ModelBuilder into(Path output) {
    return new ModelBuilder(output);
  }

  /** Adds a file, or every source under a folder. */
  public ModelBuilder source(Path path) {
    paths.add(new Source(path, false));
    return this;
  }

  /** Adds a file or folder of the user's own entries, even if they look like a wiki's extracts. */
  public ModelBuilder glossary(Path path) {
    paths.add(new Source(path, true));
    return this;
  }

  /** Adds a wiki's newest complete dump, which the build fetches. */
  public ModelBuilder wiki(Download dump) {
    download = dump;
    return this;
  }

  /** Keeps the fetched dump in a folder. Otherwise it is deleted once the model is built. */
  public ModelBuilder downloads(Path folder) {
    downloads = folder;
    return this;
  }

  /** Sets the word vectors. The default is the starter's for English, and otherwise word2vec. */
  public ModelBuilder vectors(WordVectors source) {
    vectors = source;
    return this;
  }

  /** Sets the model's default γ. Otherwise it is the starter's with its vectors, or else 0.85. */
  public ModelBuilder gamma(double value) {
    if (!(value > 0 && value <= 1)) {
      throw new BadInputException("--gamma must be above 0 and at most 1, not " + value);
    }
    gamma = (float) value;
    return this;
  }

  /** Sets the language, by a code such as "de". Otherwise it comes from the sources. */
  public ModelBuilder language(String code) {
    String plain = code.strip().toLowerCase(Locale.ROOT);
    if (!plain.matches("([a-z]{2,3}|simple)([-_][a-z0-9]+)*")) {
      throw new BadInputException("--language takes a code such as en or de, not '" + code + "'");
    }
    language = plain.split("[-_]", 2)[0];
    return this;
  }

  /** States the model's licence, for sources that do not show where they are from. */
  public ModelBuilder licence(String text) {
    licence = text;
    return this;
  }

  /** Changes one number. */
  public ModelBuilder set(Setting setting, double value) {
    settings = settings.with(setting, value);
    return this;
  }

  /** Sets the number of threads. The default is every core. */
  public ModelBuilder threads(int count) {
    if (count < 1 || count > MOST_THREADS) {
      throw new BadInputException("--threads must be from 1 to " + MOST_THREADS + ", not " + count);
    }
    threads = count;
    return this;
  }

  /** Sets who hears of the progress. */
  public ModelBuilder progress(Progress listener) {
    progress = listener;
    return this;
  }

  /**
   * Builds the model and puts it in place. If that fails, an earlier model there stays whole, and a
   * rerun skips the stages that were finished.
   *
   * @throws BadInputException if a source, a setting or the folder cannot be used
   * @throws IOException if the model cannot be written, or a dump cannot be fetched
   */
  public BuildReport build() throws IOException {
    List<Source> sources = new ArrayList<>(localSources());
    if (sources.isEmpty() && download == null) {
      throw new BadInputException("Nothing to build from: give a source, or --wiki NAME");
    }
    if (vectors instanceof WordVectors.File file
        && (!Files.exists(ZippedVectors.storedFile(file.path()))
            || Files.isDirectory(file.path()))) {
      throw new BadInputException(
          file.path()
              + ": no such file. --vectors takes starter, word2vec, fasttext, none or a file.");
    }
    if (settings.get(Setting.MIN_NGRAM) > settings.get(Setting.MAX_NGRAM)) {
      throw new BadInputException("--min-ngram must not be above --max-ngram");
    }
    try (Workspace workspace = Workspace.take(output, progress)) {
      if (download != null) {
        Path folder = downloads == null ? workspace.folder("downloads") : downloads;
        download.into(folder, progress).forEach(file -> sources.add(new Source(file, false)));
      }
      return new Stages(workspace, settings, licence, threads, progress)
          .run(sources, language, vectors, gamma);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** A file that is named twice is read once. */
  private List<Source> localSources() {
    Map<Path, Source> sources = new LinkedHashMap<>();
    for (Source path : paths) {
      for (Source source : Source.expand(path.file(), path.glossary(), progress)) {
        sources.merge(
            source.file().toAbsolutePath().normalize(), source, (a, b) -> b.glossary() ? b : a);
      }
    }
    return List.copyOf(sources.values());
  }
}
