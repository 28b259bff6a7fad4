package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.evaluation.Evaluation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HierarchyTest {
  private static Classifier.Builder tree() {
    return Classifier.builder(Topics.MODEL)
        .label("leisure")
        .label(Label.of("sport").withParent("leisure"))
        .label(Label.of("hockey").withParent("sport"))
        .label(Label.of("tennis").withParent("sport"))
        .label("science")
        .label(Label.of("sky-1", "astronomy").withParent("science"))
        .label(Label.of("sky-2", "astronomy").withParent("science"))
        .explain(true);
  }

  @ParameterizedTest
  @EnumSource
  void theWholePathIsGivenAndExplained(Traversal traversal) {
    Prediction prediction =
        tree().traversal(traversal).build().classify("The goalie stopped the puck.");
    assertThat(prediction.path()).containsExactly("leisure", "sport", "hockey");
    assertThat(prediction.label()).isEqualTo("hockey");
    Topics.assertAddsUp(prediction);
  }

  @ParameterizedTest
  @EnumSource
  void itStopsAtTheParentOfChildrenThatCannotBeToldApart(Traversal traversal) {
    Prediction prediction =
        tree().traversal(traversal).build().classify("The telescope found a comet.");
    assertThat(prediction.path()).containsExactly("science");
    assertThat(prediction.labels()).containsExactly("science");
    Topics.assertAddsUp(prediction);
  }

  @Test
  void aChainTenThousandDeepIsDecidedTopDown() {
    Classifier.Builder builder =
        Classifier.builder(Topics.MODEL).label("orbit 0").label("autos", "cars");
    for (int level = 1; level < 10_000; level++) {
      builder.label(Label.of("orbit " + level).withParent("orbit " + (level - 1)));
    }
    Classifier classifier =
        builder.traversal(Traversal.TOP_DOWN).method(Method.COSINE).concepts(20).build();
    assertThat(classifier.classify("In orbit").path()).hasSize(10_000);
  }

  @Test
  void severalLabelsUnderTheRightOneAreRightTogether() {
    Prediction both =
        Classifier.builder(Topics.MODEL)
            .label("travel")
            .label("cooking")
            .label(Label.of("hotel").withParent("travel"))
            .label(Label.of("flight").withParent("travel"))
            .multiLabel(true)
            .minScore(0.1)
            .build()
            .classify("Book a flight and a hotel");
    assertThat(both.labels()).containsExactlyInAnyOrder("hotel", "flight");
    Evaluation evaluation = Evaluation.builder().add(List.of("travel"), both).build();
    assertThat(evaluation.accuracy()).isEqualTo(1);
    assertThat(evaluation.exactMatch()).isEqualTo(1);
  }

  @Test
  void itStopsAtTheParentOfChildrenThatMissTheirThresholds() {
    Classifier classifier = tree().threshold("hockey", 0.99).threshold("tennis", 0.99).build();
    assertThat(classifier.classify("The goalie stopped the puck.").path())
        .containsExactly("leisure", "sport");
  }

  @ParameterizedTest
  @EnumSource
  void aDescribedParentKeepsTheTextsThatFitItAndNoChild(Traversal traversal) {
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .label("billing", "charges, invoices and payments")
            .label(Label.of("refund", "refund, money back").withParent("billing"))
            .label("shipping", "delivery of parcels")
            .traversal(traversal)
            .explain(true)
            .build();
    Prediction charged = classifier.classify("I was charged twice");
    assertThat(charged.path()).containsExactly("billing");
    Topics.assertAddsUp(charged);
    Prediction refund = classifier.classify("Please refund that payment");
    assertThat(refund.path()).containsExactly("billing", "refund");
    Topics.assertAddsUp(refund);
  }

  @Test
  void onlyTopDownHearsTheNameOfAParentWithoutADescription() {
    Classifier.Builder builder =
        Classifier.builder(Topics.MODEL)
            .label("oven recipe butter sauce")
            .label(Label.of("grammar").withParent("oven recipe butter sauce"))
            .label("outdoors")
            .label(Label.of("picnic").withParent("outdoors"));
    String text = "a recipe for butter sauce from the oven";
    assertThat(builder.build().classify(text).label()).isEqualTo("picnic");
    assertThat(builder.traversal(Traversal.TOP_DOWN).build().classify(text).label())
        .isEqualTo("grammar");
  }

  @Test
  void anyDepthWorks() {
    Classifier.Builder builder = Classifier.builder(Topics.MODEL).label("level 0");
    IntStream.range(1, 20_000)
        .forEach(i -> builder.label(Label.of("level " + i).withParent("level " + (i - 1))));
    builder.label(Label.of("moon").withParent("level 19999"));
    assertThat(builder.build().classify(Topics.SPACE).path()).hasSize(20_001);
  }

  @Test
  void cyclesAndUnknownParentsAreErrors() {
    Classifier.Builder cycle =
        tree().label(Label.of("egg").withParent("hen")).label(Label.of("hen").withParent("egg"));
    assertThatThrownBy(cycle::build).hasMessageContainingAll("cycle", "egg is under hen");
    assertThatThrownBy(tree().label(Label.of("golf").withParent("sprot"))::build)
        .hasMessageContainingAll("'golf'", "'sprot'");
  }
}
