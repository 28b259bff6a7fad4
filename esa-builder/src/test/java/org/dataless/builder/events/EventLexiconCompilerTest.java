package org.dataless.builder.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.dataless.index.BadInputException;
import org.dataless.index.events.EventLexicon;
import org.dataless.index.events.LexicalEntry;
import org.dataless.index.events.LexicalEntry.Sense;
import org.dataless.index.store.ExtraFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A made-up database of four synsets, in WordNet's format. */
class EventLexiconCompilerTest {
  @TempDir Path folder;

  @BeforeEach
  void writeDatabase() throws IOException {
    for (String name : List.of("data.adj", "index.adj", "data.adv", "index.adv")) {
      Files.writeString(folder.resolve(name), "");
    }
    Files.writeString(
        folder.resolve("data.verb"),
        """
          1 A licence.
        00000001 38 v 02 flee 0 run_off 0 002 @ 00000002 v 0000 + 00000001 n 0101 01 + 02 00 | to go in haste; "flight"
        00000002 38 v 01 go 0 000 01 + 02 00 | to be elsewhere
        """);
    Files.writeString(
        folder.resolve("index.verb"),
        "flee v 1 0 1 1 00000001  \ngo v 1 0 1 0 00000002\nrun_off v 1 0 1 0 00000001\n");
    Files.writeString(
        folder.resolve("data.noun"),
        "00000001 04 n 01 flight 0 000 | an act of fleeing\n00000002 06 n 01 flight 1 000 | stairs\n");
    Files.writeString(folder.resolve("index.noun"), "flight n 2 0 2 1 00000001 00000002\n");
    Files.writeString(folder.resolve("cntlist.rev"), "flee%2:38:00:: 1 7\n");
    Files.writeString(folder.resolve("verb.exc"), "fled flee\n");
  }

  private static LexicalEntry entry(EventLexicon lexicon, String text) {
    return Objects.requireNonNull(lexicon.find(text));
  }

  @Test
  void theFileKeepsEventsSensesTheirLinksAndTheLicence() throws IOException {
    EventLexiconCompiler.main(new String[] {folder.toString(), folder.toString()});
    EventLexicon lexicon = EventLexicon.of(ExtraFiles.in(folder), "en");

    assertThat(lexicon.credit()).isEqualTo("A licence.");
    assertThat(lexicon.entries())
        .extracting(LexicalEntry::text)
        .containsExactly("fled", "flee", "flight", "go", "run off");
    // The noun comes first, and a hypernym before its kinds. A sighting counts 4, and so does rank
    // 1.
    assertThat(entry(lexicon, "flee").senses()).containsExactly(new Sense(2, 7 * 4 + 4));
    assertThat(entry(lexicon, "flight").otherNouns()).isEqualTo(2);
    assertThat(entry(lexicon, "fled").bases()).containsExactly(1);
    assertThat(lexicon.synsets().get(2).hypernyms()).containsExactly(1);
    assertThat(lexicon.synsets().get(2).related()).containsExactly(0);
    assertThat(lexicon.synsets().get(0).keywords()).containsExactly(1);
    assertThat(lexicon.hyponyms(1)).containsExactly(2);
    assertThat(lexicon.breadth(1)).isEqualTo(0.5f);
    assertThat(lexicon.synonyms(2)).containsExactlyInAnyOrder("flee", "run off");
    assertThat(lexicon.phrasesAfter("run")).containsExactly(entry(lexicon, "run off"));
  }

  @Test
  void onlyAnEnglishModelGetsTheStartersLexicon() throws IOException {
    EventLexiconCompiler.copyStarters(folder, "de");
    assertThat(folder.resolve("events.bin")).doesNotExist();
    EventLexiconCompiler.copyStarters(folder, "en");
    assertThat(EventLexicon.of(ExtraFiles.in(folder), "de").find("resign")).isNotNull();
  }

  @Test
  void aMalformedLineIsNamed() throws IOException {
    Files.writeString(folder.resolve("data.noun"), "\n00000001 04 n\n");
    assertThatThrownBy(() -> EventLexiconCompiler.compile(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("data.noun, line 2");
  }
}
