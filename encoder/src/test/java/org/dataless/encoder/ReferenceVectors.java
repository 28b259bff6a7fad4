package org.dataless.encoder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What sentence-transformers 5.3 gives for all-MiniLM-L6-v2 in PyTorch, to five decimals. */
final class ReferenceVectors {
  /** The last is past the model's limit, and changes its subject after the limit. */
  static final List<String> TEXTS =
      List.of(
          "The shuttle docked on Tuesday.",
          "Don't cancel my order!",
          "Crème brûlée, 寿司 and 🙂 at £4.50",
          "The river rose in the night, and ".repeat(40)
              + "then the bank raised its rates. ".repeat(40));

  private ReferenceVectors() {}

  static List<float[]> read() throws IOException {
    List<float[]> vectors = new ArrayList<>();
    for (String line : Files.readAllLines(Path.of("src/test/resources/minilm-reference.txt"))) {
      String[] numbers = line.split(" ", -1);
      float[] vector = new float[numbers.length];
      for (int i = 0; i < vector.length; i++) {
        vector[i] = Float.parseFloat(numbers[i]);
      }
      vectors.add(vector);
    }
    return vectors;
  }
}
