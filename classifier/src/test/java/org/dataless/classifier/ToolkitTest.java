package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.dataless.index.EsaModel;
import org.dataless.index.SparseVector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ToolkitTest {
  private static final EsaModel MODEL = Topics.MODEL;
  private static final List<String> TEXTS =
      List.of(Topics.CARS, "A lunar eclipse", Topics.SPACE, "", "zorblatt", "Who are you?");

  @Test
  void sparseVectorsAreValues() {
    SparseVector x = new SparseVector(new int[] {7, 3}, new float[] {2, 0.5f});
    SparseVector same = new SparseVector(new int[] {3, 9, 7}, new float[] {0.5f, 0, 2});
    SparseVector other = new SparseVector(new int[] {3, 8}, new float[] {4, 1});
    assertThat(x)
        .isEqualTo(same)
        .hasSameHashCodeAs(same)
        .isNotEqualTo(other)
        .hasToString("{7=2.0, 3=0.5}");
    assertThat(x.dot(other)).isEqualTo(2);
    assertThat(x.weights()).containsExactly(2, 0.5f);
  }

  @Test
  void aConceptIsFoundByItsTitle() {
    assertThat(MODEL.title(MODEL.concept("space_shuttle").orElseThrow()))
        .isEqualTo("Space Shuttle");
    assertThat(MODEL.concept("No such article")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"COSINE", "AVERAGE", "MAX", "MAX_SYMMETRIC", "HUNGARIAN"})
  void keptVectorsAndTheModelsPhiGiveWhatTheTextsGive(Method method) {
    Similarity similarity = Similarity.builder(MODEL).method(method).concepts(60).build();
    SparseVector x = MODEL.concepts("Apollo rocket launch", 60);
    SparseVector y = MODEL.concepts(Topics.SPACE, 60);
    double expected = similarity.between("Apollo rocket launch", Topics.SPACE);
    assertThat(expected).isPositive();
    assertThat(similarity.between(x, y)).isCloseTo(expected, within(expected * 1e-4));
    assertThat(Densification.compare(method, x, y, similarity.phi()))
        .isCloseTo(expected, within(expected * 1e-3));
  }

  @Test
  void vectorsOfAnotherModelOrForAnotherMethodAreRefused() {
    SparseVector foreign = new SparseVector(new int[] {Integer.MAX_VALUE}, new float[] {1});
    assertThatThrownBy(
            () -> Similarity.builder(MODEL).method(Method.MAX).build().between(foreign, foreign))
        .hasMessageContaining("no concept of this model");
    assertThatThrownBy(Similarity.builder(MODEL).build()::phi)
        .hasMessageContaining("needs the texts");
  }

  @ParameterizedTest
  @EnumSource
  void aMatrixAndASearchAgreeWithEachPairAlone(Method method) {
    Similarity similarity = Similarity.builder(MODEL).method(method).build();
    TextIndex index = similarity.index(TEXTS);
    float[][] matrix = index.matrix();
    for (int i = 0; i < TEXTS.size(); i++) {
      for (int j = 0; j < TEXTS.size(); j++) {
        assertThat((double) matrix[i][j])
            .isCloseTo(similarity.between(TEXTS.get(i), TEXTS.get(j)), within(1e-6));
      }
    }
    assertThat(index.search("astronauts in a rocket", 1))
        .extracting(TextIndex.Hit::index)
        .containsExactly(2);
  }
}
