package org.dataless.pipeline.labels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.dataless.classifier.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelSetTest {
  private static List<Label> read(String name, String content) {
    return new LabelSet()
        .addContent(content.replace("\\n", "\n").replace("\\t", "\t"), name)
        .labels();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.tsv | # Mine\\nno\\tcars, vans\\n007",
        "a.csv | Name,Keywords,Notes\\nno,\"cars, vans\",ignored\\n007,,",
        "a.yml | no: cars, vans\\n007:",
        "a.yml | labels:\\n- name: no\\n  description: cars, vans\\n- 007",
        "a | - no: [\"cars, vans\"]\\n- 007",
        "a.tsv | ```tsv\\nno\\tcars, vans\\n007\\n```",
        "a.csv | Label,,Notes\\nname,keywords,by\\nno,\"cars, vans\",me\\n007,,",
        "a.txt | ```yaml\\n- no: cars, vans\\n- 007\\n```",
        "a | # Mine\\nlabels:\\n- no: cars, vans\\n- 007",
        "v1.0/a | # Mine\\n\\nno:\\n  description: cars, vans\\n007:",
        "a.json | {\"no\": {\"descriptions\": [\"cars, vans\"]}, \"007\": null}",
        "a.jsonl | {\"label\": \"no\", \"description\": \"cars, vans\"}\\n{\"label\": \"007\"}"
      })
  void everyFormGivesTheSameLabels(String name, String content) {
    assertThat(read(name, content)).containsExactly(Label.of("no", "cars, vans"), Label.of("007"));
  }

  @Test
  void aLabelHasExamplesAThresholdAndAParent() {
    Label label = new Label("a", List.of("b"), List.of("c"), 0.5, "d");
    assertThat(read("a.yaml", "a: {description: b, examples: [c], threshold: 0.5, parent: d}"))
        .containsExactly(label);
    assertThat(read("a.csv", "parent;label;example;description;threshold\nd;a;c;b;0,5"))
        .containsExactly(label);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.yml | a:\\n  exmples: [b] | a.yml line 2: unknown key 'exmples'",
        "a.yml | a: b\\nc: d: e | a.yml line 2: bad YAML",
        "a.yml | a: &x b\\nc: *x | a.yml line 2: aliases",
        "a.yml | a:\\n  threshold: high | a.yml line 1: the threshold 'high' is not a number",
        "a.json | [{\"label\": \"a\"} | a.json line 1: bad JSON",
        "a.tsv | a\\tb\\n\\tc | a.tsv line 2: the label has no name",
        "a.tsv | My labels\\n\\na\\tb | a.tsv line 1: cannot tell whether this is a title",
        "a.tsv | Values\\t\\na\\tb\\nc\\td | a.tsv line 1: cannot tell whether this is a title",
        "a.tsv | \\n | a.tsv: has no labels"
      })
  void aMistakeIsNamedWithItsLine(String name, String content, String message) {
    assertThatThrownBy(() -> read(name, content)).hasMessageStartingWith(message);
  }

  @Test
  void tooManyLabelsAreRefusedAsTheyAreRead() {
    assertThatThrownBy(() -> read("a.txt", "a\n".repeat(100_001)))
        .hasMessageContaining("line 100001: more than the limit of 100000 labels");
  }
}
