package org.dataless.builder.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.dataless.builder.Fixtures.building;
import static org.dataless.builder.Fixtures.vectorFile;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dataless.builder.Fixtures;
import org.dataless.builder.ModelBuilder;
import org.dataless.builder.WordVectors;
import org.dataless.builder.run.Setting;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.WordTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorFileTest {
  @TempDir Path folder;
  private final Fixtures.Log log = new Fixtures.Log();

  /** Every file gets the same name, so only its content can tell its format. */
  private ModelBuilder importing(byte[] bytes) throws IOException {
    return building(folder, "a.tsv", "Cat\tpurrs\nDog\tbarks\n")
        .progress(log)
        .vectors(new WordVectors.File(Files.write(folder.resolve("word2vec.bin"), bytes)));
  }

  private Map<String, float[]> load(byte[] bytes) throws IOException {
    importing(bytes).build();
    return Fixtures.vectors(folder.resolve("model"));
  }

  private Map<String, float[]> load(String text) throws IOException {
    return load(text.getBytes(UTF_8));
  }

  private static byte[] zip(String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(name.startsWith("glove") ? vectorFile("glove.txt") : "a 1 2\n".getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  @Test
  void aZipGivesItsOnlyVectorsOrThoseThatAreNamed() throws IOException {
    Set<String> words = load(vectorFile("glove.txt")).keySet();
    assertThat(load(zip("README.md", "glove.txt"))).containsOnlyKeys(words);
    ModelBuilder several = importing(zip("small.txt", "glove.txt"));
    assertThatThrownBy(several::build).hasMessageContainingAll("small.txt, glove.txt", "Name one");
    several.vectors(new WordVectors.File(folder.resolve("word2vec.bin/glove.txt"))).build();
    assertThat(Fixtures.vectors(folder.resolve("model"))).containsOnlyKeys(words);
  }

  @Test
  void gensimsOwnFormatIsToldHowToBeExported() {
    assertThatThrownBy(() -> load(new byte[] {(byte) 0x80, 4, (byte) 0x95, 1, 0, 0}))
        .hasMessageContainingAll("gensim", "save_word2vec_format");
  }

  private WordTable table() {
    return ModelFiles.open(folder.resolve("model")).words();
  }

  /** A model keeps a byte for each number, so it is right to half a 127th of the largest. */
  private static void assertMatches(float[] actual, String line) {
    String[] fields = line.strip().split(" ", -1);
    float[] expected = new float[fields.length - 1];
    float largest = 0;
    for (int i = 0; i < expected.length; i++) {
      expected[i] = Float.parseFloat(fields[i + 1]);
      largest = Math.max(largest, Math.abs(expected[i]));
    }
    assertThat(actual).as(fields[0]).containsExactly(expected, within(largest / 200));
  }

  private static List<String> lines(String name) throws IOException {
    return new String(vectorFile(name), UTF_8).lines().toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"fasttext.bin", "fasttext.vec", "word2vec.bin", "glove.txt"})
  void everyFormatGivesTheTableThatFastTextPrinted(String name) throws IOException {
    Map<String, float[]> vectors = load(vectorFile(name));
    List<String> printed =
        lines("fasttext.vec").stream().skip(1).filter(line -> !line.startsWith("</s>")).toList();
    assertThat(vectors.keySet())
        .containsExactlyElementsOf(printed.stream().map(line -> line.split(" ", 2)[0]).toList());
    printed.forEach(line -> assertMatches(vectors.get(line.split(" ", 2)[0]), line));
    assertThat(table().hasSubwords()).isEqualTo(name.equals("fasttext.bin"));
  }

  @Test
  void aCompressedFastTextModelGivesFastTextsVectorsForKnownAndUnknownWords() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(vectorFile("fasttext.bin"));
    }
    Map<String, float[]> known = load(packed.toByteArray());
    assertThat(known).containsKey("music").doesNotContainKey("motorcycel");
    for (String line : lines("fasttext-expected.txt")) {
      String word = line.split(" ", 2)[0];
      assertMatches(known.getOrDefault(word, table().subwordVector(word)), line);
    }
  }

  @Test
  void aMalformedWordIsSkippedAndCounted() throws IOException {
    String text = "one 1 0\ncaf\u00C3 1 1\nshort 1\nnan NaN 1\ntwo 0 1\nsix 1 1\nten 2 2\n";
    assertThat(load(text.getBytes(ISO_8859_1))).containsOnlyKeys("one", "two", "six", "ten");
    assertThat(log.notes).anyMatch(note -> note.contains("skipped 3 malformed"));
  }

  @Test
  void aMalformedFirstLineDoesNotSetTheDimension() throws IOException {
    assertThat(load("short 1\none 1 0\ntwo 0 1\n")).containsOnlyKeys("one", "two");
  }

  @Test
  void utf16IsNamedAsTheCause() {
    assertThatThrownBy(() -> load("one 1 0\n".getBytes(StandardCharsets.UTF_16)))
        .hasMessageContaining("UTF-16");
  }

  @Test
  void aBinaryWordCutInsideACharacterIsSkippedWithOrWithoutLineFeeds() throws IOException {
    for (String end : List.of("", "\n")) {
      String one = " \0\0\u0080?" + end;
      assertThat(load(("3 1\na" + one + "b\u00C3" + one + "c" + one).getBytes(ISO_8859_1)))
          .containsOnlyKeys("a", "c")
          .allSatisfy((word, vector) -> assertThat(vector[0]).isCloseTo(1, within(1e-5f)));
    }
  }

  @Test
  void onlySingleWordsAreKeptAndTheFirstSpellingWins() throws IOException {
    Map<String, float[]> vectors =
        load(
            "\uFEFFParis 1 0\r\n, 1 1\r\nparis 0 1\r\nNew_York 1 1\r\nat\u00A0home 1 1\r\n. . . 1 1\r\ndon’t 1 1\r\n");
    assertThat(vectors.keySet()).containsExactly("paris", "don't");
    assertMatches(vectors.get("paris"), "paris 1 0");
  }

  @Test
  void capitalisedWordsMatchLowerCaseVectors() throws IOException {
    load("cat 1 0\ndog 0 1\n");
    try (EsaModel model = EsaModel.open(folder.resolve("model"))) {
      assertThat(model.vector("CAT")).containsExactly(new float[] {1, 0}, within(1e-5f));
    }
  }

  @Test
  void aFittedTableKeepsItsPairs() throws IOException {
    assertThat(load("4 2\n</fitted> 0 0\nturn 1 0\noff 0 1\nturn_off 1 1\n").keySet())
        .containsExactly("turn", "off", "turn_off");
    assertThat(table().fitted()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"fasttext.bin", "word2vec.bin"})
  void maxWordsKeepsTheFirstOnes(String name) throws IOException {
    importing(vectorFile(name)).set(Setting.MAX_WORDS, 3).build();
    assertThat(Fixtures.vectors(folder.resolve("model")).keySet())
        .containsExactly("the", "of", "and");
  }

  @ParameterizedTest
  @ValueSource(strings = {"fasttext.bin", "fasttext.vec", "word2vec.bin"})
  void aFileThatEndsEarlyIsRefusedBeforeTheSourcesAreRead(String name) {
    assertThatThrownBy(() -> load(Arrays.copyOf(vectorFile(name), 60_000)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("word2vec.bin: ends early");
    assertThat(log.steps).doesNotContain("Reading");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "Just some prose.\n", "Chapter 1\nIt was dark\nand stormy\n", "5 999999\n"})
  void whatIsNoVectorFileIsRefused(String text) {
    assertThatThrownBy(() -> load(text)).isInstanceOf(BadInputException.class);
    assertThat(folder.toFile().list()).containsOnly("a.tsv", "word2vec.bin");
  }
}
