package org.dataless.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.index.kernel.Workers;
import org.jspecify.annotations.Nullable;

/** The library, warm, on all cores. */
record LibrarySpeed(Data data, Timing timing, Peer peer, Scratch scratch) {
  static final List<String> SIMD = List.of("--add-modules", "jdk.incubator.vector");

  /** Returns the seconds a test message, having warmed up on the other messages. */
  static double perMessage(Data data, Timing timing, UnaryOperator<Classifier.Builder> settings) {
    return perText(timing, data.newsgroups(), data.moreNewsgroups(), settings);
  }

  private static double perText(
      Timing timing, Task task, Task warmUp, UnaryOperator<Classifier.Builder> settings) {
    return timing.perText(
        model -> settings.apply(task.classifier(model)).build()::classify,
        warmUp.texts(),
        task.texts());
  }

  MarkdownTable besidePeer() throws IOException {
    MarkdownTable table = Peer.table();
    double ours = perMessage(data, timing, builder -> builder);
    double message = peer.perText(data.newsgroups().texts());
    Peer.row(table, "Messages, 20 labels", ours, message);
    List<String> plain =
        scratch.output(
            Scratch.probe(Scratch.THIS_JDK, List.of(), "library", data.folder, timing.scale()));
    Peer.row(table, "The same, with no JVM flag", Double.parseDouble(plain.get(0)), message);
    Peer.row(
        table,
        "CLINC queries, 150 labels",
        perText(timing, data.clinc(), data.clincValidation(), builder -> builder),
        peer.perText(data.clinc().texts()));
    Peer.row(table, "Messages, `max`", perMessage(Method.MAX), message);
    return table;
  }

  MarkdownTable scaling() {
    MarkdownTable table = new MarkdownTable("Messages", "µs each", "Against", "µs each", "Ratio");
    double blend = perMessage(Method.BLEND);
    double alone = perMessage(data, timing, builder -> builder.threads(1));
    double two =
        Workers.cores() == 2 ? blend : perMessage(data, timing, builder -> builder.threads(2));
    table.row(ratio("One thread", alone, "two threads", two));
    Task wide = data.newsgroups().withLabels(data.thousandLabels());
    double many = perText(timing, wide, data.moreNewsgroups(), builder -> builder);
    table.row(ratio("1,000 labels", many, "20 labels", blend));
    double cosine = perMessage(Method.COSINE);
    for (Method method :
        List.of(Method.AVERAGE, Method.MAX, Method.MAX_SYMMETRIC, Method.HUNGARIAN)) {
      double seconds = perMessage(method);

      table.row(ratio("`" + method.id() + "`", seconds, "`cosine`", cosine));
    }
    return table;
  }

  /** Compares every method's results with those of this JDK, with SIMD, on all cores. */
  MarkdownTable agreement(@Nullable Path otherJdk) throws IOException {
    Path corpus =
        scratch.corpus(Texts.spread(data.newsgroups().texts(), timing.scaled(1000)).stream());
    MarkdownTable table =
        new MarkdownTable("JVM", "Threads", "Results", "Other label", "Other scores");
    record Jvm(Path jdk, List<String> flags, int threads) {}
    List<Jvm> jvms = new ArrayList<>();
    jvms.add(new Jvm(Scratch.THIS_JDK, SIMD, Workers.cores()));
    jvms.add(new Jvm(Scratch.THIS_JDK, SIMD, 1));
    jvms.add(new Jvm(Scratch.THIS_JDK, List.of(), 7));
    if (otherJdk != null) {
      jvms.add(new Jvm(otherJdk, SIMD, Workers.cores()));
      jvms.add(new Jvm(otherJdk, List.of(), Workers.cores()));
    }
    List<String> first = null;
    for (Jvm jvm : jvms) {
      List<String> lines =
          scratch.output(
              Scratch.probe(
                  jvm.jdk(), jvm.flags(), "labels", data.keywords(), corpus, jvm.threads()));
      List<Object> run =
          List.of(lines.get(0), jvm.threads(), MarkdownTable.number(lines.size() - 1, 0));
      if (first == null) {
        first = lines;
        table.row(run, "the reference");
      } else {
        long labels = differences(first, lines, 0);
        long scores = differences(first, lines, 1);

        table.row(run, labels, scores);
      }
    }
    return table;
  }

  private static long differences(List<String> first, List<String> second, int field) {
    return IntStream.range(1, first.size())
        .filter(
            i -> !first.get(i).split("\t", 2)[field].equals(second.get(i).split("\t", 2)[field]))
        .count();
  }

  private double perMessage(Method method) {
    return perMessage(data, timing, builder -> builder.method(method));
  }

  private static List<String> ratio(
      String name, double seconds, String other, double otherSeconds) {
    return List.of(
        name,
        MarkdownTable.number(1e6 * seconds, 1),
        other,
        MarkdownTable.number(1e6 * otherSeconds, 1),
        MarkdownTable.number(seconds / otherSeconds, 2));
  }
}
