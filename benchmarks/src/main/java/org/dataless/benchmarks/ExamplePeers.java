package org.dataless.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dataless.index.EsaModel;

/** Learning from examples, beside scikit-learn's classifiers on the same examples and texts. */
record ExamplePeers(Data data, EsaModel model, String python) {
  private static final int TEXTS = 1000;
  private static final int DRAWS = 3;

  MarkdownTable table() throws IOException, InterruptedException {
    MarkdownTable table =
        new MarkdownTable("Set", "Examples a label", "`dataless`", "Peer", "Its accuracy");
    for (Task whole : data.topics()) {
      Task task = whole.with(Texts.spread(whole.items(), TEXTS));
      for (int count : new int[] {5, 20}) {
        List<Task> draws = new ArrayList<>();
        for (int draw = 0; draw < DRAWS; draw++) {
          draws.add(ExampleMixes.teach(task, label -> count, draw));
        }
        table.row(
            task.name(),
            count,
            ours(draws),
            "Logistic regression on MiniLM",
            peer(draws, Encoder.MINILM::vectors));
      }
    }
    Task more = data.moreNewsgroups();
    List<Task> all =
        List.of(
            data.newsgroups()
                .withLabels(
                    more.labels().stream()
                        .map(
                            label ->
                                label.withExamples(
                                    more.where(item -> item.right().contains(label.name()))
                                        .texts()))
                        .toList()));
    return table.row(
        more.name(),
        "all of `more-docs`",
        ours(all),
        "Linear SVM on TF-IDF",
        peer(all, texts -> texts));
  }

  private String ours(List<Task> draws) {
    return MarkdownTable.number(
        draws.stream()
            .mapToDouble(task -> ExampleMixes.accuracy(task, task.classifier(model).build()))
            .average()
            .orElseThrow(),
        1);
  }

  private String peer(List<Task> draws, Function<List<String>, List<?>> inputs)
      throws IOException, InterruptedException {
    List<Map<String, List<?>>> jobs = new ArrayList<>();
    for (Task task : draws) {
      jobs.add(
          Map.of(
              "train",
                  inputs.apply(
                      task.labels().stream().flatMap(label -> label.examples().stream()).toList()),
              "train_labels",
                  task.labels().stream()
                      .flatMap(label -> label.examples().stream().map(text -> label.name()))
                      .toList(),
              "test", inputs.apply(task.texts()),
              "test_labels", task.items().stream().map(item -> item.right().get(0)).toList()));
    }
    Process process =
        new ProcessBuilder(python, Suite.PAGES.resolve("python/learning_peers.py").toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try (OutputStream out = process.getOutputStream()) {
      new ObjectMapper().writeValue(out, jobs);
    }
    String accuracy = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return MarkdownTable.number(
        process.waitFor() == 0 ? Double.parseDouble(accuracy) : Double.NaN, 1);
  }
}
