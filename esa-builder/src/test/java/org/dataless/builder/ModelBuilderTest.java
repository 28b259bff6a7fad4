package org.dataless.builder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dataless.builder.Fixtures.building;
import static org.dataless.builder.Fixtures.export;
import static org.dataless.builder.Fixtures.page;
import static org.dataless.builder.Fixtures.titles;
import static org.dataless.builder.Fixtures.words;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Scanner;
import org.apache.commons.codec.digest.DigestUtils;
import org.dataless.builder.run.Progress;
import org.dataless.builder.run.Setting;
import org.dataless.builder.run.Workspace;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelBuilderTest {
  private static final String PETS = "Cat\tpurrs\nDog\tbarks\n";
  private static final String LAST_STEP = "Finding similar concepts";

  @TempDir Path folder;
  private Path model;
  private Path source;

  @BeforeEach
  void writeSource() throws IOException {
    model = folder.resolve("model");
    source = Files.writeString(folder.resolve("a.jsonl"), Fixtures.topics(60));
  }

  private static ModelBuilder training(Path source, Path model) {
    return ModelBuilder.into(model)
        .source(source)
        .vectors(WordVectors.Named.WORD2VEC)
        .set(Setting.DIMENSION, 8)
        .threads(1);
  }

  private static Progress at(String step, Runnable action) {
    return new Progress() {
      @Override
      public void start(String started, long total) {
        if (started.equals(step)) {
          action.run();
        }
      }
    };
  }

  private static void fillDisk() {
    throw new UncheckedIOException(new IOException("No space left on device"));
  }

  /** Windows could not rename or delete a folder that held a mapped file. Linux can list them. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void noFileOfTheModelOrOfTheWorkFolderIsLeftMapped() throws IOException {
    Fixtures.building(folder, "a.tsv", "Cat\tpurrs\nDog\tbarks\n").build();
    assertThat(Files.readAllLines(Path.of("/proc/self/maps")))
        .noneMatch(mapping -> mapping.contains(folder.resolve("model").toString()));
    assertThat(folder.toFile().list()).contains("model").noneMatch(name -> name.endsWith(".tmp"));
  }

  @Test
  void theSameSourceGivesTheSameBytesFromAnyFolderOnAnyThreads() throws IOException {
    String text = Fixtures.topics(600);
    Map<String, String> first = building(folder, "a.jsonl", text).threads(1).build().manifest();
    Path other = Files.createDirectory(folder.resolve("other"));
    building(other, "a.jsonl", text).threads(4).build();
    assertThat(other.resolve("model/manifest.txt"))
        .hasSameBinaryContentAs(model.resolve("manifest.txt"));
    assertThat(first).containsEntry("source.1", "a.jsonl sha256 " + DigestUtils.sha256Hex(text));
  }

  @Test
  void aFolderThatIsNotAModelIsLeftAlone() throws IOException {
    Path notes = Files.writeString(Files.createDirectory(model).resolve("manifest.txt"), "mine");
    assertThatThrownBy(() -> training(source, model).build()).hasMessageContaining("not a model");
    assertThatThrownBy(() -> training(source, notes).build()).hasMessageContaining("not a model");
    assertThat(notes).hasContent("mine");
  }

  @Test
  void replacingAModelKeepsTheUsersFilesInItAndItsOpenReaders() throws IOException {
    building(folder, "a.tsv", PETS).build();
    Path labels = Files.writeString(model.resolve("labels.tsv"), "mine");
    try (EsaModel old = EsaModel.open(model)) {
      training(source, model).build();
      assertThat(old.title(1)).isEqualTo("Dog");
    }
    assertThat(titles(model)).hasSize(60);
    assertThat(labels).hasContent("mine");
    assertThat(folder.toFile().list()).containsOnly("a.tsv", "a.jsonl", "model");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Reading", "Weighing terms", "Training vectors", LAST_STEP})
  void aFullDiskLeavesTheOldModelAndARerunGivesTheSameNewOne(String step) throws IOException {
    building(folder, "a.tsv", PETS).build();
    assertThatThrownBy(
            () -> training(source, model).progress(at(step, ModelBuilderTest::fillDisk)).build())
        .isInstanceOf(IOException.class);
    assertThat(titles(model)).containsExactly("Cat", "Dog");
    assertThat(training(source, model).build().manifest())
        .containsExactlyEntriesOf(training(source, folder.resolve("straight")).build().manifest());
  }

  @Test
  void aRerunRepeatsTheStagesWhoseInputsChanged() throws IOException {
    Progress failing = at(LAST_STEP, ModelBuilderTest::fillDisk);
    assertThatThrownBy(() -> training(source, model).progress(failing).build())
        .hasMessageContaining("space");
    assertThat(model).doesNotExist();
    assertThat(training(source, model).set(Setting.EPOCHS, 1).build().times())
        .containsOnlyKeys("words", "model");
    assertThatThrownBy(() -> training(source, model).progress(failing).build())
        .hasMessageContaining("space");
    Files.writeString(source, Fixtures.topics(61));
    training(source, model).build();
    assertThat(titles(model)).hasSize(61);
  }

  /** Stops at the last step until it is killed. */
  public static final class StalledBuild {
    public static void main(String[] args) throws IOException {
      Runnable stall =
          () -> {
            System.out.println("stalled");
            new Scanner(System.in, UTF_8).forEachRemaining(System.out::println);
          };
      training(Path.of(args[0]), Path.of(args[1])).progress(at(LAST_STEP, stall)).build();
    }
  }

  @Test
  void aRunningBuildKeepsOthersOutAndOnceKilledIsResumed() throws Exception {
    building(folder, "a.tsv", PETS).build();
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                StalledBuild.class.getName(),
                source.toString(),
                model.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(other.inputReader().readLine()).isEqualTo("stalled");
      assertThatThrownBy(() -> training(source, model).build())
          .hasMessageContaining("another build");
    } finally {
      other.toHandle().destroyForcibly();
      other.waitFor();
    }
    assertThat(titles(model)).containsExactly("Cat", "Dog");
    assertThat(training(source, model).build().times()).containsOnlyKeys("model");
    assertThat(titles(model)).hasSize(60);
  }

  @Test
  void twoBuildsInOneProcessDoNotMixEither() throws IOException {
    Runnable second =
        () ->
            assertThatThrownBy(() -> training(source, model).build())
                .hasMessageContaining("another build");
    building(folder, "a.tsv", PETS).progress(at(LAST_STEP, second)).build();
    assertThat(titles(model)).containsExactly("Cat", "Dog");
  }

  @Test
  void aModelLeftBetweenTheTwoRenamesIsPutBack() throws IOException {
    building(folder, "a.tsv", PETS).build();
    Files.move(
        model,
        Files.createDirectory(folder.resolve("model" + Workspace.SUFFIX)).resolve("replaced"));
    assertThatThrownBy(() -> building(folder, "b.xml", "<mediawiki>").build())
        .hasMessageContaining("ends early");
    assertThat(titles(model)).containsExactly("Cat", "Dog");
  }

  @Test
  void theDumpsLanguagePicksTheAnalyzerAndTheVectors() throws IOException {
    String dump =
        export(
            "de", page("Ort", words(11_000, "die Häuser")), page("Wald", words(11_000, "Bäume")));
    Path file = Files.writeString(folder.resolve("de.xml"), dump);
    Map<String, String> manifest = ModelBuilder.into(model).source(file).build().manifest();
    assertThat(manifest).containsEntry("analyzer", "GermanAnalyzer");
    assertThat(manifest.get("vectors")).startsWith("word2vec");
    assertThat(Fixtures.terms(model)).containsOnlyKeys("ort", "haus", "wald", "baum");
    assertThat(building(folder, "de.xml", dump).language("nl").build().manifest())
        .containsEntry("language", "nl");
    assertThatThrownBy(
            () -> building(folder, "fr.xml", export("fr", page("A", "b"))).source(file).build())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("two languages, fr and de");
  }

  @Test
  void aGlossarysStopWordsTellItsLanguage() throws IOException {
    String french =
        "Chat\tLe chat est un animal qui dort dans la maison\nChien\tIl est avec nous et il aboie sur le facteur\n";
    assertThat(building(folder, "a.tsv", french).build().manifest())
        .containsEntry("language", "fr")
        .containsEntry("licence", "that of the sources");
  }

  @Test
  void anEnglishBuildTakesTheStartersVectorsAndGamma() throws IOException {
    ModelBuilder.into(model).source(Files.writeString(folder.resolve("a.tsv"), PETS)).build();
    try (EsaModel built = EsaModel.open(model);
        EsaModel starter = EsaModel.starter()) {
      assertThat(built.manifest().get("file.words.bin"))
          .isEqualTo(starter.manifest().get("file.words.bin"));
      assertThat(built.gamma()).isEqualTo(starter.gamma());
      assertThat(built.title(built.concepts("barking").id(0))).isEqualTo("Dog");
    }
  }
}
