package org.dataless.index.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.SparseVector;
import org.dataless.index.language.Language;
import org.dataless.index.store.Subwords;
import org.dataless.index.store.TermIndex;
import org.dataless.index.store.WordTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EsaModelTest {
  @TempDir Path folder;

  private static Path write(Path model, String firstTitle) throws IOException {
    Files.createDirectories(model);
    ModelWriter.writeConcepts(model, List.of(firstTitle, "Moon", "Car"));
    try (TermIndex.Writer terms = new TermIndex.Writer(model)) {
      terms.add("orbit", 2, new int[] {0, 1}, new float[] {0.255f, 0.102f}, 2);
      terms.add("wheel", 1, new int[] {1, 2}, new float[] {0.102f, 0.51f}, 2);
    }
    try (WordTable.Writer words = new WordTable.Writer(model, 2, true, Subwords.NONE)) {
      words.add("orbit", new float[] {3, 0});
      words.add("wheel", new float[] {0, 1});
      words.add("orbit_wheel", new float[] {0, 3});
    }
    ModelWriter.finish(model, Language.of("en"), 0.85f, Map.of("licence", "none\nat all"), 1);
    return model;
  }

  @Test
  void conceptsAreTheSumWorkedOnPaper() throws IOException {
    try (EsaModel model = EsaModel.open(write(folder, "Rocket"))) {
      SparseVector vector = model.concepts("The Orbits of a wheel, a WHEEL.");
      float twice = (float) (1 + Math.log(2));
      assertThat(vector.ids()).containsExactly(2, 0, 1);
      assertThat(vector.weight(0)).isCloseTo(twice * 0.51f, within(1e-5f));
      assertThat(vector.weight(1)).isCloseTo(2 * 0.255f, within(1e-5f));
      assertThat(vector.weight(2)).isCloseTo((2 + twice) * 0.102f, within(1e-5f));
      assertThat(model.title(vector.id(0))).isEqualTo("Car");
      assertThat(model.concepts("the xqzvk").size()).isZero();
      assertThat(model.manifest()).containsEntry("licence", "none at all");
    }
  }

  @Test
  void aTextsVectorSumsItsWordsAndPairs() throws IOException {
    try (EsaModel model = EsaModel.open(write(folder, "Rocket"))) {
      assertThat(model.vector("orbit wheel"))
          .containsExactly(new float[] {0.6f, 0.8f}, within(1e-6f));
      assertThat(model.vector("wheel orbit")[1]).isCloseTo((float) Math.sqrt(0.1), within(1e-6f));
      assertThat(model.vector("xqzvk")).containsOnly(0);
    }
  }

  @Test
  void everyFlippedByteAndEveryTruncationIsAnErrorThatNamesTheFile() throws IOException {
    write(folder, "Rocket");
    for (String name : ModelFiles.fileNames()) {
      Path file = folder.resolve(name);
      byte[] whole = Files.readAllBytes(file);
      for (int at = 0;
          at < whole.length;
          at += at < 60 || at > whole.length - 20 ? 1 : whole.length / 9 + 1) {
        byte[] flipped = whole.clone();
        flipped[at] ^= (byte) (1 << at % 8);
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
          Files.delete(file);
          Files.write(file, damaged);
          assertThatThrownBy(() -> EsaModel.open(folder))
              .isInstanceOf(BadInputException.class)
              .hasMessageContaining(name);
        }
      }
      Files.write(file, whole);
    }
  }

  @Test
  void aFolderMixedFromTwoBuildsIsRefused() throws IOException {
    Path one = write(folder.resolve("one"), "Rocket");
    Path two = write(folder.resolve("two"), "Rocker");
    assertThat(EsaModel.open(one).id()).isNotEqualTo(EsaModel.open(two).id());
    assertThat(one.resolve("words.bin")).hasSameBinaryContentAs(two.resolve("words.bin"));
    Files.copy(
        two.resolve("concepts.bin"),
        one.resolve("concepts.bin"),
        StandardCopyOption.REPLACE_EXISTING);
    assertThatThrownBy(() -> EsaModel.open(one))
        .hasMessageContainingAll("concepts.bin", "another build");
  }

  @Test
  void aNewerFormatAsksForAnUpgrade() throws IOException {
    Path manifest = write(folder, "Rocket").resolve("manifest.txt");
    Files.writeString(manifest, Files.readString(manifest).replace("format = 1", "format = 2"));
    assertThatThrownBy(() -> EsaModel.open(folder))
        .hasMessageContainingAll("too new", "format 2", "Upgrade");
  }

  @Test
  void aManifestWithWindowsLineEndsOpens() throws IOException {
    Path manifest = write(folder, "Rocket").resolve("manifest.txt");
    Files.writeString(manifest, Files.readString(manifest).replace("\n", "\r\n"));
    assertThat(EsaModel.open(folder).conceptCount()).isEqualTo(3);
  }

  @Test
  void aFolderThatIsNoModelSaysSo() {
    assertThatThrownBy(() -> EsaModel.open(folder)).hasMessageContaining("not a model");
    assertThatThrownBy(() -> EsaModel.open(folder.resolve("x")))
        .hasMessageContaining("no such model");
  }

  @Test
  void aDamagedCopyOfTheStarterIsUnpackedAgain() throws IOException {
    Path words = StarterModel.open(folder).folder().resolve("words.bin");
    long size = Files.size(words);
    Files.delete(words);
    Files.writeString(words, "damaged");
    assertThat(StarterModel.open(folder).words().size()).isPositive();
    assertThat(words).hasSize(size);
  }

  @Test
  void theStarterOpensWithoutAWritableCache() throws IOException {
    Path notAFolder = Files.createFile(folder.resolve("file"));
    assertThat(StarterModel.open(notAFolder).titles().size()).isPositive();
  }

  @Test
  void theStarterIsAtMostSixtyMegabytesAndCreditsWikipedia() throws IOException {
    ModelFiles starter = ModelFiles.of(EsaModel.starter());
    try (Stream<Path> files = Files.walk(Path.of("../resources/src/main/resources"))) {
      assertThat(files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum())
          .isBetween(40_000_000L, 60_000_000L);
    }
    assertThat(starter.entry("licence")).contains("CC BY-SA");
  }
}
