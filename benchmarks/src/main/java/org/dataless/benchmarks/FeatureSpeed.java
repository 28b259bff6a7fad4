package org.dataless.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.output.Json;
import org.jspecify.annotations.Nullable;

/** The seconds that {@code ./dataless classify} takes with each option, on four kinds of input. */
record FeatureSpeed(Data data, Timing timing, Scratch scratch) {
  private static final int EXAMPLES = 5;

  MarkdownTable table(@Nullable Path largeModel) throws IOException {
    int queries = timing.scaled(50_000);
    List<String> messages = Texts.spread(data.newsgroups().texts(), timing.scaled(5000));
    Path corpus = scratch.corpus(messages.stream());
    String book =
        Texts.spliced(data.agNews().texts())
            .limit(timing.scaled(50_000))
            .collect(Collectors.joining("\n\n"))
            .substring(0, timing.scaled(10_000_000));
    Map<String, List<Object>> inputs = new LinkedHashMap<>();
    inputs.put(
        MarkdownTable.number(queries, 0) + " queries",
        List.of(scratch.corpus(Texts.spliced(data.clinc().texts()).limit(queries))));
    inputs.put(MarkdownTable.number(messages.size(), 0) + " messages", List.of(corpus));
    inputs.put("One 10 MB text", List.of(scratch.corpus(Stream.of(book))));
    if (largeModel != null) {
      try (EsaModel model = EsaModel.open(largeModel)) {
        inputs.put(
            "The messages, " + MarkdownTable.number(model.conceptCount(), 0) + " concepts",
            List.of(corpus, "--model", largeModel));
      }
    }
    MarkdownTable table = new MarkdownTable("Option", List.copyOf(inputs.keySet()));
    for (List<Object> option : options()) {
      // The format's cost shows on the queries alone, and the other cells would take a minute.
      int columns = option.contains("--format") ? 1 : inputs.size();
      List<String> words =
          MarkdownTable.flatten(option.stream().filter(String.class::isInstance).toList());
      table.row(
          option.isEmpty() ? "None (`blend`, JSON Lines)" : "`" + String.join(" ", words) + "`",
          inputs.values().stream().limit(columns).map(input -> seconds(option, input)).toList());
    }
    return table;
  }

  private List<List<Object>> options() throws IOException {
    Task others = data.moreNewsgroups();
    Path examples =
        scratch.jsonLines(
            others.labels().stream()
                .flatMap(label -> others.among(label.name()).items().stream().limit(EXAMPLES)),
            (json, example) -> {
              json.writeStringField("text", example.text());
              Json.strings(json, "labels", example.right());
            });
    Path hierarchy = data.file(Data.NEWSGROUPS, "hierarchy.tsv");
    return List.of(
        List.of(),
        List.of("--explain"),
        List.of("--examples", examples),
        List.of("--sentences"),
        List.of("--hierarchy", hierarchy),
        List.of("--hierarchy", hierarchy, "--top-down"),
        List.of("--method", "max"),
        List.of("--method", "window"),
        List.of("--method", "ngram"),
        List.of("--format", "json"),
        List.of("--format", "csv"),
        List.of("--format", "tsv"),
        List.of("--format", "table"));
  }

  private String seconds(List<Object> option, List<Object> input) {
    ProcessBuilder process =
        Scratch.dataless(
            "classify",
            "--labels",
            data.keywords(),
            "--output",
            scratch.file(".jsonl"),
            option,
            input);
    return MarkdownTable.number(scratch.seconds(process), 1);
  }
}
