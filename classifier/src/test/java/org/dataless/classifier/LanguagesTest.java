package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dataless.classifier.Explanation.Span;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
  private static final EsaModel MODEL = EsaModel.starter();
  private static final Classifier TOPICS =
      labels("cars", "space", "food", "health", "sports", "banking", "computers")
          .explain(true)
          .build();

  private static Classifier.Builder labels(String... names) {
    Classifier.Builder builder = Classifier.builder(MODEL);
    for (String name : names) {
      builder.label(name);
    }
    return builder;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "nl|cars|Ik heb een nieuwe auto gekocht",
        "ru|space|Ракета вышла на орбиту",
        "fr|food|J'aime le pain",
        "fr|food|Les pommes de terre sont trop cuites",
        "de|banking|Meine Kreditkartenabrechnung ist falsch",
        "de|banking|Kreditkartenabrechnung",
        "de|cars|ICH HABE EIN NEUES AUTO GEKAUFT",
        "es|banking|no puedo pagar con mi tarjeta de credito",
        "it|health|Il medico mi ha prescritto un antibiotico",
        "pt|sports|O goleiro defendeu dois pênaltis no campeonato",
        "zh|computers|我的笔记本电脑开不了机",
        "zh|health|醫生說我需要住院治療"
      })
  void aTextInALanguageWithAPackGetsItsLabel(String code, String label, String text) {
    Prediction prediction = TOPICS.classify(text);
    assertThat(prediction.language()).isEqualTo(code);
    assertThat(prediction.label()).isEqualTo(label);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "MIT ALS study",
        "Di Maria scores, Del Piero cheers",
        "Spaghetti alla carbonara con pancetta recipe",
        "sudo du -sh /var /etc",
        "Flights from Los Angeles to Las Vegas",
        "Ludwig Mies van der Rohe designed the pavilion",
        "mint ham pot sale",
        "coq au vin and creme brulee",
        "Real Madrid vs Bayern München",
        "metoprolol lisinopril atorvastatin hydrochlorothiazide amlodipine refill",
        "plz hlp my pasword dosnt wrk anymor",
        "how do you say 我爱你 in english"
      })
  void namesLoansAndJargonLeaveATextEnglish(String text) {
    Prediction prediction = TOPICS.classify(text);
    assertThat(prediction.language()).isNull();
    assertThat(prediction.label()).isNotNull();
  }

  @ParameterizedTest
  @CsvSource({
    "pl, Wczoraj kupiłem nowy samochód i pojechałem nim do pracy",
    "vi, Hôm qua tôi đã mua một chiếc xe hơi mới",
    "he, אתמול קניתי מכונית חדשה ונסעתי בה לעבודה",
    "sv, Igår köpte jag en ny bil och körde den till jobbet",
    "uk, Учора я купив нову машину і поїхав нею на роботу",
    "ja, 昨日は東京で野球の試合を見ました",
    "und, Jana nilinunua gari jipya na nikaenda nalo kazini asubuhi"
  })
  void aTextInALanguageWithoutAPackGetsAReasonAndNoLabel(String code, String text) {
    Prediction prediction = TOPICS.classify(text);
    assertThat(prediction.label()).isNull();
    assertThat(prediction.language()).isEqualTo(code);
    assertThat(prediction.reason()).contains("there is no pack");
  }

  @ParameterizedTest
  @CsvSource({
    "Der Arzt hat heute keine Zeit, Arzt",
    "J'ai perdu ma carte de crédit hier, carte de crédit",
    "他昨天去了医院, 医院"
  })
  void anExplanationMarksTheOriginalWords(String text, String word) {
    Explanation explanation = Objects.requireNonNull(TOPICS.classify(text).explanation());
    Span span = explanation.words().get(0).spans().get(0);
    assertThat(text.substring(span.start(), span.end())).isEqualTo(word);
  }

  @Test
  void aLabelIsReadInTheLanguageOfItsSet() {
    String text = "I baked a loaf of sourdough";
    Classifier french = labels("pain", "fromage", "légumes", "poisson", "boissons").build();
    assertThat(french.classify(text).label()).isEqualTo("pain");
    Classifier english = labels("pain", "cheese", "vegetables", "fish", "drinks").build();
    assertThat(english.classify("My back aches terribly").label()).isEqualTo("pain");
  }

  @Test
  void labelsAndExamplesMayEachBeInALanguageOfTheirOwn() {
    Classifier mixed =
        labels("Gesundheit", "спорт", "音乐")
            .label(
                Label.of("presents")
                    .withExamples(List.of("Ich suche ein Geschenk für meine Mutter")))
            .build();
    List<String> texts =
        List.of(
            "The doctor saw my rash",
            "El equipo ganó el campeonato",
            "a piano song",
            "a birthday gift");
    assertThat(mixed.classify(texts))
        .map(Prediction::label)
        .containsExactly("Gesundheit", "спорт", "音乐", "presents");
  }

  @Test
  void aNamedLanguageSettlesWhatATextCannotShowAndIsSaved() throws IOException {
    assertThat(TOPICS.classify("pain").label()).isEqualTo("health");
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    TOPICS.toBuilder().language("fr-CA").build().save(saved);
    Prediction prediction =
        Classifier.load(MODEL, saved.toByteArray(), "saved").build().classify("pain");
    assertThat(prediction.label()).isEqualTo("food");
    assertThat(prediction.language()).isEqualTo("fr");
  }

  @Test
  void namingEnglishTurnsTheCheckOff() {
    Classifier english = TOPICS.toBuilder().language("en").build();
    assertThat(english.classify("Ik heb een nieuwe auto gekocht").language()).isNull();
  }

  @Test
  void aNamedLanguageNeedsAPack() {
    assertThatThrownBy(() -> labels("cars").language("fi"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no language pack for 'fi'");
  }

  @Test
  void aGlossaryDefinesATermInAnotherLanguagesText() {
    Classifier told =
        TOPICS.toBuilder().glossary(Map.of("Zorblax", "eine Rakete für den Flug zum Mond")).build();
    assertThat(told.classify("Wir haben gestern den Zorblax gesehen").label()).isEqualTo("space");
  }

  @Test
  void selfTrainingLearnsFromTranslatedTexts() {
    List<String> corpus = new ArrayList<>();
    for (int i = 0; i < 80; i++) {
      corpus.add("Der Arzt im Krankenhaus behandelt " + i + " Patienten");
      corpus.add("La fusée a mis " + i + " satellites en orbite");
    }
    Classifier trained = labels("health", "space").build().selfTrain(corpus);
    assertThat(trained.isSelfTrained()).isTrue();
    assertThat(trained.classify("The doctor is at the hospital").label()).isEqualTo("health");
  }
}
