package org.dataless.builder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dataless.index.EsaModel;
import org.dataless.index.kernel.Vectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuiltGlossaryTest {
  @Test
  void aTermGetsTheVectorOfItsDefinition(@TempDir Path folder) throws IOException {
    Path terms = folder.resolve("terms.csv");
    Files.writeString(
        terms,
        "term,definition\nZorbix,our payroll product\nQuenvik,the tool for booking flights\n");
    ModelBuilder.into(folder.resolve("model")).glossary(terms).build();
    try (EsaModel model = EsaModel.open(folder.resolve("model"))) {
      float[] text = model.vector("Zorbix is down");
      assertThat(Vectors.dot(text, model.vector("payroll"))).isGreaterThan(0.5f);
      assertThat(Vectors.dot(text, model.vector("flights"))).isLessThan(0.2f);
      assertThat(model.title(model.concepts("Zorbix").id(0))).isEqualTo("Zorbix");
    }
  }
}
