package org.dataless.classifier.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Label;
import org.dataless.classifier.Method;
import org.dataless.classifier.Prediction;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Event tagging on the starter model. */
class EventTaggingTest {
  private static final EsaModel MODEL = EsaModel.starter();

  /** ACE's types, each described by the names of its subtypes. */
  private static final Classifier ACE =
      tagger(
          Label.of("Life", "life: be born, marry, divorce, injure, die"),
          Label.of("Movement", "movement: transport"),
          Label.of("Transaction", "transaction: transfer ownership, transfer money"),
          Label.of(
              "Business",
              "business: start organization, merge organization, declare bankruptcy, end organization"),
          Label.of("Conflict", "conflict: attack, demonstrate"),
          Label.of("Contact", "contact: meet, phone, write"),
          Label.of("Personnel", "personnel: start position, end position, nominate, elect"),
          Label.of(
              "Justice",
              "justice: arrest, jail, release, parole, trial, hearing, charge, indict, sue, convict, sentence, fine, execute, extradite, acquit, appeal, pardon"));

  private static final Classifier NARROW =
      tagger(
          Label.of("patch vulnerability"),
          Label.of("adverse reaction"),
          Label.of("data breach"),
          Label.of("product recall"),
          Label.of("hospital admission"));

  private static Classifier tagger(Label... labels) {
    return Classifier.builder(MODEL).labels(List.of(labels)).events(true).build();
  }

  private static List<String> found(Classifier tagger, String text) {
    return tagger.classify(text).events().stream()
        .map(event -> event.label() + "@" + event.text())
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Gunmen shot three people outside a mosque.|Conflict@shot",
        "She resigned as chief executive.|Personnel@resigned",
        "The refugees fled to Jordan.|Movement@fled",
        "The troops arrived in Kabul.|Movement@arrived",
        "Warplanes bombed the village.|Conflict@bombed",
        "The minister stepped down on Monday.|Personnel@stepped down",
        "Two climbers perished in the storm.|Life@perished",
        "He was fined 200 dollars by the court.|Justice@fined",
        "POLICE DETAINED THE SUSPECT|Justice@DETAINED"
      })
  void aSentenceGetsItsEventAtTheWordThatReportsIt(String text, String event) {
    assertThat(found(ACE, text)).containsExactly(event);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The weather is fine today.",
        "The song has wide appeal.",
        "He had a heart attack.",
        "She had a panic attack.",
        "There is no charge for parking.",
        "This sentence has few words.",
        "Life is beautiful."
      })
  void aWordInAnotherSenseIsNoTrigger(String text) {
    Prediction prediction = ACE.classify(text);
    assertThat(prediction.labels()).isEmpty();
    assertThat(prediction.events()).isEmpty();
    assertThat(prediction.reason()).isEqualTo("no label passes its threshold");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Adobe has patched a critical bug in its reader.|patch vulnerability@patched",
        "The patient suffered an adverse reaction to the drug.|adverse reaction@adverse reaction",
        "Toyota recalled 50,000 cars over faulty brakes.|product recall@recalled",
        "She was hospitalized for a week.|hospital admission@hospitalized"
      })
  void aPhraseOfANarrowFieldIsAType(String text, String event) {
    assertThat(found(NARROW, text)).contains(event);
  }

  @Test
  void oneWordOfAPhraseOutsideItsFieldIsNoTrigger() {
    assertThat(
            NARROW.classify(
                List.of(
                    "He fixed dinner for the children.",
                    "His reaction to the news was calm.",
                    "He admitted his mistake.")))
        .allMatch(prediction -> prediction.events().isEmpty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "arrest, convict, acquit",
        "arrest; convict; acquit",
        "arrest / convict | acquit",
        "arrest convict acquit",
        "law - arrest, convict or acquit",
        "Someone is arrested, or a court convicts or acquits them."
      })
  void aListWorksWhateverItsPunctuation(String description) {
    Classifier tagger = tagger(Label.of("J", description), Label.of("marry"));
    assertThat(found(tagger, "The jury acquitted him.")).containsExactly("J@acquitted");
    assertThat(found(tagger, "Police arrested her.")).containsExactly("J@arrested");
  }

  @Test
  void offsetsCountUtf16UnitsAndEachLabelScoresAsItsBestTrigger() {
    String text = "😀 Rebels attacked the town, and four people were killed.";
    Prediction prediction = ACE.toBuilder().explain(true).build().classify(text);
    assertThat(prediction.events())
        .extracting(Event::start)
        .containsExactly(text.indexOf("attacked"), text.indexOf("killed"));
    for (Event event : prediction.events()) {
      assertThat(text.substring(event.start(), event.end())).isEqualTo(event.text());
      assertThat(prediction.scores()).containsEntry(event.label(), event.score());
    }
    for (Explanation explanation : prediction.explanations()) {
      assertThat(explanation.words().get(0).share()).isCloseTo(explanation.score(), within(1e-5));
    }
  }

  @Test
  void subtypesCompeteForAWordAndGiveTheirPath() {
    Classifier tagger =
        tagger(
            Label.of("Life"),
            Label.of("Die", "die, kill").withParent("Life"),
            Label.of("Injure", "injure, wound").withParent("Life"));
    Prediction prediction = tagger.classify("Four people were wounded.");
    assertThat(prediction.paths()).containsExactly(List.of("Life", "Injure"));
    assertThat(prediction.events()).extracting(Event::label).containsExactly("Injure");
  }

  @ParameterizedTest
  @ValueSource(strings = {"The board [[sacked]] the manager.", "The board sacked the manager."})
  void anExampleTeachesItsTrigger(String example) {
    Label bare = Label.of("Staffing", "staff change");
    String text = "The club sacked its coach on Monday.";
    assertThat(found(tagger(bare), text)).isEmpty();
    assertThat(found(tagger(bare.withExamples(List.of(example))), text))
        .containsExactly("Staffing@sacked");
  }

  @Test
  void anExclusionTakesAWordFromItsType() {
    Label harm = Label.of("harm", "injure, kill");
    String text = "The driver was murdered on Monday.";
    assertThat(found(tagger(harm), text)).containsExactly("harm@murdered");
    Classifier narrower = tagger(harm.withExclusions(List.of("murder")));
    assertThat(found(narrower, text)).isEmpty();
    assertThat(found(narrower, "The driver was injured.")).containsExactly("harm@injured");
  }

  @Test
  void aLabelsOwnThresholdDecidesOnItsEvents() {
    Classifier strict = ACE.toBuilder().threshold("Life", 0.99).build();
    assertThat(found(strict, "Rebels attacked the town, and four people were killed."))
        .containsExactly("Conflict@attacked");
  }

  @Test
  void selfTrainingLearnsAWordsSenseInTheCorpusAndIsSaved() throws IOException {
    List<String> corpus = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      corpus.addAll(
          List.of(
              "The judge heard the convicted prisoner's appeal in court " + i,
              "The band released an album of songs in 19" + (50 + i),
              "Police arrested suspect " + i));
    }
    Classifier trained = ACE.selfTrain(corpus);
    assertThat(justice(trained, "He lost the appeal."))
        .isGreaterThan(justice(ACE, "He lost the appeal."));
    assertThat(justice(trained, "They released it.")).isLessThan(justice(ACE, "They released it."));
    assertThat(trained.learntWords("Justice", 20)).contains("appeal").doesNotContain("released");

    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    trained.save(saved);
    Classifier loaded = Classifier.load(MODEL, saved.toByteArray(), "saved").build();
    assertThat(loaded.classify(corpus.get(0))).isEqualTo(trained.classify(corpus.get(0)));
    assertThatThrownBy(() -> loaded.toBuilder().events(false).build())
        .isInstanceOf(BadInputException.class);
  }

  private static double justice(Classifier tagger, String text) {
    return tagger.classify(text).scores().getOrDefault("Justice", 0.0);
  }

  @Test
  void aTypeListsTheWordsThatWouldTriggerIt() {
    assertThat(ACE.triggerWords("Life", 40))
        .anyMatch(word -> word.startsWith("kill"))
        .noneMatch(word -> word.startsWith("arrest"));
  }

  @Test
  void anotherMethodIsRefused() {
    assertThatThrownBy(() -> ACE.toBuilder().method(Method.COSINE).build())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("event tagger");
  }
}
