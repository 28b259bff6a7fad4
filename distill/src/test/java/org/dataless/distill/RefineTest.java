package org.dataless.distill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.builder.ModelBuilder;
import org.dataless.builder.WordVectors;
import org.dataless.builder.events.WordNet;
import org.dataless.classifier.Classifier;
import org.dataless.index.EsaModel;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.WordTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefineTest {
  @TempDir Path folder;

  /** Writes a WordNet in which a violin is an instrument. */
  private Path wordNet() throws IOException {
    Path files = Files.createDirectories(folder.resolve("wordnet"));
    for (String name : List.of("cntlist.rev", "verb.exc", "noun.exc", "adj.exc", "adv.exc")) {
      Files.createFile(files.resolve(name));
    }
    for (String part : List.of("verb", "adj", "adv")) {
      Files.createFile(files.resolve("data." + part));
      Files.createFile(files.resolve("index." + part));
    }
    Files.writeString(
        files.resolve("data.noun"),
        "01 06 n 01 instrument 0 000 | a device\n02 06 n 01 violin 0 001 @ 01 n 0000 | a fiddle\n");
    Files.writeString(
        files.resolve("index.noun"), "instrument n 1 0 1 0 01\nviolin n 1 0 1 0 02\n");
    return files;
  }

  private static Student table(List<String> words, float[]... rows) {
    Student table = new Student(List.of(), List.of());
    IntStream.range(0, rows.length).forEach(i -> table.add(words.get(i), rows[i]));
    return table;
  }

  @Test
  void theAxesOfATableAreFoundAgain() {
    Random random = new Random(1);
    List<float[]> joined = new ArrayList<>();
    for (int i = 0; i < 500; i++) {
      float[] vector = new float[4];
      IntStream.range(0, 4).forEach(d -> vector[d] = (float) random.nextGaussian());
      joined.add(vector);
    }
    List<float[]> rows = joined.stream().map(v -> new float[] {v[2], -v[0]}).toList();
    assertThat(new Axes(joined, rows).project(List.of(new float[] {4, 1, 3, 1})).get(0))
        .containsExactly(new float[] {0.6f, -0.8f}, within(0.03f));
  }

  @Test
  void aGeneralWordTurnsTowardsItsHyponymsAndKeepsItsWeight() throws IOException {
    Student table = table(List.of());
    IntStream.range(0, 150).forEach(i -> table.add("w" + i, new float[] {1, 1}));
    table.add("instrument", new float[] {2, 0});
    table.add("violin", new float[] {0, 3});
    Hyponyms.apply(new WordNet(wordNet()), table);
    assertThat(table.row(150)[1] / table.row(150)[0]).isCloseTo(0.7f / 11, within(1e-5f));
    assertThat(Vectors.norm(table.row(150))).isCloseTo(2, within(1e-5f));
    assertThat(table.row(151)).containsExactly(0, 3);
  }

  @Test
  void aWordTurnsTowardsTheArticlesThatUseIt() {
    Student table =
        table(
            List.of("bow", "violin", "onion"),
            new float[] {0, 0.01f},
            new float[] {1, 0},
            new float[] {-1, 0});
    Contexts contexts = new Contexts(table);
    Stream.of("A violin bow.", "An onion.").forEach(contexts::add);
    contexts.apply();
    assertThat(table.row(0)[0] / table.row(0)[1]).isCloseTo(0.4f / 3, within(0.002f));
  }

  @Test
  void aRefinedModelKeepsItsRowsLearnsANewWordAndOpensTheOldOnesClassifiers() throws IOException {
    Path articles = DistillTest.articles(folder);
    Path vectors = folder.resolve("vectors.bin");
    Distill.run(
        "--output=" + vectors,
        "--sentences=40",
        "--dimension=6",
        "--teachers=minilm",
        articles.toString());
    ModelBuilder.into(folder.resolve("old"))
        .source(articles)
        .vectors(WordVectors.parse(vectors.toString()))
        .build();
    Path text =
        Files.write(
            folder.resolve("text.txt"),
            List.of("zither piano", "zither song", "onion bread", "moon rocket"));
    int exit =
        Distill.run(
            "refine",
            "--model=" + folder.resolve("old"),
            "--output=" + folder.resolve("new"),
            "--text=" + text,
            "--wordnet=" + wordNet(),
            "--articles=" + articles,
            "--teachers=minilm");
    assertThat(exit).isZero();

    try (EsaModel old = EsaModel.open(folder.resolve("old"));
        EsaModel refined = EsaModel.open(folder.resolve("new"))) {
      WordTable before = ModelFiles.of(old).words();
      WordTable after = ModelFiles.of(refined).words();
      IntStream.range(0, before.size())
          .forEach(row -> assertThat(after.word(row)).isEqualTo(before.word(row)));
      assertThat(after.word(before.size())).isEqualTo("zither");
      assertThat(folder.resolve("new/terms.bin"))
          .hasSameBinaryContentAs(folder.resolve("old/terms.bin"));

      ByteArrayOutputStream saved = new ByteArrayOutputStream();
      Classifier.builder(old).label("piano").label("onion").build().save(saved);
      assertThat(
              Classifier.load(refined, saved.toByteArray(), "saved")
                  .build()
                  .classify("zither")
                  .label())
          .isEqualTo("piano");
      assertThat(old.isCompatibleWith(refined.id())).isFalse();
    }
  }
}
