package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesTest {
  private static final List<String> SHIPPING =
      List.of(
          "I cannot find my parcel",
          "I cannot see where my order is",
          "My package has not arrived",
          "I have been waiting for my delivery for a week",
          "Can you tell me when my order will come",
          "I need a tracking number",
          "The courier left my box in the rain",
          "I was not in when they tried to deliver");

  private static Classifier.Builder support(List<String> shipping) {
    return Classifier.builder(Topics.MODEL)
        .label("account", "account, login, password")
        .label("billing", "invoices, charges and payments")
        .label(Label.of("shipping").withExamples(shipping));
  }

  private static List<String> combined(String starts, String ends) {
    List<String> texts = new ArrayList<>();
    for (String start : starts.split(",", -1)) {
      for (String end : ends.split(",", -1)) {
        texts.add(start + " " + end);
      }
    }
    return texts;
  }

  @Test
  void examplesForOneLabelLeaveTheOthersTheirTexts() {
    assertThat(
            support(SHIPPING)
                .build()
                .classify(
                    List.of("I cannot sign in", "I cannot find my invoice", "Where is my parcel?")))
        .map(Prediction::label)
        .containsExactly("account", "billing", "shipping");
  }

  @Test
  void aLabelWithManyExamplesDoesNotTakeTheirPhrasingFromLabelsWithFew() {
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .label(
                Label.of("check balance")
                    .withExamples(
                        combined(
                            "please show,please check,please update me on,tell me,I want,what is",
                            "my balance today,my balance,a balance today,my funds today,my savings,the total,my money today,what I have,my credit,a statement today")))
            .label(
                Label.of("manage payees")
                    .withExamples(
                        List.of(
                            "add a payee", "remove this recipient", "change the payee's details")))
            .label(
                Label.of("lost card")
                    .withExamples(
                        List.of("my card is gone", "someone stole my card", "block the card")))
            .build();
    assertThat(
            classifier.classify(
                List.of(
                    "please update a payee today", "please block my card today", "show my funds")))
        .map(Prediction::label)
        .containsExactly("manage payees", "lost card", "check balance");
  }

  @Test
  void oneExampleCorrectsItsTextAndLittleElse() {
    String text = "They charged off with my things in a van";
    assertThat(support(List.of()).build().classify(text).label()).isEqualTo("billing");
    Classifier corrected = support(List.of(text)).explain(true).build();
    assertThat(corrected.classify(text).label()).isEqualTo("shipping");
    Topics.assertAddsUp(corrected.classify(text));
    assertThat(corrected.classify("They charged my card twice").label()).isEqualTo("billing");
  }

  @Test
  void aWordOfBothDescriptionsDoesNotGoToTheLabelWhoseExampleHasIt() {
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .label(
                Label.of("on", "turn on the lights")
                    .withExamples(List.of("switch the lamp on", "it is too dark in here")))
            .label(
                Label.of("off", "turn off the lights")
                    .withExamples(List.of("switch the lamp off", "lights out, please")))
            .label(Label.of("weather").withExamples(List.of("will I need an umbrella tomorrow")))
            .build();
    assertThat(
            classifier.classify(
                List.of(
                    "put the kitchen lights on",
                    "turn the hall lights on",
                    "switch the hall lights off")))
        .map(Prediction::label)
        .containsExactly("on", "on", "off");
  }

  @Test
  void correctionsAloneDoNotDiscreditTheDescriptions() {
    List<String> praise =
        List.of(
            "not bad for a sequel",
            "a sad story that had me in tears",
            "the villain is horribly convincing",
            "never a dull moment",
            "it hurts to leave the cinema");
    List<String> blame =
        List.of(
            "the trailer was the best part",
            "a great cast and nothing else",
            "perfect if you need some sleep",
            "good luck following the plot",
            "the book was wonderful, though");
    Label positive = Label.of("positive", "good, excellent");
    Label negative = Label.of("negative", "bad, terrible");
    Classifier plain = Classifier.builder(Topics.MODEL).label(positive).label(negative).build();
    assertThat(plain.classify(praise)).map(Prediction::label).containsOnly("negative");
    assertThat(plain.classify(blame)).map(Prediction::label).containsOnly("positive");

    Classifier corrected =
        Classifier.builder(Topics.MODEL)
            .label(positive.withExamples(praise))
            .label(negative.withExamples(blame))
            .build();
    assertThat(corrected.classify(praise)).map(Prediction::label).containsOnly("positive");
    assertThat(
            corrected.classify(
                List.of(
                    "an excellent film",
                    "superb acting and fine music",
                    "a terrible film",
                    "awful acting and poor music")))
        .map(Prediction::label)
        .containsExactly("positive", "positive", "negative", "negative");
  }

  @Test
  void copiesOfAnExampleTeachNoMoreThanOne() {
    List<String> copied = new ArrayList<>(SHIPPING);
    copied.addAll(SHIPPING);
    assertThat(support(copied).build().classify("I cannot sign in"))
        .isEqualTo(support(SHIPPING).build().classify("I cannot sign in"));
  }

  @Test
  void aLabelThatOnlyItsExamplesDescribeTakesTextsLikeThemAndNoOthers() {
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .label("account", "account, login, password")
            .label(Label.of("xq7").withExamples(SHIPPING))
            .build();
    assertThat(classifier.classify(List.of("I cannot log in", "The delivery is late")))
        .map(Prediction::label)
        .containsExactly("account", "xq7");
  }

  @ParameterizedTest
  @CsvSource({"10, 2", "2, 10", "A, B", "B, A"})
  void oneExampleEachDefinesLabelsThatAreCodes(String space, String food) {
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .label(
                Label.of(space).withExamples(List.of("The rocket carried astronauts to the moon.")))
            .label(Label.of(food).withExamples(List.of("Bake the bread with garlic and butter.")))
            .build();
    assertThat(classifier.classify(List.of("A satellite in orbit", "A cake in the oven")))
        .map(Prediction::label)
        .containsExactly(space, food);
  }

  @Test
  void aWordThatOnlyAnExampleKnowsFindsItsLabel() {
    Classifier classifier = support(List.of("my zorblatt parcel", "a late delivery")).build();
    assertThat(classifier.classify("zorblatt").label()).isEqualTo("shipping");
  }

  @Test
  void textsLikeTheExamplesThatAreOutOfScopeGetNoLabel() {
    String text = "Do you have any job openings in accounts?";
    assertThat(support(List.of()).build().classify(text).label()).isNotNull();
    Classifier classifier =
        support(List.of())
            .outOfScope(
                List.of(
                    "Are there job openings in your accounts team?",
                    "I would like to apply for a job",
                    "Do you have any openings for interns?"))
            .build();
    assertThat(classifier.classify(text).label()).isNull();
    assertThat(classifier.classify(text).reason()).isEqualTo("the text fits no label");
    assertThat(classifier.classify("I forgot my password").label()).isEqualTo("account");
  }
}
