package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files in {@code released/} were written by that release, as were the answers beside them. */
class ReleasedFilesTest {
  private static final Path FOLDER = Path.of("src/test/resources/released/1f0ab09");
  private static final EsaModel TINY = EsaModel.open(FOLDER.resolve("model"));

  @ParameterizedTest
  @CsvFileSource(resources = "/released/1f0ab09/answers.tsv", delimiter = '\t')
  void aSavedClassifierGivesItsAnswersAlsoWhenSavedAgain(String file, String text, String label)
      throws IOException {
    Classifier loaded = load(file).build();
    assertThat(loaded.classify(text).label()).isEqualTo(label);
    assertThat(savedAgain(loaded, file).classify(text)).isEqualTo(loaded.classify(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tiny", "starter"})
  void nothingThatWasSavedIsLost(String model) {
    assertThat(load(model + "-examples.classifier").build().labels().get(1))
        .isEqualTo(
            Label.of("autos", "cars")
                .withExamples(List.of("my quenvik needs brakes", "a quenvik on the highway")));
    Classifier thresholds = load(model + "-thresholds.classifier").build();
    assertThat(thresholds.method()).isEqualTo(Method.COSINE);
    assertThat(thresholds.labels().get(2).threshold()).isEqualTo(1.5);
    assertThat(load(model + "-self-trained.classifier").build().learntWords("space", 10))
        .contains("zorblatt");
  }

  @Test
  void thresholdsFromOlderScoresAreReportedUntilTheyAreSetAgain() throws IOException {
    String file = "starter-thresholds.classifier";
    Classifier old = load(file).build();
    assertThat(old.notices()).singleElement().asString().contains("thresholds again");
    assertThat(savedAgain(old, file).notices()).hasSize(1);
    assertThat(savedAgain(old.toBuilder().minScore(0.02).build(), file).notices()).isEmpty();
    assertThat(load("starter-plain.classifier").build().notices()).isEmpty();
  }

  @Test
  void aModelOfAnotherAnalyzerIsRefused(@TempDir Path copy) throws IOException {
    for (String name : ModelFiles.fileNames()) {
      Files.copy(FOLDER.resolve("model").resolve(name), copy.resolve(name));
    }
    Map<String, String> entries = new LinkedHashMap<>(TINY.manifest());
    entries.put("analyzer", "FutureAnalyzer");
    Manifest.write(copy, entries);
    assertThatThrownBy(() -> EsaModel.open(copy))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(copy.toString(), "FutureAnalyzer");
  }

  private static Classifier.Builder load(String file) {
    return Classifier.load(modelOf(file), FOLDER.resolve(file));
  }

  private static Classifier savedAgain(Classifier classifier, String file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    classifier.save(bytes);
    return Classifier.load(modelOf(file), bytes.toByteArray(), file).build();
  }

  private static EsaModel modelOf(String file) {
    return file.startsWith("tiny") ? TINY : Topics.MODEL;
  }
}
