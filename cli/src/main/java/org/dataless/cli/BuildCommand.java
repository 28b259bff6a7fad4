package org.dataless.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.dataless.builder.ModelBuilder;
import org.dataless.builder.WordVectors;
import org.dataless.builder.download.Download;
import org.dataless.builder.run.Setting;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "build",
    description = "Build a model from Wikipedia, or from a glossary of your own.",
    customSynopsis = "dataless build --output DIR [OPTION]... (SOURCE... | --wiki NAME)",
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  dataless build --output simple --wiki simplewiki",
      "  dataless build --output mine --vectors word2vec dump.xml.bz2 glossary.csv"
    })
final class BuildCommand implements Callable<Integer> {
  /** Lucene advises on JVM flags that would do nothing here. A logger lasts only while held. */
  private static final Logger LUCENE = Logger.getLogger("org.apache.lucene");

  private final Terminal terminal;

  private final Map<Setting, OptionSpec> settings = new EnumMap<>(Setting.class);

  @Parameters(
      paramLabel = "SOURCE",
      description =
          "A file or folder of MediaWiki XML, CirrusSearch JSON, WikiExtractor's output, or titles"
              + " and texts in JSON Lines, CSV, TSV, XLSX or Parquet. It may be compressed.")
  List<Path> sources = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder, or a model to replace.")
  Path output;

  @Option(
      names = "--wiki",
      paramLabel = "NAME",
      description = "Fetch the newest complete dump of simplewiki, enwiki, dewiki or another.")
  @Nullable String wiki;

  @Option(names = "--mirror", paramLabel = "URL", description = "Fetch it from this server.")
  @Nullable URI mirror;

  @Option(
      names = "--contact",
      paramLabel = "ADDRESS",
      description =
          "Your email or web address, which Wikimedia asks for. Default: $DATALESS_CONTACT.")
  @Nullable String contact;

  @Option(
      names = "--downloads",
      paramLabel = "DIR",
      description = "Keep the dump in this folder. Otherwise it is deleted after the build.")
  @Nullable Path downloads;

  @Option(
      names = "--glossary",
      paramLabel = "PATH",
      description = "A source whose entries are all concepts, even if it looks like an extract.")
  List<Path> glossaries = new ArrayList<>();

  @Option(
      names = "--vectors",
      paramLabel = "V",
      description =
          "starter, word2vec, fasttext, none, or a word2vec, GloVe or fastText file. Default:"
              + " starter for English, otherwise word2vec.")
  @Nullable String vectors;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language, such as de. Default: the sources'.")
  @Nullable String language;

  @Option(
      names = "--gamma",
      paramLabel = "G",
      description =
          "The model's default for gamma. Default: the starter's with its vectors, or 0.85.")
  @Nullable Double gamma;

  @Option(
      names = "--licence",
      paramLabel = "TEXT",
      description = "The licence to record, if the sources do not show that they are Wikipedia's.")
  @Nullable String licence;

  @Mixin ThreadsMixin threads;

  BuildCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Gives each of the builder's settings an option. */
  @Spec
  void addSettings(CommandSpec command) {

    for (Setting setting : Setting.values()) {
      OptionSpec option =
          OptionSpec.builder("--" + setting.key())
              .type(Double.class)
              .paramLabel("N")
              .order(1 + settings.size())
              .description(setting.description())
              .build();
      command.addOption(option);
      settings.put(setting, option);
    }
  }

  @Override
  public Integer call() throws IOException {
    LUCENE.setLevel(Level.SEVERE);
    Map<String, String> manifest;
    try (BuildProgress steps = new BuildProgress(terminal)) {
      manifest = builder().progress(steps).build().manifest();
    } catch (FileSystemException e) {
      throw e;
    } catch (IOException e) {
      // Unlike those above, it may name no file, as when the disk is full.
      throw new IOException("cannot build " + output + ": " + e.getMessage(), e);
    }
    terminal.message("Read " + manifest.get("pages") + ".");
    terminal.message(
        "Built %s: %s concepts, %s terms, %s word vectors, language %s."
            .formatted(
                output,
                manifest.get("concepts"),
                manifest.get("terms"),
                manifest.get("words"),
                manifest.get("language")));
    return 0;
  }

  private ModelBuilder builder() {
    ModelBuilder builder = ModelBuilder.into(output).threads(threads.count());
    sources.forEach(builder::source);
    glossaries.forEach(builder::glossary);
    if (wiki != null) {
      URI server = mirror == null ? Download.WIKIMEDIA : mirror;
      builder.wiki(
          contact == null ? new Download(wiki, server) : new Download(wiki, server, contact));
    } else if (mirror != null || contact != null || downloads != null) {
      throw new BadInputException("--mirror, --contact and --downloads need --wiki NAME");
    }
    if (downloads != null) {
      builder.downloads(downloads);
    }
    if (vectors != null) {
      builder.vectors(WordVectors.parse(vectors));
    }
    if (language != null) {
      builder.language(language);
    }
    if (licence != null) {
      builder.licence(licence);
    }
    if (gamma != null) {
      builder.gamma(gamma);
    }
    settings.forEach(
        (setting, option) -> {
          Double value = option.getValue();
          if (value != null) {
            builder.set(setting, value);
          }
        });
    return builder;
  }
}
