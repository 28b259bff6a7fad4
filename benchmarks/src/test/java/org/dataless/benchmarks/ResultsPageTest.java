package org.dataless.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dataless.index.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsPageTest {
  @TempDir Path folder;

  @Test
  void rewritesOneBlockAndKeepsTheRest() throws IOException {
    String after = "<!-- end -->\nProse.\n<!-- table b -->\nkept\n<!-- end -->\n";
    Path page =
        Files.writeString(folder.resolve("page.md"), "Title\n<!-- table a -->\nold\n" + after);
    String table = new MarkdownTable("Set", List.of("x", "y")).row("$1", 2).markdown();
    ResultsPage.rewrite(page, "a", table);
    ResultsPage.rewrite(page, "a", table);
    assertThat(page)
        .hasContent(
            "Title\n<!-- table a -->\n\n| Set | x | y |\n|---|---|---|\n| $1 | 2 |  |\n\n" + after);
  }

  @Test
  void refusesAMissingOrUnendedBlock() throws IOException {
    String text = "<!-- table a -->\nProse.\n<!-- table b -->\n<!-- end -->\n";
    Path page = Files.writeString(folder.resolve("page.md"), text);
    for (String name : List.of("a", "c")) {
      assertThatThrownBy(() -> ResultsPage.rewrite(page, name, ""))
          .isInstanceOf(BadInputException.class);
    }
    assertThat(page).hasContent(text);
  }
}
