package org.dataless.classifier.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.Sentence;
import org.junit.jupiter.api.Test;

class EvaluationTest {
  private static final List<String> A = List.of("a");
  private static final List<String> B = List.of("b");
  private static final List<String> NONE = List.of();

  @Test
  void figuresMatchACaseWorkedOnPaper() {
    Evaluation e =
        Evaluation.builder()
            .add(A, A)
            .add(A, A)
            .add(A, B)
            .add(A, B)
            .add(B, B)
            .add(B, NONE)
            .add(NONE, NONE)
            .add(NONE, NONE)
            .add(NONE, A)
            .build();
    assertThat(e.accuracy()).isEqualTo(5 / 9.0);
    assertThat(e.inScopeAccuracy()).isEqualTo(3 / 6.0);
    assertThat(e.outOfScopeRecall()).isEqualTo(2 / 3.0);
    assertThat(e.coverage()).isEqualTo(6 / 9.0);
    assertThat(e.labels())
        .containsExactly(new LabelCounts("a", 4, 3, 2), new LabelCounts("b", 2, 3, 1));
    assertThat(e.microF1()).isEqualTo(6 / 12.0);
    assertThat(e.macroF1()).isCloseTo((4 / 7.0 + 2 / 5.0) / 2, within(1e-12));
    assertThat(e.confusions()).hasSize(3).startsWith(new Confusion("a", "b", 2));
  }

  @Test
  void severalLabelsCountOneByOne() {
    Evaluation e =
        Evaluation.builder()
            .add(List.of("a", "b"), List.of("b", "c"))
            .add(List.of("a", "b"), List.of("b", "a"))
            .build();
    assertThat(e.accuracy()).isEqualTo(1);
    assertThat(e.exactMatch()).isEqualTo(0.5);
    assertThat(e.micro()).isEqualTo(new LabelCounts("", 4, 4, 3));
  }

  @Test
  void aLeafIsRightWhenTheAnswerIsItsParentButNotTheReverse() {
    Prediction leaf = new Prediction("a", A, Map.of(), List.of(List.of("top", "a")), null, null);
    Prediction top =
        new Prediction("top", List.of("top"), Map.of(), List.of(List.of("top")), null, null);
    assertThat(Evaluation.builder().add(List.of("top"), leaf).build().accuracy()).isEqualTo(1);
    assertThat(Evaluation.isCorrect(A, top)).isFalse();
  }

  private static Prediction prediction(String label, double score, String other, double lower) {
    Map<String, Double> scores = new LinkedHashMap<>(Map.of(label, score));
    scores.put(other, lower);
    return new Prediction(label, List.of(label), scores, List.of(), null, null);
  }

  @Test
  void aRunnerUpCountsForTopTwo() {
    Prediction p = prediction("a", 0.5, "b", 0.25);
    Evaluation e =
        Evaluation.builder().add(A, p).add(B, p).add(List.of("c"), p).add(NONE, p).build();
    assertThat(List.of(e.topAccuracy(1), e.topAccuracy(2))).containsExactly(1 / 3.0, 2 / 3.0);
  }

  @Test
  void aDocumentHasTheLabelsOfAllItsSentences() {
    Sentence merged =
        Sentences.merge(
            List.of(
                new Sentence(0, 4, prediction("a", 0.5, "c", 0.25)),
                new Sentence(5, 6, Prediction.none("none")),
                new Sentence(7, 9, prediction("b", 0.75, "a", 0.125))));
    assertThat(merged.start()).isEqualTo(7);
    assertThat(merged.prediction().labels()).containsExactly("b", "a");
    assertThat(merged.prediction().scores().values()).containsExactly(0.75, 0.5, 0.25);
  }

  @Test
  void noTextsGiveZerosAndNeverNaN() {
    Evaluation e = Evaluation.builder().build();
    assertThat(List.of(e.accuracy(), e.microF1(), e.macroF1(), e.outOfScopeRecall()))
        .containsOnly(0.0);
  }
}
