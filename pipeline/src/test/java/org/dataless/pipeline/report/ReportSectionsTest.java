package org.dataless.pipeline.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dataless.classifier.Label;
import org.dataless.classifier.evaluation.Evaluation;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

/** On 150 labels of 30 texts: 0 to 7 are never right, and 100 to 111 are taken for 120 to 131. */
class ReportSectionsTest {
  private static final List<Label> LABELS =
      IntStream.range(0, 150).mapToObj(i -> Label.of("l" + i, "about " + i)).toList();

  private final Element page = new Element("main");

  private static Evaluation evaluation() {
    Random random = new Random(1);
    Evaluation.Builder tally = Evaluation.builder();
    for (int right = 0; right < 150; right++) {
      for (int text = 0; text < 30; text++) {
        int given = right;
        if (right < 8 || text < 3) {
          given = 8 + random.nextInt(142);
        } else if (right >= 100 && right < 112 && text < 15) {
          given = right + 20;
        }
        tally.add(List.of("l" + right), text == 0 ? List.<String>of() : List.of("l" + given));
      }
    }
    return tally.build();
  }

  @Test
  void theMatrixHasTheWorstLabelsAndPairsAndEveryRowAddsUp() {
    ConfusionMatrix.add(page, evaluation(), false);
    assertThat(page.select("th[scope=row]").eachText())
        .containsAll(IntStream.range(0, 8).mapToObj(i -> "l" + i).toList());
    assertThat(page.select(".miss").eachAttr("title"))
        .containsAll(IntStream.range(100, 112).mapToObj(i -> "l" + i + " → l" + (i + 20)).toList());
    assertThat(page.select("tr:has(.total)"))
        .hasSize(40)
        .allSatisfy(
            row -> {
              List<String> counts = row.select(".hit, .miss").eachText();
              assertThat(counts.stream().mapToInt(Integer::parseInt).sum()).isEqualTo(30);
              assertThat(row.select(".total").text()).isEqualTo("30");
            });
  }

  @Test
  void theWorstLabelsAndPairsComeFirstWithTheirDescriptions() {
    new WeakLabels(LABELS, evaluation()).addTo(page);
    assertThat(page.select(".weak b").eachText())
        .startsWith("l0", "l1", "l2", "l3", "l4", "l5", "l6", "l7");
    assertThat(page.select(".weak tr").get(1).text()).startsWith("l0 about 0 0.000 0 of 30 ");
    assertThat(page.select(".weak tr").get(9).text())
        .matches("l1\\d\\d .* l1[23]\\d \\(1[2-4]\\).*");
    assertThat(page.select(".pairs tr").eachText()).contains("l100 about 100 l120 about 120 12");
  }
}
