package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Explanation.WordShare;
import org.dataless.index.EsaModel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Labels that list alternatives, on words that each have an axis of their own. */
class TaggingTest {
  private static final List<String> AXES = List.of("a", "b", "c", "d", "u", "v", "w", "x");

  private EsaModel model;

  @BeforeEach
  void buildModel(@TempDir Path folder) throws IOException {
    Map<String, float[]> words = new HashMap<>();
    for (String word : AXES) {
      float[] axis = new float[AXES.size()];
      axis[AXES.indexOf(word)] = 1;
      words.put(word, axis);
    }
    model = TinyModel.of(folder, List.of("A"), Map.of("z", new float[] {1}), words);
  }

  private Prediction classify(Label label, boolean multiLabel, String text) {
    return Classifier.builder(model)
        .label(label)
        .label("other", "x")
        .events(multiLabel)
        .explain(true)
        .build()
        .classify(text);
  }

  private double score(Label label, boolean multiLabel, String text) {
    return classify(label, multiLabel, text).scores().get(label.name());
  }

  @Test
  void oneWordThatNamesAnAlternativeAssignsTheLabelAndExplainsIt() {
    // Every word has the ordinary length, so c = 1 / 1.25, r = c / 2 / 3 and n = 4.
    double expected = 0.8 * (0.8 - 0.8 / 6) / (1 + 0.04 * 0.04);
    for (Label label : List.of(Label.of("l", "a: b, c; d"), Label.of("l", "a", "b", "c, d"))) {
      Prediction prediction = classify(label, true, "u v c w");
      assertThat(prediction.labels()).containsExactly("l");
      assertThat(prediction.scores().get("l")).isCloseTo(expected, within(1e-5));
      assertThat(prediction.explanation().words()).extracting(WordShare::word).containsExactly("c");
      assertThat(prediction.explanation().words().get(0).share()).isCloseTo(expected, within(1e-5));
      assertThat(classify(label, true, "u v w").labels()).isEmpty();
    }
  }

  @Test
  void theWholeTextCountsWhenItSaysMoreThanAnyWord() {
    // A word that is half of each item has c = 0.8 / √2 at most.
    Label phrases = Label.of("l", "a b: b a");
    double whole = score(phrases, false, "a b");
    Prediction prediction = classify(phrases, true, "a b");
    assertThat(prediction.scores().get("l")).isCloseTo(0.7 * whole, within(1e-6));
    assertThat(prediction.explanation().parts().values().stream().mapToDouble(d -> d).sum())
        .isCloseTo(0.7 * whole, within(1e-5));
    assertThat(classify(phrases, true, "z").labels()).isEmpty();
  }

  @Test
  void keywordsProseAndLabelsWithExamplesScoreAsTheyDoForOneLabel() {
    for (Label label :
        List.of(
            Label.of("l", "a, b, c, d"),
            Label.of("l", "a b c d a b c: d a b c d a"),
            Label.of("l", "a: b, c").withExamples(List.of("c d")))) {
      assertThat(score(label, true, "u v c w")).isEqualTo(score(label, false, "u v c w"));
    }
  }
}
