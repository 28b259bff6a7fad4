package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TopicTagsTest {
  private static final Classifier BROAD = tagger().build();
  private static final Classifier WITH_NARROW =
      tagger("football", "soccer", "tennis", "fraud").build();

  private static Classifier.Builder tagger(String... more) {
    return Classifier.builder(Topics.MODEL)
        .labels(
            Stream.concat(
                    Stream.of(
                        "sports", "crime", "health", "politics", "music", "travel", "weather"),
                    Stream.of(more))
                .map(Label::of)
                .toList())
        .multiLabel(true)
        .top(Integer.MAX_VALUE);
  }

  @ParameterizedTest
  @CsvSource({
    "Footballer arrested for tax fraud, sports crime",
    "Rock singer jailed for assault, music crime",
    "Storms ground flights and strand tourists, weather travel",
    "The striker scored twice and the keeper saved a penalty in the cup match, sports",
    "She won Wimbledon in straight sets, sports",
    "The orchestra played Mozart, music"
  })
  void aTextGetsEachOfItsTopicsAndKeepsThemBesideNarrowerLabels(String text, String topics) {
    assertThat(BROAD.classify(text).labels()).containsExactlyInAnyOrder(topics.split(" "));
    assertThat(WITH_NARROW.classify(text).labels()).contains(topics.split(" "));
    Map<String, Double> beside = WITH_NARROW.classify(text).scores();
    BROAD
        .classify(text)
        .scores()
        .forEach((label, score) -> assertThat(beside.get(label)).isCloseTo(score, within(0.005)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"I will see you on Tuesday", "He painted the fence green"})
  void aTextOnNoTopicGetsNoTag(String text) {
    assertThat(BROAD.classify(text).labels()).isEmpty();
  }

  @Test
  void aColonIsOnlyPunctuation() {
    String text = "She sank a long putt on the last green";
    assertThat(tagger().label("games", "sport: football, tennis, golf").build().classify(text))
        .isEqualTo(tagger().label("games", "sport, football, tennis, golf").build().classify(text));
  }

  @Test
  void aThresholdReplacesTheDefaultRule() {
    String text = "Rock singer jailed for assault";
    assertThat(tagger().minScore(-1).build().classify(text).labels()).hasSize(7);
    assertThat(tagger().threshold("music", 0.99).build().classify(text).labels())
        .isEqualTo(List.of("crime"));
  }

  @Test
  void eachTagIsExplained() {
    Prediction both = tagger().explain(true).build().classify("Rock singer jailed for assault");
    assertThat(both.explanations()).map(Explanation::label).isEqualTo(both.labels()).hasSize(2);
    Topics.assertAddsUp(both);
  }
}
