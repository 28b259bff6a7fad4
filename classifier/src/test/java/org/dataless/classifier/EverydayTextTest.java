package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Explanation.ConceptShare;
import org.dataless.classifier.Explanation.Span;
import org.dataless.classifier.Explanation.WordShare;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Texts as people write them, and names that the model never saw. */
class EverydayTextTest {
  private static final String TOPICS = "sports;finance;health;technology;food;travel";
  private static final Classifier BY_TOPIC = labels(TOPICS).build();
  private static final String THREAD =
      "⏎⏎On 3 May, Accounts wrote:⏎> Your invoice for April is attached, and payment is overdue.⏎"
          + "> Please pay the invoice by card, or ask our billing team about the charges.";
  private static final Map<String, String> GLOSSARY =
      Map.of(
          "Zorbix", "our payroll product",
          "Apollo", "the tool with which we book flights and hotels",
          "Blue Harbour", "the canteen where we eat lunch",
          "ZX Pro", "the larger edition of Zorbix",
          "CAR", "a report on salaries and wages");

  private static Classifier.Builder labels(String names) {
    return Classifier.builder(Topics.MODEL)
        .explain(true)
        .labels(Arrays.stream(names.split(";", -1)).map(Label::of).toList());
  }

  private static void assertLabel(Classifier classifier, String text, String label) {
    Prediction prediction = classifier.classify(text.replace("⏎", "\n"));
    assertThat(prediction.label()).as(text).isEqualTo(label);
    Topics.assertAddsUp(prediction);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          What a goal! https://t.co/x8Kq2LmZ | sports
          What a goal! @techsupport admin@computers.example.com | sports
          <div class="post"><p style="font-family:Arial">What a goal!</p></div> | sports
          vacci-⏎nation of pa-⏎tients | health
          vacci\u00AD⏎nation of pa\u00AD⏎tients | health
          '#worldcupfinal' | sports
          '#glutenfreerecipes' | food
          '#cheapflightstoparis' | travel
          thalassemia | health
          WHAT A GOAL, I LOVE IT | sports
          """)
  void theMessageDecides(String text, String label) {
    assertLabel(BY_TOPIC, text, label);
  }

  @Test
  void rawTextIsReadWithItsLinks() {
    assertLabel(
        labels(TOPICS).raw(true).build(),
        "What a goal! http://www.example.com/index.php",
        "technology");
  }

  @Test
  void theWritersOwnWordsDecideWhenTheySayEnough() {
    Classifier desk = labels("shipping;billing;legal").build();
    assertLabel(desk, "My parcel has not arrived" + THREAD, "shipping");
    assertLabel(desk, "My parcel has not arrived" + THREAD.repeat(20), "shipping");
    assertLabel(
        desk,
        "My parcel has not arrived⏎-- ⏎This message is legally privileged. We accept no liability.",
        "shipping");
    assertLabel(desk, "Thanks, I agree." + THREAD, "billing");
    assertLabel(desk, "Any news?" + THREAD, "billing");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"12345", "на", "2024", "the", "the xqzvkjw", "https://t.co/x8Kq2LmZ", "👍"})
  void thePriorAloneGivesNoLabel(String text) {
    assertThat(BY_TOPIC.classify(text).label()).isNull();
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void stopWordsDoNotMakeTextsSimilar(Method method) {
    Similarity similarity = Similarity.builder(Topics.MODEL).method(method).build();
    assertThat(similarity.between("the kubernetes", "the covfefe")).isCloseTo(0, within(0.05));
    assertThat(similarity.between("the quenvik", "the covfefe")).isZero();
    assertThat(similarity.between("the covfefe", "a covfefe")).isCloseTo(1, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          osx;covid;kubernetes;tiktok | My kubernetes pods keep restarting | kubernetes
          osx;covid;kubernetes;TikTok | saw it on tiktok yesterday | TikTok
          quenvik;billing | Two Quenviks arrived broken | quenvik
          quenvik;billing | my quenvick is slow | quenvik
          quenvik;billing | '#lovequenvik' | quenvik
          quenvik;billing | Nice weather for a walk | billing
          quenvik support;billing support | I need support with my invoice | billing support
          magento;printers | Magenta ink is empty | printers
          magento;printers | Magento checkout fails | magento
          C++;C#;C;.NET | How do I sort a vector in C++? | C++
          C++;C#;C;.NET | How do I sort a list in C#? | C#
          C++;C#;C;.NET | How do I program a linked list in C? | C
          C++;C#;C;.NET | Which .NET version should I install? | .NET
          IT;Legal;HR | Here is the contract, can you review it? | Legal
          IT;Legal;HR | HERE IS THE CONTRACT, CAN YOU REVIEW IT? | Legal
          IT;Legal;HR | Please pass this on to IT | IT
          IT;Legal;HR | My laptop cannot reach the network | IT
          GPT4;billing | GPT-4 is slow | GPT4
          👍;👎 | well 👎🏽 | 👎
          """)
  void aLabelsWordMatchesItselfAndNothingThatLooksLikeIt(String names, String text, String label) {
    assertLabel(labels(names).build(), text, label);
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void anUnknownWordMatchesItselfWithEveryMethod(Method method) {
    Classifier classifier = labels("quenvik;cooking").method(method).build();
    assertLabel(classifier, "my quenvik is slow today", "quenvik");
    assertLabel(classifier, "bake it in the oven", "cooking");
  }

  @Test
  void oneMentionCountsInALongText() {
    String text =
        "We met on Monday to go over the plans for the coming year, and talked for hours. ";
    assertLabel(
        labels("quenvik;cooking;sports").build(), text + "Quenvik came up. " + text, "quenvik");
  }

  @Test
  void examplesAreReachedByEmojiAndByTypos() {
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .explain(true)
            .label(Label.of("greeting").withExamples(List.of("hello")))
            .label(Label.of("approval").withExamples(List.of("👍")))
            .label(Label.of("complaint").withExamples(List.of("this is broken")))
            .build();
    assertLabel(classifier, "👍", "approval");
    assertLabel(classifier, "helllo", "greeting");
  }

  @Test
  void namesTheWordsThatMatchOnlyThemselvesAndRefusesALabelWithoutAWord() {
    assertThat(labels("quenvik;zorbix tools;cooking").glossary(GLOSSARY).build().notices())
        .singleElement()
        .asString()
        .contains("only themselves: quenvik.");
    assertThatThrownBy(() -> labels("cooking;?!").build()).isInstanceOf(BadLabelException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Zorbix is down again | payroll
          Who has the password for Zorbix's server? | payroll
          I cannot open zorbx | payroll
          Does ZX Pro work on Sundays? | payroll
          Apollo launch failed | travel
          Is Blue Harbour open? | food
          Send me the CAR | payroll
          The car will not start | vehicles
          """)
  void aGlossaryGivesItsTermsTheirMeaning(String text, String label) {
    assertLabel(
        labels("payroll;travel;food;space;vehicles;computers").glossary(GLOSSARY).build(),
        text,
        label);
  }

  @Test
  void aTermIsCreditedWithItsDefinitionOnce() {
    Classifier classifier = labels("payroll;travel").glossary(GLOSSARY).build();
    WordShare first = classifier.classify("Is Zorbix down?").explanation().words().get(0);
    assertThat(first.word()).isEqualTo("zorbix");
    assertThat(first.spans()).containsExactly(new Span(3, 9));
  }

  @Test
  void anExplanationListsTheWordsAgainstTheLabel() {
    Prediction prediction = BY_TOPIC.classify("The striker scored a goal in the match after pizza");
    List<WordShare> words = prediction.explanation().words();
    assertThat(prediction.label()).isEqualTo("sports");
    assertThat(words.get(words.size() - 1).word()).isEqualTo("pizza");
    assertThat(words.get(words.size() - 1).share()).isNegative();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lost card;transfer money | my card is lost | Burn card
          politics;sports | The candidate won the election by a trick | Whist
          gadgets phones;sports | A new mobile phone with internet | Telecommunications in Anguilla
          space;cars | The shuttle docked at the space station | Delilah and the Space Rigger
          """)
  void aConceptThatOnlySharesWordsIsNotShown(String names, String text, String absurd) {
    Prediction prediction = labels(names).build().classify(text);
    Topics.assertAddsUp(prediction);
    assertThat(prediction.explanation().concepts())
        .extracting(ConceptShare::textConcept)
        .doesNotContain(absurd);
  }

  @Test
  void aConceptThatFitsTheTextAndTheLabelIsShown() {
    Prediction prediction =
        labels("space;cars").build().classify("They docked at the space station");
    assertThat(prediction.explanation().concepts().get(0).textConcept()).isEqualTo("Space station");
  }
}
