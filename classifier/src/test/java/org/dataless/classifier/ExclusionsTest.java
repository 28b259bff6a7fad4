package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExclusionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "The economy. Do not include sport or football | The economy | sport+football",
        "The economy; don’t include sport, music or films. Trade too | The economy. Trade too | sport+music+films",
        "Sport, but not football | Sport | football",
        "Sport (not football) | Sport | football",
        "Sport - NOT cycling | Sport | cycling",
        "Animals except for pets | Animals | pets",
        "Crime other than fraud, which is business | Crime | fraud",
        "Health. Excludes: diets (see food) | Health | diets",
        "Health. Not for pets | Health | pets",
        "Health (excl. diets) | Health | diets",
        "Health. This code does not cover pets; use animals for those | Health | pets",
        "Health. Do not use for pets. | Health | pets",
        "Health. Pets are not included. | Health | Pets",
      })
  void aCodebooksWordingIsTakenApart(String description, String kept, String items) {
    List<String> excluded = new ArrayList<>();
    assertThat(CodebookWording.withoutExclusions(description, excluded)).isEqualTo(kept);
    assertThat(String.join("+", excluded)).isEqualTo(items);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "card not working",
        "Not satisfied with the service",
        "Exclusion from school",
        "Not for profit groups",
        "charities, not-for-profit groups",
        "paid but not received",
        "broken, not working, faulty",
        "the order does not include a charger",
        "people who feel excluded (e.g. at school)",
        "sold out, not in stock"
      })
  void aNegationThatDescribesTheLabelStays(String description) {
    List<String> excluded = new ArrayList<>();
    assertThat(CodebookWording.withoutExclusions(description, excluded)).isEqualTo(description);
    assertThat(excluded).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"BLEND", "COSINE"})
  void whatALabelExcludesGoesElsewhere(Method method) {
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .label("economy", "The economy. Do not include sport or football")
            .label("leisure", "hobbies and pastimes")
            .method(method)
            .build();
    assertThat(
            classifier.classify(
                List.of("The football club signed a striker", "Inflation and unemployment rose")))
        .map(Prediction::label)
        .containsExactly("leisure", "economy");
  }

  @Test
  void excludingAPartLeavesTheRestAlsoToChildrenAndOnceSaved() {
    Classifier classifier =
        Topics.savedAndLoaded(
            Topics.builder()
                .label(Label.of("games").withExclusions(List.of("football")))
                .label(Label.of("sport").withParent("games"))
                .other("other")
                .build());
    assertThat(classifier.classify("The tennis player won the tournament").label())
        .isEqualTo("sport");
    String football = "The football team won the league";
    assertThat(classifier.classify(football).label()).isEqualTo("other");
    Explanation why = classifier.explain(football, "sport");
    assertThat(why.parts().get("exclusions")).isNegative();
    assertThat(why.parts().values().stream().mapToDouble(share -> share).sum())
        .isCloseTo(why.score(), within(1e-4));
  }
}
