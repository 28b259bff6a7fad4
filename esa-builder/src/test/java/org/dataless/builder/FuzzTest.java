package org.dataless.builder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.commons.io.function.IOConsumer;
import org.dataless.builder.clean.Articles;
import org.dataless.builder.run.Progress;
import org.dataless.builder.vectors.VectorFile;
import org.dataless.index.BadInputException;
import org.dataless.index.language.Orthography;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Mutates small valid files with a fixed seed. Each mutant must be read, or refused with a message
 * that names it. {@code -Dfuzz=N} tries N mutants of each.
 */
class FuzzTest {
  private static final int MUTANTS = Integer.getInteger("fuzz", 300);
  private static final String[] MARKUP =
      ("{{~}}~[[~]]~[~]~\n{|~\n|}~|~<ref>~</ref>~<ref ~/>~<!--~-->~<~</~>~File:~de:~#~http://~__~=="
              + "~\n~'''~&~&#~&#x~;~&lt;~99999999~word~ ~é~😀~:~\"~\t~,~<doc ~</doc>~ title=\"")
          .split("~", -1);

  @TempDir Path folder;
  private final Random random = new Random(1);

  private byte[] mutate(byte[] seed) {
    StringBuilder bytes = new StringBuilder(new String(seed, ISO_8859_1));
    for (int edits = 1 + random.nextInt(3); edits > 0 && !bytes.isEmpty(); edits--) {
      // Half of the edits fall on the header, where a byte decides the most.
      int at =
          random.nextInt(random.nextBoolean() ? bytes.length() : Math.min(100, bytes.length()));
      int end = Math.min(bytes.length(), at + 1 + random.nextInt(20));
      switch (random.nextInt(6)) {
        case 0 -> bytes.setLength(at);
        case 1 -> bytes.delete(at, end);
        case 2 -> bytes.insert(at, bytes.substring(at, end));
        case 3 -> bytes.insert(at, MARKUP[random.nextInt(MARKUP.length)]);
        default -> bytes.setCharAt(at, (char) random.nextInt(256));
      }
    }
    return bytes.toString().getBytes(ISO_8859_1);
  }

  private void fuzz(String name, byte[] seed, IOConsumer<Path> reader) throws IOException {
    Path file = folder.resolve(name);
    reader.accept(Files.write(file, seed));
    int refused = 0;
    for (int i = 0; i < MUTANTS; i++) {
      try {
        reader.accept(Files.write(file, mutate(seed)));
      } catch (BadInputException e) {
        assertThat(e.getMessage()).startsWith(file.toString()).doesNotEndWith(": null");
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.xml", "a.xml.bz2", "a.jsonl", "wiki_00", "a.csv", "a.tsv"})
  void aDamagedSourceIsReadOrRefused(String name) throws IOException {
    String dump =
        Fixtures.export("en", Fixtures.page("A", "[[b|c]] {{d}}"), Fixtures.redirect("E", "A"));
    String text =
        switch (name) {
          case "a.jsonl" ->
              Fixtures.extract("A", "b")
                  + "{\"index\":{}}\n{\"namespace\":0,\"title\":\"C\",\"text\":\"d\"}";
          case "wiki_00" -> "<doc id=\"1\" url=\"u\" title=\"A\">\nA\n\nb c\n</doc>\n".repeat(2);
          case "a.csv" -> "title,text\nA,\"b, c\"\nD,e\n";
          case "a.tsv" -> "A\tb c\nD\t\"e\"\n";
          default -> dump;
        };
    fuzz(
        name,
        name.endsWith("bz2") ? Fixtures.bzip2(text, " ") : text.getBytes(UTF_8),
        file ->
            Articles.forEach(
                List.of(file), 1, article -> assertThat(article.title()).isNotBlank()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"fasttext.bin", "fasttext.vec", "word2vec.bin", "glove.txt"})
  void aDamagedVectorFileIsReadOrRefused(String name) throws IOException {
    byte[] whole = Fixtures.vectorFile(name);
    byte[] seed = name.equals("fasttext.bin") ? whole : Arrays.copyOf(whole, 1000);
    fuzz(
        name,
        seed,
        file -> VectorFile.copy(file, folder, 8, Orthography.STANDARD, Progress.SILENT));
  }

  @Test
  void anyMixOfMarkupCleansToTextWithoutIt() throws IOException {
    String[] pages = new String[10 * MUTANTS];
    for (int i = 0; i < pages.length; i++) {
      StringBuilder text = new StringBuilder("start\n");
      random.ints(random.nextInt(40), 0, MARKUP.length).forEach(k -> text.append(MARKUP[k]));
      pages[i] = Fixtures.page("Page", text.toString());
    }
    Path file = Files.writeString(folder.resolve("a.xml"), Fixtures.export("en", pages));
    int[] cleaned = {0};
    Articles.forEach(
        List.of(file),
        1,
        article -> {
          assertThat(article.text()).startsWith("start").doesNotContain("{{", "[[", "]]", "{|");
          cleaned[0]++;
        });
    assertThat(cleaned[0]).isEqualTo(pages.length);
  }
}
