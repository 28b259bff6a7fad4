package org.dataless.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;

/** {@code ./dataless}, timed from the start of its process to the end. */
record CommandSpeed(Data data, Timing timing, Peer peer, Scratch scratch, List<String> pythons) {
  private static final String TEXT = "The shuttle docked on Tuesday.";

  /** The texts on which the peers are timed. */
  private static final int PEER_SAMPLE = 24_000;

  MarkdownTable besidePeers() throws IOException {
    MarkdownTable table =
        new MarkdownTable("Work", "A second", "Peer", "Its rate", "Times as fast");
    List<String> messages = data.newsgroups().plus(data.moreNewsgroups()).texts();
    classify(table, "messages, 20 labels", messages, timing.scaled(180_000), data.keywords());
    classify(
        table,
        "CLINC queries, 150 labels",
        data.clinc().texts(),
        timing.scaled(1_000_000),
        data.file(Data.CLINC, "labels.tsv"));

    List<String> all = Texts.spread(messages, timing.scaled(messages.size()));
    double trained =
        perRow(
            all.size(),
            "-Xmx1g",
            "classify",
            "--self-train",
            "--labels",
            data.keywords(),
            scratch.corpus(all.stream()));
    row(
        table,
        "`classify --self-train`, " + MarkdownTable.number(all.size(), 0) + " messages, `-Xmx1g`",
        trained,
        messages,
        1);

    int pairs = timing.scaled(100_000);
    List<String> sentences = data.m2e2().plus(data.noEvent()).texts();
    List<String> halves = Texts.spliced(sentences).limit(2L * pairs).toList();
    Path pairFile =
        scratch.jsonLines(
            IntStream.range(0, pairs).boxed(),
            (json, pair) -> {
              json.writeStringField("text1", halves.get(2 * pair));
              json.writeStringField("text2", halves.get(2 * pair + 1));
            });
    row(
        table,
        "`similarity --pairs`, " + MarkdownTable.number(pairs, 0) + " pairs of sentences",
        perRow(pairs, "", "similarity", "--pairs", pairFile),
        sentences,
        2);
    return table;
  }

  private void classify(
      MarkdownTable table, String what, List<String> texts, int count, Path labels)
      throws IOException {
    Path corpus = scratch.corpus(Texts.spliced(texts).limit(count));
    double ours = perRow(count, "", "classify", "--labels", labels, corpus);
    Files.delete(corpus);
    row(table, "`classify`, " + MarkdownTable.number(count, 0) + " " + what, ours, texts, 1);
  }

  /**
   * Sets our seconds an item beside the peers', for which an item is {@code perItem} of the texts.
   */
  private void row(MarkdownTable table, String work, double ours, List<String> texts, int perItem)
      throws IOException {
    List<String> sample = Texts.spliced(texts).limit(timing.scaled(PEER_SAMPLE)).toList();
    Map<String, Double> peers = new LinkedHashMap<>();
    peers.put("MiniLM", peer.perText(sample));
    Path script = Suite.ROOT.resolve("benchmarks/python/encode.py");
    Path corpus = scratch.corpus(sample.stream());
    for (String python : pythons) {
      List<String> printed = scratch.output(Scratch.command(python, script, corpus));
      peers.put("model2vec " + printed.get(0), Double.parseDouble(printed.get(1)));
    }
    List<String> lead = List.of(work, MarkdownTable.number(1 / ours, 0));
    for (Map.Entry<String, Double> one : peers.entrySet()) {
      double theirs = perItem * one.getValue();
      table.row(
          lead,
          one.getKey(),
          MarkdownTable.number(1 / theirs, 0),
          MarkdownTable.number(theirs / ours, 1));
      lead = List.of("", "");
    }
  }

  MarkdownTable startUp() throws IOException {
    Path thousand =
        Files.write(
            scratch.file(".tsv"),
            data.thousandLabels().stream()
                .map(l -> l.name() + "\t" + l.descriptions().get(0))
                .toList());
    double few = median(Scratch.dataless("classify", "--labels", data.keywords(), "--text", TEXT));
    double many = median(Scratch.dataless("classify", "--labels", thousand, "--text", TEXT));
    Iterator<String> descriptions = Texts.spliced(data.clinc().texts()).iterator();
    int most = timing.scaled(Classifier.MOST_LABELS);
    Path largest =
        Files.write(
            scratch.file(".tsv"),
            IntStream.range(0, most)
                .mapToObj(i -> "label-" + i + "\t" + descriptions.next().replace('"', ' '))
                .toList());
    double limit = median(Scratch.dataless("classify", "--labels", largest, "--text", TEXT));
    double miniLm = median(Scratch.probe(Scratch.THIS_JDK, List.of(), "peer", TEXT));
    return new MarkdownTable("One text", "Seconds")
        .row("MiniLM, with no labels", MarkdownTable.number(miniLm, 2))
        .row("20 labels", MarkdownTable.number(few, 2))
        .row("1,000 labels", MarkdownTable.number(many, 2))
        .row(MarkdownTable.number(most, 0) + " labels", MarkdownTable.number(limit, 2));
  }

  MarkdownTable memory() throws IOException {
    int count = timing.scaled(1_000_000);
    Path corpus = scratch.corpus(Texts.spliced(data.agNews().texts()).limit(count));
    double seconds =
        count * perRow(count, "-Xmx256m", "classify", "--labels", data.keywords(), corpus);
    Files.delete(corpus);
    return new MarkdownTable("Work", "Seconds")
        .row(
            "`classify`, " + MarkdownTable.number(count, 0) + " news items, 20 labels, `-Xmx256m`",
            MarkdownTable.number(seconds, 1));
  }

  /** Returns the seconds a row, or NaN unless the output file has a line for each. */
  private double perRow(int rows, String javaOptions, Object... arguments) throws IOException {
    Path output = scratch.file(".jsonl");
    ProcessBuilder process = Scratch.dataless(List.of(arguments), "--output", output);
    process.environment().put("JAVA_OPTS", javaOptions);
    double seconds = median(process);
    if (Double.isNaN(seconds)) {
      return seconds;
    }
    try (Stream<String> lines = Files.lines(output)) {
      return lines.count() == rows ? seconds / rows : Double.NaN;
    }
  }

  private double median(ProcessBuilder process) {
    return timing.median(run -> scratch.seconds(process));
  }
}
