package org.dataless.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code ./dataless}, timed from the start of its process to the end. */
record CommandSpeed(Data data, Timing timing, Peer peer, Scratch scratch) {
  private static final String TEXT = "The shuttle docked on Tuesday.";
  private static final int PEER_SAMPLE = 4000;

  MarkdownTable besidePeer() throws IOException {
    MarkdownTable table = Peer.table();
    List<String> messages = data.newsgroups().plus(data.moreNewsgroups()).texts();
    int count = timing.scaled(180_000);
    Path corpus = scratch.corpus(Texts.spliced(messages).limit(count));
    Peer.row(
        table,
        "`classify`, " + MarkdownTable.number(count, 0) + " messages",
        perRow(count, "", "classify", "--labels", data.keywords(), corpus),
        peer.perText(Texts.spliced(messages).limit(PEER_SAMPLE).toList()));
    Files.delete(corpus);

    List<String> all = Texts.spread(messages, timing.scaled(messages.size()));
    Peer.row(
        table,
        "`classify --self-train`, " + MarkdownTable.number(all.size(), 0) + " messages, `-Xmx1g`",
        perRow(
            all.size(),
            "-Xmx1g",
            "classify",
            "--self-train",
            "--labels",
            data.keywords(),
            scratch.corpus(all.stream())),
        peer.perText(messages));

    int pairs = timing.scaled(100_000);
    List<String> sentences =
        Texts.spliced(data.m2e2().plus(data.noEvent()).texts()).limit(2L * pairs).toList();
    Path pairFile =
        scratch.jsonLines(
            IntStream.range(0, pairs).boxed(),
            (json, pair) -> {
              json.writeStringField("text1", sentences.get(2 * pair));
              json.writeStringField("text2", sentences.get(2 * pair + 1));
            });
    Peer.row(
        table,
        "`similarity --pairs`, " + MarkdownTable.number(pairs, 0) + " pairs of sentences",
        perRow(pairs, "", "similarity", "--pairs", pairFile),
        2 * peer.perText(sentences));
    return table;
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
    double miniLm = median(Scratch.probe(Scratch.THIS_JDK, List.of(), "peer", TEXT));
    return new MarkdownTable("One text", "Seconds")
        .row("MiniLM, with no labels", MarkdownTable.number(miniLm, 2))
        .row("20 labels", MarkdownTable.number(few, 2))
        .row("1,000 labels", MarkdownTable.number(many, 2));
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
