package org.dataless.builder.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dataless.builder.Fixtures.building;
import static org.dataless.builder.Fixtures.extract;
import static org.dataless.builder.Fixtures.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.dataless.builder.Fixtures;
import org.dataless.builder.ModelBuilder;
import org.dataless.builder.WordVectors.Named;
import org.dataless.builder.run.Setting;
import org.dataless.index.BadInputException;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TrainerTest {
  @TempDir Path folder;

  private ModelBuilder training(Named method) throws IOException {
    return building(folder, "a.jsonl", Fixtures.topics(300))
        .vectors(method)
        .set(Setting.DIMENSION, 20)
        .set(Setting.SAMPLE, 0)
        .set(Setting.EPOCHS, 2);
  }

  private static double cosine(float[] a, float[] b) {
    return Vectors.dot(a, b) / Vectors.norm(a) / Vectors.norm(b);
  }

  @ParameterizedTest
  @CsvSource({"WORD2VEC,1", "WORD2VEC,3", "FASTTEXT,2"})
  void wordsOfOneTopicEndCloserThanAnyOfTwo(Named method, int threads) throws IOException {
    training(method).threads(threads).build();
    Map<String, float[]> vectors = Fixtures.vectors(folder.resolve("model"));
    assertThat(vectors).hasSize(150);
    vectors.forEach(
        (word, vector) ->
            assertThat(cosine(vector, vectors.get("t0w0")) > 0.8)
                .as(word)
                .isEqualTo(word.startsWith("t0")));
  }

  @Test
  void fastTextPlacesAnUnknownWordByItsNgrams() throws IOException {
    training(Named.FASTTEXT).threads(1).build();
    float[] unknown = ModelFiles.open(folder.resolve("model")).words().subwordVector("t3w199");
    Map<String, float[]> vectors = Fixtures.vectors(folder.resolve("model"));
    assertThat(cosine(unknown, vectors.get("t3w7"))).isGreaterThan(0.8);
    assertThat(cosine(unknown, vectors.get("t2w7"))).isLessThan(0.6);
  }

  @ParameterizedTest
  @EnumSource(names = {"WORD2VEC", "FASTTEXT"})
  void oneThreadAndOneSeedGiveTheSameBytes(Named method) throws IOException {
    Map<String, String> first = training(method).threads(1).build().manifest();
    assertThat(training(method).threads(1).build().manifest()).isEqualTo(first);
    assertThat(training(method).threads(1).set(Setting.SEED, 2).build().manifest().get("id"))
        .isNotEqualTo(first.get("id"));
  }

  @Test
  void theTableHasTheCommonestWordsFirstAndNoRareOnes() throws IOException {
    String source =
        extract("Aa", words(120, "The sun the") + " rare")
            + extract("Bb", words(120, "moon moon star sun"));
    building(folder, "a.jsonl", source).vectors(Named.WORD2VEC).set(Setting.MAX_WORDS, 3).build();
    assertThat(Fixtures.vectors(folder.resolve("model")).keySet())
        .containsExactly("the", "sun", "moon");
  }

  @Test
  void tooLittleTextIsRefused() {
    assertThatThrownBy(
            () ->
                building(folder, "a.tsv", "Cat\tpurrs\nDog\tbarks\n")
                    .vectors(Named.WORD2VEC)
                    .build())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Too little text");
  }

  @Test
  void vectorsThatCannotFitAreRefusedBeforeTraining() {
    assertThatThrownBy(
            () ->
                training(Named.FASTTEXT)
                    .set(Setting.BUCKETS, 20_000_000)
                    .set(Setting.DIMENSION, 4096)
                    .build())
        .hasMessageContaining("Raise -Xmx");
  }
}
