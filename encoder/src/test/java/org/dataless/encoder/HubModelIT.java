package org.dataless.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.index.EsaModel;
import org.junit.jupiter.api.Test;

/** Fetches 90 MB from Hugging Face's hub, so it runs only with {@code -Pdownloads}. */
class HubModelIT {
  private static final String NAME = "Xenova/all-MiniLM-L6-v2";
  private static final SentenceEncoder ENCODER = SentenceEncoder.open(NAME);

  @Test
  void theVectorsAreThoseOfSentenceTransformers() throws IOException {
    List<float[]> ours = ENCODER.encode(ReferenceVectors.TEXTS, 2);
    List<float[]> theirs = ReferenceVectors.read();
    for (int i = 0; i < ours.size(); i++) {
      assertThat(ours.get(i)).containsExactly(theirs.get(i), within(2e-5f));
    }
  }

  @Test
  void aBatchGivesEachTextTheBitsThatItGetsAlone() {
    List<String> texts =
        IntStream.range(0, 90).mapToObj(i -> "room " + i + " is free".repeat(i % 7)).toList();
    List<float[]> together = ENCODER.encode(texts, 2);
    for (int i = 0; i < texts.size(); i++) {
      assertThat(together.get(i)).isEqualTo(ENCODER.encode(List.of(texts.get(i)), 1).get(0));
    }
  }

  @Test
  void aClassifierTakesTheModelByNameAndReadsALabelsNameAsWords() {
    try (EsaModel model = EsaModel.starter()) {
      Prediction prediction =
          Classifier.builder(model)
              .label("book_flight")
              .label("CancelFlight")
              .encoder(NAME)
              .encoderEffort(1)
              .explain(true)
              .build()
              .classify("Please call off my trip to Oslo");
      assertThat(prediction.label()).isEqualTo("CancelFlight");
      assertThat(prediction.explanation().parts()).containsKey("encoder");
    }
  }
}
