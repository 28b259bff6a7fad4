package org.dataless.pipeline.run;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dataless.classifier.Label;
import org.dataless.classifier.survey.Discovery;
import org.dataless.classifier.survey.Topic;
import org.dataless.formats.yaml.YamlWriter;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.output.Printable;

/** Finds a corpus's topics, and writes them as a label file after the labels that were given. */
public final class DiscoveryRun {
  private static final int EXCERPT = 110;

  private DiscoveryRun() {}

  /** Returns a discovery without labels, which reads texts as some options say. */
  public static Discovery discovery(EsaModel model, ClassifierOptions options) {
    Discovery discovery =
        Discovery.of(model)
            .raw(options.has(ClassifierOption.RAW))
            .glossary(Objects.requireNonNullElse(options.get(ClassifierOption.GLOSSARY), Map.of()));
    String language = options.get(ClassifierOption.LANGUAGE);
    return language == null ? discovery : discovery.language(language);
  }

  /** Runs, publishes the label file, and describes each topic to the listener. */
  public static BadRecords run(Discovery discovery, List<Label> given, CorpusPass pass, Output out)
      throws IOException {
    BadRecords bad = new BadRecords();
    List<String> texts =
        pass.draw(Discovery.MOST_TEXTS, 1, bad, document -> Discovery.start(document.text()))
            .items();
    List<Topic> topics = discovery.topics(texts);
    List<Label> labels =
        Stream.concat(given.stream(), topics.stream().map(Topic::toLabel)).toList();
    if (out.format() == Format.TABLE) {
      out.write(yaml(given, topics));
    } else if (out.format().isJson()) {
      out.objects(DiscoveryRun::json).prepare(labels).run();
    } else {
      out.writeTable(table(labels));
    }
    out.publish();
    if (topics.isEmpty()) {
      pass.listener().message("The labels cover the corpus: no large group of texts is left out.");
    }
    for (Topic topic : topics) {
      pass.listener()
          .message(
              "%s (%s): %s"
                  .formatted(
                      topic.name(),
                      Numbers.percent(topic.share()),
                      String.join(", ", topic.keywords())));
      topic
          .typicalTexts()
          .forEach(text -> pass.listener().message("    " + Printable.excerpt(text, EXCERPT)));
    }
    return bad;
  }

  /**
   * A proposal's share and typical texts stand above it as comments, so that they teach nothing.
   */
  private static String yaml(List<Label> given, List<Topic> topics) {
    StringBuilder text = new StringBuilder();
    given.forEach(label -> text.append(entry(label)));
    for (Topic topic : topics) {
      text.append("\n# ")
          .append(Numbers.percent(topic.share()))
          .append(" of the texts, such as:\n");
      topic
          .typicalTexts()
          .forEach(typical -> text.append("#   ").append(comment(typical)).append('\n'));
      text.append(entry(topic.toLabel()));
    }
    return text.toString().stripLeading();
  }

  private static String comment(String text) {
    return Printable.excerpt(text, EXCERPT).replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", " ");
  }

  private static String entry(Label label) {
    return YamlWriter.write(Map.of(label.name(), fields(label)));
  }

  private static Map<String, Object> fields(Label label) {
    Map<String, Object> fields = new LinkedHashMap<>();
    lists().forEach((name, list) -> fields.put(name, new ArrayList<>(list.apply(label))));
    fields.values().removeIf(List.of()::equals);
    fields.replaceAll(
        (name, list) -> ((List<?>) list).size() == 1 ? ((List<?>) list).get(0) : list);
    Optional.ofNullable(label.threshold())
        .ifPresent(threshold -> fields.put("threshold", threshold));
    Optional.ofNullable(label.parent()).ifPresent(parent -> fields.put("parent", parent));
    return fields;
  }

  private static Map<String, Function<Label, List<String>>> lists() {
    Map<String, Function<Label, List<String>>> lists = new LinkedHashMap<>();
    lists.put("description", Label::descriptions);
    lists.put("example", Label::examples);
    lists.put("exclude", Label::exclusions);
    return lists;
  }

  private static void json(JsonGenerator json, Label label) throws IOException {
    json.writeStringField("name", label.name());
    for (Map.Entry<String, Object> field : fields(label).entrySet()) {
      if (field.getValue() instanceof List<?> list) {
        Json.strings(json, field.getKey(), list.stream().map(String::valueOf).toList());
      } else {
        json.writeObjectField(field.getKey(), field.getValue());
      }
    }
  }

  /** A field that is a list takes as many columns as the longest needs. */
  private static List<List<Object>> table(List<Label> labels) {
    List<Map<String, Object>> rows = new ArrayList<>();
    Set<String> columns = new LinkedHashSet<>();
    for (Label label : labels) {
      Map<String, Object> row = new LinkedHashMap<>(Map.of("label", label.name()));
      fields(label)
          .forEach(
              (name, value) -> {
                List<?> cells = value instanceof List<?> list ? list : List.of(value);
                for (int i = 0; i < cells.size(); i++) {
                  row.put(i == 0 ? name : name + (i + 1), cells.get(i).toString());
                }
              });
      columns.addAll(row.keySet());
      rows.add(row);
    }
    List<List<Object>> table = new ArrayList<>(List.of(new ArrayList<Object>(columns)));
    rows.forEach(
        row -> table.add(columns.stream().map(column -> row.getOrDefault(column, "")).toList()));
    return table;
  }
}
