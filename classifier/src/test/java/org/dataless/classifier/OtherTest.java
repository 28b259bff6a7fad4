package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.classifier.evaluation.Sentences;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherTest {
  private static final String STRANGER = "The senate passed the budget after a long debate.";

  @ParameterizedTest
  @EnumSource(names = {"BLEND", "HUNGARIAN"})
  void itTakesTheTextsThatFitNoLabel(Method method) {
    Classifier classifier = Topics.builder().method(method).other("rest").build();
    Prediction stranger = classifier.classify(STRANGER);
    assertThat(stranger.labels()).containsExactly("rest");
    assertThat(stranger.isOther()).isTrue();
    assertThat(stranger.fit()).isLessThan(classifier.classify(Topics.SPACE).fit());
    assertThat(classifier.classify(Topics.SPACE).label()).isEqualTo("space");
    assertThat(classifier.classify("").label()).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"other", "None", "MISC.", "N/A", "other / misc", "out_of_scope"})
  void aLabelWithSuchANameIsNoWordToMatch(String name) {
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .label("shipping", "parcels that arrive late or never")
            .label("billing")
            .label(name)
            .build();
    assertThat(classifier.other()).isEqualTo(name);
    assertThat(classifier.classify("The other one never arrived").label()).isEqualTo("shipping");
    assertThat(classifier.classify("The orchestra played Mozart").label()).isEqualTo(name);
  }

  @Test
  void aDescriptionDecidesWhetherALabelIsTheCatchAll() {
    assertThat(Topics.builder().label("misc", "stamps and coins").build().other()).isNull();
    assertThat(Topics.builder().label("99", "Everything else.").build().other()).isEqualTo("99");
    assertThat(Topics.builder().label("mother").label("other people").build().other()).isNull();
  }

  @Test
  void aTextThatFitsTwoLabelsIsNoStranger() {
    Classifier twins = Topics.builder().label("astronautics", "orbit moon").other("other").build();
    assertThat(twins.classify(Topics.SPACE).label()).isIn("space", "astronautics");
  }

  @Test
  void oneLabelAndOtherIsAFilter() {
    Classifier filter = Classifier.builder(Topics.MODEL).label("cars").label("other").build();
    assertThat(filter.classify(List.of(Topics.CARS, STRANGER)))
        .map(Prediction::label)
        .containsExactly("cars", "other");
  }

  @Test
  void selfTrainingLeavesAClassOfStrangersOutside() {
    List<String> corpus = Topics.corpus(150, 150, 150);
    Classifier trained =
        Classifier.builder(Topics.MODEL)
            .label("space", "orbit moon")
            .label("autos", "cars")
            .other("other")
            .build()
            .selfTrain(corpus);
    List<Prediction> predictions = Topics.savedAndLoaded(trained).classify(corpus);
    assertThat(predictions.subList(0, 150)).map(Prediction::label).containsOnly("space");
    assertThat(predictions.subList(150, 300)).map(Prediction::label).containsOnly("autos");
    assertThat(predictions.subList(300, 450)).map(Prediction::label).containsOnly("other");
  }

  @Test
  void itIsRightForATextWithNoLabelAndForOneThatNamesIt() {
    Prediction other = Topics.builder().other("other").build().classify(STRANGER);
    Evaluation result =
        Evaluation.builder()
            .add(List.of(), other)
            .add(List.of("other"), other)
            .add(List.of("space"), other)
            .build();
    assertThat(result.accuracy()).isEqualTo(2.0 / 3);
    assertThat(result.outOfScopeRecall()).isEqualTo(1);
    assertThat(result.coverage()).isZero();
  }

  @Test
  void aDocumentIsOtherOnlyIfAllItsSentencesAre() {
    Classifier classifier = Topics.builder().other("other").build();
    assertThat(
            Sentences.merge(classifier.classifySentences(STRANGER + " " + Topics.SPACE))
                .prediction()
                .labels())
        .containsExactly("space");
  }
}
