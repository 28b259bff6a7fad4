package org.dataless.builder.pack;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.language.pack.PackTranslator;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.ExtraFiles;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackBuilderTest {
  private static final EsaModel MODEL = EsaModel.starter();
  private static final ModelFiles FILES = ModelFiles.of(MODEL);
  private static final String POLISH =
      "samochód\tcar\nkupić\tto buy\nkarta kredytowa\tcredit card\nwczoraj\tyesterday\nnowy\tnew\n";

  @TempDir Path folder;

  private PackBuilder builder(String code, String list) throws IOException {
    Path file = Files.writeString(folder.resolve("list.tsv"), list);
    return new PackBuilder(MODEL, code).wordList(file).output(folder.resolve("packs"));
  }

  /** Returns the English words of a text, with their weights. */
  private Map<String, Float> read(@Nullable String language, String text) {
    PackTranslator translator = new PackTranslator(FILES.lexicon(), "en", ExtraFiles.in(folder));
    Tokens tokens =
        FILES.lexicon().analyzer().withTranslator(translator).withLanguage(language).analyze(text);
    Map<String, Float> words = new LinkedHashMap<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.row(i) >= 0 && !tokens.isForeign()) {
        words.put(FILES.words().word(tokens.row(i)), tokens.weight(i));
      }
    }
    return words;
  }

  @Test
  void aWordListMakesItsLanguageReadableWithItsFormsAndPhrases() throws IOException {
    String text = "Wczoraj kupiłem nowy samochód kartą kredytową";
    assertThat(read(null, text)).isEmpty();
    builder("pl", POLISH + "kupił\tbought\n").build();
    assertThat(read(null, text).keySet())
        .containsExactly("yesterday", "bought", "new", "car", "credit", "card");
  }

  @Test
  void aLanguageWithoutAProfileIsFoundByItsPackInTheUsersFolder() throws IOException {
    String list = "ninataka\twant\nkununua\tbuy\ngari\tcar\njipya\tnew\nkesho\ttomorrow\n";
    builder("sw", list + "asubuhi\tmorning\n").output(folder.resolve("own")).build();
    System.setProperty("dataless.packs", folder.resolve("own").toString());
    try {
      assertThat(read(null, "Ninataka kununua gari jipya kesho asubuhi"))
          .containsKeys("buy", "car");
    } finally {
      System.clearProperty("dataless.packs");
    }
  }

  @Test
  void givenProbabilitiesBecomeTheWeights() throws IOException {
    builder("pl", "zamek\tcastle\t0.7\nzamek\tlock\t0.3\n").build();
    assertThat(read("pl", "zamek")).isEqualTo(Map.of("castle", 0.7f, "lock", 0.3f));
  }

  @Test
  void frequenciesAddTheFormsThatShareAStem() throws IOException {
    Path counts = Files.writeString(folder.resolve("counts.txt"), "bil 70\nbilarnas 3\n");
    builder("sv", "bil\tcar\n").build();
    assertThat(read("sv", "bilarnas")).isEmpty();
    builder("sv", "bil\tcar\n").frequencies(counts).build();
    assertThat(read("sv", "bilarnas")).containsOnlyKeys("car");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFsamochód\tcar\r\nchleb\tbread\r\n",
        "pl,en\nsamochód,car\nchleb,bread\n",
        "English;Polish\ncar;samochód\nbread;chleb\n",
        "samochód car\nchleb bread\n",
        "# A list\nSamochód {m}\ta car (vehicle)\tn\n\nchleb\tbread\tn\n"
      })
  void aListAsPeopleSaveItGivesTheSamePack(String list) throws IOException {
    byte[] clean =
        Files.readAllBytes(builder("pl", "samochód\tcar\nchleb\tbread\n").build().file());
    assertThat(builder("pl", list).build().file()).hasBinaryContent(clean);
  }

  @Test
  void aListInUtf16IsRead() throws IOException {
    PackBuilder builder = builder("pl", "");
    Files.writeString(folder.resolve("list.tsv"), POLISH, UTF_16);
    builder.build();
    assertThat(read("pl", "samochód")).containsOnlyKeys("car");
  }

  @Test
  void aListTheWrongWayRoundIsRefusedAndTheEarlierPackStays() throws IOException {
    builder("pl", POLISH).build();
    PackBuilder reversed = builder("pl", "car\tsamochód\nyesterday\twczoraj\n");
    assertThatThrownBy(reversed::build)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("list.tsv: its second column is not English");
    assertThat(read("pl", "samochód")).containsOnlyKeys("car");
  }

  @Test
  void aDamagedPackIsRefusedByName() throws IOException {
    Path pack = builder("pl", POLISH).build().file();
    byte[] bytes = Files.readAllBytes(pack);
    bytes[bytes.length / 2] ^= 1;
    Files.write(pack, bytes);
    assertThatThrownBy(() -> read("pl", "samochód")).hasMessageContaining("pl.bin: damaged");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "Polish", "../pl", ""})
  void onlyAnotherLanguagesCodeNamesAPack(String code) {
    assertThatThrownBy(() -> new PackBuilder(MODEL, code)).isInstanceOf(BadInputException.class);
  }
}
