package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.dataless.index.EsaModel;

/** The starter model, three labels and texts for them. */
final class Topics {
  static final EsaModel MODEL = EsaModel.starter();
  static final String SPACE = "The rocket carried two astronauts into orbit around the Moon.";
  static final String CARS = "My sedan needs new brakes, tires and a gearbox before I drive it.";

  private static final List<String> WORDS =
      List.of(
          "rocket orbit planet astronaut telescope comet galaxy zorblatt",
          "sedan gearbox brakes tires engine highway dealer quenvik",
          "oven recipe butter onion simmer sauce bake plimbish");
  private static final String FILLER =
      "today people really think about other things again maybe later";

  private Topics() {}

  static Classifier.Builder builder() {
    return Classifier.builder(MODEL)
        .label("space", "orbit moon")
        .label("autos", "cars")
        .label("cooking");
  }

  /**
   * Returns made-up texts, {@code counts[i]} of them for label i. Each topic has a made-up word.
   */
  static List<String> corpus(int... counts) {
    Random random = new Random(1);
    List<String> texts = new ArrayList<>();
    for (int topic = 0; topic < counts.length; topic++) {
      for (int i = 0; i < counts[topic]; i++) {
        texts.add(draw(WORDS.get(topic), 4, random) + " " + draw(FILLER, 6, random));
      }
    }
    return texts;
  }

  private static String draw(String words, int count, Random random) {
    String[] choices = words.split(" ", -1);
    return random
        .ints(count, 0, choices.length)
        .mapToObj(i -> choices[i])
        .collect(Collectors.joining(" "));
  }

  static Classifier savedAndLoaded(Classifier classifier) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      classifier.save(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Classifier.load(MODEL, out.toByteArray(), "saved").build();
  }

  /** Checks that an explanation accounts for its prediction's whole score. */
  static void assertAddsUp(Prediction prediction) {
    Explanation why = prediction.explanation();
    double score = prediction.score();
    var close = within(Math.abs(score) * 1e-3);
    assertThat(why.label()).isEqualTo(prediction.label());
    assertThat(why.score()).isEqualTo(score);
    assertThat(why.parts().values().stream().mapToDouble(share -> share).sum())
        .isCloseTo(score, close);
    assertThat(
            why.words().stream().mapToDouble(Explanation.WordShare::share).sum() + why.otherWords())
        .isCloseTo(score, close);
    assertThat(
            why.concepts().stream().mapToDouble(Explanation.ConceptShare::share).sum()
                + why.otherConcepts())
        .isCloseTo(why.parts().getOrDefault("concepts", 0.0), close);
  }
}
