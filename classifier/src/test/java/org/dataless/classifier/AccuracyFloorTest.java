package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A quick guard against a change that ruins the starter. The sentences are model-labelled. */
class AccuracyFloorTest {
  @ParameterizedTest
  @CsvSource({"BLEND, 33", "COSINE, 27", "WINDOW, 30"})
  void theStarterLabelsEverydaySentencesFromNamesAlone(Method method, int floor)
      throws IOException {
    List<String[]> rows =
        Files.readAllLines(Path.of("src/test/resources/everyday.tsv")).stream()
            .map(line -> line.split("\t", -1))
            .toList();
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .labels(rows.stream().map(row -> Label.of(row[0])).distinct().toList())
            .method(method)
            .build();
    assertThat(rows)
        .hasSize(36)
        .filteredOn(row -> row[0].equals(classifier.classify(row[1]).label()))
        .hasSizeGreaterThanOrEqualTo(floor);
  }
}
