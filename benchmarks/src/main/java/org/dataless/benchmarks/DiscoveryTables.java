package org.dataless.benchmarks;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.classifier.Label;
import org.dataless.classifier.survey.Discovery;
import org.dataless.classifier.survey.RandomSample;
import org.dataless.classifier.survey.Topic;
import org.dataless.index.EsaModel;
import org.dataless.index.kernel.Clustering;
import org.dataless.index.kernel.Workers;

/** How well {@link Discovery} finds a set's classes, and the one class that the labels lack. */
record DiscoveryTables(Data data, EsaModel model) {
  MarkdownTable clusters() {
    MarkdownTable table =
        new MarkdownTable("Set", "Classes", "NMI", "Seconds", "MiniLM, NMI", "MiniLM, seconds");
    Peer peer = new Peer(new Timing(1));
    for (Task task : data.topicsAndIntents()) {

      long start = System.nanoTime();
      List<Topic> topics = Discovery.of(model).count(task.labels().size()).topics(task.texts());
      double seconds = Timing.secondsSince(start);
      int[] clusters = new int[task.items().size()];
      Arrays.fill(clusters, -1);
      IntStream.range(0, topics.size())
          .forEach(topic -> topics.get(topic).texts().forEach(text -> clusters[text] = topic));
      table.row(
          task.name(),
          task.labels().size(),
          MarkdownTable.number(nmi(task, clusters), 3),
          MarkdownTable.number(seconds, 2),
          MarkdownTable.number(nmi(task, peerClusters(task)), 3),
          MarkdownTable.number(peer.perText(task.texts()) * clusters.length, 1));
    }
    return table;
  }

  MarkdownTable counts() {
    MarkdownTable table = new MarkdownTable("Set", "Classes", "Topics chosen");
    for (Task task : data.topicsAndIntents()) {
      table.row(task.name(), task.labels().size(), Discovery.of(model).topics(task.texts()).size());
    }
    return table;
  }

  private static int[] peerClusters(Task task) {
    List<float[]> vectors = Encoder.MINILM.vectors(task.texts());
    int count = task.labels().size();
    Clustering best =
        IntStream.range(0, 3)
            .mapToObj(
                seed ->
                    Clustering.around(
                            RandomSample.of(vectors, count, seed), vectors, Workers.cores())
                        .refined(50, List.of()))
            .max(
                Comparator.comparingDouble(
                    clustering ->
                        IntStream.range(0, count)
                            .mapToDouble(
                                c ->
                                    clustering.size(c)
                                        * Math.sqrt(Math.max(0, clustering.cohesion(c))))
                            .sum()))
            .orElseThrow();
    return IntStream.range(0, vectors.size()).map(best::clusterOf).toArray();
  }

  MarkdownTable names() {
    Task task = data.newsgroups();
    MarkdownTable table = new MarkdownTable("Name", "Keywords", "Share", "Mostly from");
    for (Topic topic : Discovery.of(model).count(task.labels().size()).topics(task.texts())) {
      table.row(
          topic.name(),
          String.join(", ", topic.keywords()),
          MarkdownTable.number(100 * topic.share(), 1),
          mainClass(task, topic));
    }
    return table;
  }

  MarkdownTable withheld() {
    MarkdownTable table =
        new MarkdownTable(
            "Set",
            "Labels withheld in turn",
            "Proposed first",
            "Nothing proposed",
            "First with `--topics 1`");
    for (Task task : data.topicsAndIntents().subList(0, 3)) {
      int first = 0;
      int silent = 0;
      int forced = 0;
      for (Label withheld : task.labels()) {
        List<Label> rest = task.labels().stream().filter(label -> !label.equals(withheld)).toList();
        Discovery discovery =
            Discovery.of(model).besides(task.withLabels(rest).classifier(model).build());
        List<Topic> topics = discovery.topics(task.texts());
        Topic best =
            topics.isEmpty() ? discovery.count(1).topics(task.texts()).get(0) : topics.get(0);
        int right = mainClass(task, best).equals(withheld.name()) ? 1 : 0;
        silent += topics.isEmpty() ? 1 : 0;
        first += topics.isEmpty() ? 0 : right;
        forced += right;
      }
      table.row(task.name(), task.labels().size(), first, silent, forced);
    }
    return table;
  }

  MarkdownTable covered() {
    MarkdownTable table = new MarkdownTable("Set", "Proposed beside all its labels");
    for (Task task : data.topicsAndIntents()) {
      List<Topic> topics =
          Discovery.of(model).besides(task.classifier(model).build()).topics(task.texts());
      table.row(
          task.name(),
          topics.isEmpty()
              ? "nothing"
              : String.join(", ", topics.stream().map(Topic::name).toList()));
    }
    return table;
  }

  private static String mainClass(Task task, Topic topic) {
    Map<String, Long> counts = new TreeMap<>();
    topic
        .texts()
        .forEach(text -> counts.merge(task.items().get(text).right().get(0), 1L, Long::sum));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /** Returns the mutual information of classes and clusters, over the mean of their entropies. */
  static double nmi(Task task, int[] clusters) {
    IntFunction<Object> classOf = text -> task.items().get(text).right().get(0);
    double classes = entropy(clusters.length, classOf);
    double groups = entropy(clusters.length, text -> clusters[text]);
    double joint = entropy(clusters.length, text -> List.of(classOf.apply(text), clusters[text]));
    return 2 * (classes + groups - joint) / (classes + groups);
  }

  private static double entropy(int texts, IntFunction<Object> value) {
    return IntStream.range(0, texts)
        .mapToObj(value)
        .collect(Collectors.groupingBy(v -> v, Collectors.counting()))
        .values()
        .stream()
        .mapToDouble(count -> (double) count / texts)
        .map(p -> -p * Math.log(p))
        .sum();
  }
}
