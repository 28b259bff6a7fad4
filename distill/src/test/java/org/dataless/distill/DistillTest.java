package org.dataless.distill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.builder.ModelBuilder;
import org.dataless.builder.WordVectors;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DistillTest {
  private static final List<String> TOPICS =
      List.of(
          "rocket orbit planet comet moon",
          "butter oven sauce onion bread",
          "violin piano opera choir song");

  @TempDir Path folder;

  private static List<String> texts(List<String> words, int count, int length, Random random) {
    return Stream.generate(
            () ->
                random
                    .ints(length, 0, words.size())
                    .mapToObj(words::get)
                    .collect(Collectors.joining(" ")))
        .limit(count)
        .toList();
  }

  /** Writes articles on three subjects. */
  static Path articles(Path folder) throws IOException {
    Random random = new Random(1);
    List<String> articles = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      List<String> sentences = texts(Words.split(TOPICS.get(i % 3)), 25, 5, random);
      articles.add(
          "{\"id\": \"%s\", \"title\": \"Page %s\", \"text\": \"The %s.\"}"
              .formatted(i, i, String.join(". You can use the ", sentences)));
    }
    return Files.write(folder.resolve("articles.jsonl"), articles);
  }

  @Test
  void theStudentRecoversATeacherThatIsASumOfRows() {
    Random random = new Random(1);
    List<String> words = IntStream.range(0, 30).mapToObj(i -> "w" + i).toList();
    Map<String, float[]> hidden = new HashMap<>();
    for (String word : words) {
      float[] row = new float[8];
      IntStream.range(0, row.length).forEach(d -> row[d] = (float) random.nextGaussian());
      hidden.put(word, row);
    }
    List<String> texts = texts(words, 2000, 4, random);
    List<float[]> targets = new ArrayList<>();
    for (String text : texts) {
      float[] sum = new float[8];
      Words.split(text).forEach(word -> Vectors.add(sum, 1, hidden.get(word)));
      Vectors.normalize(sum);
      targets.add(sum);
    }
    // The rows start at the targets of unrelated texts.
    assertThat(new Student(words, targets).fit(texts, targets, 4, 0.5f)).isGreaterThan(0.99);
  }

  @Test
  void itsOutputBuildsAModelAndARerunFromTheCacheGivesTheSameBytes() throws IOException {
    Path source = articles(folder);
    for (String name : List.of("first.bin", "second.bin")) {
      int exit =
          Distill.run(
              "--output=" + folder.resolve(name),
              "--cache=" + folder.resolve("cache"),
              "--sentences=80",
              "--dimension=12",
              source.toString());
      assertThat(exit).isZero();
    }
    assertThat(folder.resolve("first.bin")).hasSameBinaryContentAs(folder.resolve("second.bin"));

    ModelBuilder.into(folder.resolve("model"))
        .source(source)
        .vectors(WordVectors.parse(folder.resolve("first.bin").toString()))
        .build();
    try (EsaModel model = EsaModel.open(folder.resolve("model"))) {
      assertThat(ModelFiles.of(model).words().fitted()).isTrue();
      assertThat(Vectors.dot(model.vector("piano"), model.vector("violin")))
          .isGreaterThan(Vectors.dot(model.vector("piano"), model.vector("onion")));
    }
  }

  @Test
  void aMissingSourceIsBadInputAndLeavesNothing() {
    assertThat(
            Distill.run("--output=" + folder.resolve("out.bin"), folder.resolve("none").toString()))
        .isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }
}
