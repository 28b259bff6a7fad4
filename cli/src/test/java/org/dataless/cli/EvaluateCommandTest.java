package org.dataless.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dataless.cli.Run.EXAMPLES;
import static org.dataless.cli.Run.NEWS;
import static org.dataless.cli.Run.TOPICS;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateCommandTest {
  private static final String JSON = "--format=jsonl";
  private static final String ANSWERED =
      """
      {"text": "rockets and planets", "labels": ["Space"]}
      {"text": "cooking in restaurants", "labels": ["food"]}
      {"text": "doctors and medicine", "labels": ["space"]}
      {"text": "qzxv", "labels": []}
      """;

  @TempDir Path folder;

  @Test
  void scoresEachMethodOnOnePipe() throws IOException {
    Run run = Run.piping(ANSWERED, "evaluate", TOPICS, JSON, "--method=cosine,blend");
    assertThat(run.field("method")).containsExactly("cosine", "blend");
    assertThat(run.field("accuracy")).containsOnly("0.75");
    assertThat(run.field("out_of_scope_recall")).containsOnly("1.0");
    assertThat(run.json().get(1).get("in_scope_accuracy").asDouble()).isEqualTo(2 / 3.0);
    assertThat(run.json().get(1).at("/confusions/0").toString())
        .isEqualTo("{\"right\":\"space\",\"assigned\":\"health\",\"texts\":1}");
  }

  @Test
  void theReportExplainsMistakes() throws IOException {
    Path page = folder.resolve("report.html");
    assertThat(Run.piping(ANSWERED, "evaluate", TOPICS, "--report", page).out()).contains("75.00%");
    var html = Jsoup.parse(page);
    assertThat(html.select(".matrix .miss").eachAttr("title")).containsExactly("space → health");
    assertThat(html.select("article mark").eachText()).contains("medicine");
  }

  @Test
  void mistakesAreExplainedAndRunnersUpCounted() throws IOException {
    Run run = Run.piping(ANSWERED, "evaluate", TOPICS, JSON, "--explain", "--top=8");
    assertThat(run.field("top_accuracy")).containsExactly("1.0");
    assertThat(run.json().get(0).at("/mistakes/0/explanation/label").asText()).isEqualTo("health");
  }

  @Test
  void aDocumentIsJudgedOnAllItsSentences() throws IOException {
    String table = "text,labels\nRockets reach planets. Doctors give medicine.,space; health\n";
    assertThat(Run.piping(table, "evaluate", TOPICS, JSON, "--sentences").field("micro_f1"))
        .containsExactly("1.0");
  }

  @Test
  void folderNamesAreTheRightAnswers() throws IOException {
    for (String label : new String[] {"space", "food"}) {
      Path inside = Files.createDirectory(folder.resolve(label));
      Files.writeString(inside.resolve("1"), "rockets and planets");
    }
    assertThat(Run.of("evaluate", TOPICS, JSON, folder).field("accuracy")).containsExactly("0.5");
  }

  @Test
  void theChosenMinScoreGivesTheSameResultAsAnOption() throws IOException {
    String labels = "--labels=" + EXAMPLES + "intents.yaml";
    String requests = EXAMPLES + "requests.jsonl";
    JsonNode tuned =
        Run.of("evaluate", labels, JSON, "--validation", requests, requests).json().get(0);
    assertThat(tuned.get("out_of_scope_recall").asDouble()).isPositive();
    JsonNode given =
        Run.of("evaluate", labels, JSON, "--min-score", tuned.get("min_score"), requests)
            .json()
            .get(0);
    for (String figure : List.of("accuracy", "coverage", "labels", "confusions")) {
      assertThat(given.required(figure)).isEqualTo(tuned.get(figure));
    }
  }

  @Test
  void fittedThresholdsAreSavedForClassify() throws IOException {
    Path saved = folder.resolve("fitted");
    String[] texts = {"--text=rockets and planets", "--text=music, bands and concerts"};
    Run run =
        Run.piping(ANSWERED, "evaluate", TOPICS, "--multi-label", "--folds=2", "--save", saved);
    assertThat(run.out()).contains("2 folds", " ± ");
    var lines = Run.of("classify", "--classifier", saved, texts[0], texts[1]).json();
    assertThat(lines.get(0).get("label").asText()).isEqualTo("space");
    // No text was about music, so that label is never assigned.
    assertThat(lines.get(1).get("scores").fieldNames().next()).isEqualTo("music");
    assertThat(lines.get(1).get("labels").toString()).doesNotContain("music");
  }

  @Test
  void inputWithoutUsableAnswersIsRefused() {
    assertThat(Run.piping("moon", "evaluate", TOPICS).err()).contains("no right answers");
    assertThat(Run.of("evaluate", TOPICS, NEWS, "--label-field=id").err())
        .contains("no right answer is the name of a label", "'1'");
  }

  @Test
  void aBadFirstPairIsNotTakenForAHeaderOrATitle() {
    for (String first : new String[] {"moon\tsun\tn/a\n", "moon\n"}) {
      assertThat(
              Run.piping(first + "moon\tmoon\t9\nmoon\tbread\t1\n", "evaluate", "--pairs=-").err())
          .contains("line 1: ");
    }
  }

  @Test
  void pairsAreCorrelatedAndBadRowsReported() throws IOException {
    String pairs = "moon\tmoon\t9\nmoon\tplanet\t5\nmoon\tqzxv\t1\nmoon\tsun\thigh\n";
    Run run = Run.piping(pairs, "evaluate", "--pairs=-", JSON);
    assertThat(run.field("spearman")).containsExactly("1.0");
    assertThat(run.err()).contains("line 4: the score 'high' is not a number");
    assertThat(run.exit()).isEqualTo(2);
  }
}
