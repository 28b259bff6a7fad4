package org.dataless.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.builder.BuildReport;
import org.dataless.builder.ModelBuilder;
import org.dataless.builder.WordVectors;
import org.dataless.builder.run.Setting;
import org.dataless.formats.table.TableOptions;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.Workers;
import org.dataless.pipeline.input.Batches;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;

/** Building a model, beside gensim and fastText. */
record BuildSpeed(Data data, Timing timing, Scratch scratch, String python) {
  private static final Path SCRIPTS = Suite.ROOT.resolve("benchmarks/python");
  private static final int WORDS = 12_000_000;

  /** The same lower-case words, as articles for the builder and as lines for the peers. */
  private record Slice(Path articles, Path lines, long words) {}

  MarkdownTable training() throws IOException {
    MarkdownTable table =
        new MarkdownTable("Vectors", "Words × epochs", "Figure", "dataless", "Peer");
    addTraining(table, "word2vec, beside gensim", "gensim", WordVectors.Named.WORD2VEC, WORDS);
    addTraining(
        table, "fastText, beside its own", "fasttext", WordVectors.Named.FASTTEXT, WORDS / 3);
    return table;
  }

  MarkdownTable dump() {
    Path dump =
        data.folder.resolve(
            "dumps/"
                + (timing.scale() < 1 ? "enwiki-2016" : "enwiki-sample-multistream")
                + ".xml.bz2");
    double ours =
        timing.median(
            run -> scratch.seconds(Scratch.dataless("build", "--output", scratch.file(""), dump)));
    double peer =
        timing.median(
            run ->
                scratch.seconds(
                    Scratch.command(python, SCRIPTS.resolve("tfidf.py"), dump, Workers.cores())));
    return new MarkdownTable("Dump", "Seconds", "gensim, seconds", "Times as fast")
        .row(
            "`" + dump.getFileName() + "`",
            MarkdownTable.number(ours, 1),
            MarkdownTable.number(peer, 1),
            MarkdownTable.number(peer / ours, 1));
  }

  private void addTraining(
      MarkdownTable table, String name, String peer, WordVectors vectors, int words)
      throws IOException {
    Slice slice = slice(timing.scaled(words));
    Path folder = scratch.file("");
    BuildReport report =
        ModelBuilder.into(folder)
            .source(slice.articles())
            .language("en")
            .vectors(vectors)
            .set(Setting.MAX_CONCEPTS, 10)
            .build();
    double ours = Objects.requireNonNull(report.times().get("words")).toNanos() / 1e9;
    // The peer takes its settings from the manifest.
    List<String> settings = new ArrayList<>(List.of("threads=" + Workers.cores()));
    report.manifest().forEach((key, value) -> settings.add(key + "=" + value));
    List<String> printed =
        scratch.output(
            Scratch.command(
                python,
                SCRIPTS.resolve("train.py"),
                peer,
                slice.lines(),
                data.file("wordsim353", "pairs.tsv"),
                settings));
    double theirs = Double.parseDouble(printed.get(0));
    Judgements wordSim = data.judgements("wordsim353");
    double theirQuality =
        wordSim.correlate(printed.stream().skip(1).map(Double::valueOf).toList()).spearman();
    try (EsaModel model = EsaModel.open(folder)) {
      double quality = wordSim.ofWordVectors(model).spearman();
      table
          .row(
              name,
              MarkdownTable.number(slice.words() / 1e6, 1)
                  + " M × "
                  + report.manifest().get(Setting.EPOCHS.key()),
              "seconds",
              MarkdownTable.number(ours, 1),
              MarkdownTable.number(theirs, 1))
          .row(
              List.of(
                  "",
                  "",
                  "WordSim-353",
                  MarkdownTable.number(quality, 3),
                  MarkdownTable.number(theirQuality, 3)));
    }
  }

  private Slice slice(int wanted) throws IOException {
    Path source = data.folder.resolve("wikipedia/general/part-0.jsonl.bz2");
    List<String> articles = new ArrayList<>();
    long words = 0;
    try (Corpus corpus =
            Corpus.of(
                source, TableOptions.NONE, new FieldChoice(List.of("text"), null, null, false));
        Batches batches = corpus.batches()) {
      while (words < wanted && batches.hasNext()) {
        for (Document article : batches.next().documents()) {
          List<List<String>> paragraphs = article.text().lines().map(Words::split).toList();
          words += paragraphs.stream().mapToInt(List::size).sum();
          articles.add(
              paragraphs.stream().map(p -> String.join(" ", p)).collect(Collectors.joining("\n")));
        }
      }
    }
    Path json =
        scratch.jsonLines(
            IntStream.range(0, articles.size()).boxed(),
            (out, i) -> {
              out.writeStringField("title", "Article " + i);
              out.writeStringField("text", articles.get(i));
            });
    return new Slice(json, Files.write(scratch.file(".txt"), articles), words);
  }
}
