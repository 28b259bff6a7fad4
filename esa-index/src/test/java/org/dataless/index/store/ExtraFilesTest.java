package org.dataless.index.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.lucene.store.IndexOutput;
import org.dataless.index.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExtraFilesTest {
  @TempDir Path folder;

  @Test
  void aFileIsFoundWhenItIsFirstNeeded() throws IOException {
    ExtraFiles extras = ExtraFiles.in(folder);
    assertThat(extras.open("packs/de.bin", "pack")).isNull();

    Path file = Files.createDirectory(folder.resolve("packs")).resolve("de.bin");
    IndexOutput out = CheckedFile.create(Files.newOutputStream(file), "pack");
    out.writeInt(42);
    CheckedFile.finish(out);
    CheckedFile pack = extras.open("packs/de.bin", "pack");
    assertThat(pack.getInt(pack.start())).isEqualTo(42);
  }

  @Test
  void aDamagedFileIsNamed() throws IOException {
    Files.writeString(folder.resolve("events.bin"), "damaged");
    assertThatThrownBy(() -> ExtraFiles.in(folder).open("events.bin", "events"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("events.bin");
  }

  @Test
  void theStartersFilesComeFromTheClassPath() {
    assertThat(ExtraFiles.STARTER.open("background.bin", Background.KIND).identity())
        .startsWith("132012 bytes");
    assertThat(ExtraFiles.STARTER.has("packs/xx.bin")).isFalse();
  }
}
