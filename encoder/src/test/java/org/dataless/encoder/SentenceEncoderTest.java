package org.dataless.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.dataless.index.BadInputException;
import org.dataless.index.kernel.Vectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SentenceEncoderTest {
  private static final String POOLING = "1_Pooling/config.json";

  @TempDir Path folder;

  private static void assertVector(Path export, String text, float... direction) {
    Vectors.normalize(direction);
    assertThat(SentenceEncoder.open(export.toString()).encode(List.of(text), 1).get(0))
        .containsExactly(direction, within(1e-6f));
  }

  private static void assertRefused(Path export, String... parts) {
    assertThatThrownBy(() -> SentenceEncoder.open(export.toString()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(parts);
  }

  private Path export(String... files) throws IOException {
    return TinyExport.write(Files.createTempDirectory(folder, "export"), files);
  }

  @Test
  void poolingFollowsTheModelsFileAndIsTheMeanWithoutOne() throws IOException {
    assertVector(export(), "a b", 1, 1, 2);
    assertVector(export().resolve("onnx/model.onnx"), "a b", 1, 1, 2);
    assertVector(export(POOLING, "{'pooling_mode_cls_token': true}"), "a b", 1, 0, 0);
    assertVector(export(POOLING, "{'pooling_mode_max_tokens': true}"), "a b", 1, 2, 2);
    assertVector(export(POOLING, "{'pooling_mode': 'lasttoken'}"), "a b", 0, -1, 2);
    assertVector(export("config.json", "{'_name_or_path': 'BAAI/bge-small-en'}"), "a b", 1, 0, 0);
  }

  @Test
  void thePrefixIsTheDefaultPromptOrWhatE5AsksFor() throws IOException {
    String prompts = "config_sentence_transformers.json";
    assertVector(
        export(prompts, "{'prompts': {'p': 'b '}, 'default_prompt_name': 'p'}"), "a", 1, 1, 2);
    assertVector(
        export(prompts, "{'prompts': {'p': 'b '}, 'default_prompt_name': null}"), "a", 1, 2, 0);
    assertVector(TinyExport.write(folder.resolve("e5-small-v2")), "a", 1, 2, 7);
    assertVector(TinyExport.write(folder.resolve("e5-small-v2/other")), "a", 1, 2, 0);
    assertVector(export("README.md", "- Use 'query: ' prefix for symmetric tasks"), "a", 1, 2, 7);
  }

  @Test
  void theLengthAndTheCaseFollowTheModelsFiles() throws IOException {
    Path stated =
        export("sentence_bert_config.json", "{'max_seq_length': 2, 'do_lower_case': true}");
    assertVector(stated, "A b b", 1, 2, 0);
    assertVector(export("tokenizer_config.json", "{'model_max_length': 3}"), "a b b", 1, 1, 2);
    assertVector(
        export("tokenizer_config.json", "{'model_max_length': 1e30}"),
        "a ".repeat(9999),
        1,
        1022,
        0);
    assertVector(
        export("config.json", "{'model_type': 'roberta', 'max_position_embeddings': 4}"),
        "a b",
        1,
        2,
        0);
  }

  @Test
  void anyStringHasAVector() throws IOException {
    assertVector(export(), "", 1, 0, 0);
    assertVector(export(), "a \0 \uD83D \uD83D\uDE00 b", 1, 1, 2);
  }

  @Test
  void aQuantisedModelIsCloseToSentenceTransformers() throws IOException {
    List<float[]> ours = MiniLm.ENCODER.encode(ReferenceVectors.TEXTS.subList(0, 3), 1);
    List<float[]> theirs = ReferenceVectors.read();
    for (int i = 0; i < ours.size(); i++) {
      assertThat(Vectors.dot(ours.get(i), theirs.get(i))).isGreaterThan(0.97f);
    }
  }

  @Test
  void aQuantisedModelGivesATextTheSameVectorInAnyCompany() {
    List<String> texts = List.of("rain in spain", "buy more milk", "x", "dogs chase cats");
    List<float[]> together = MiniLm.ENCODER.encode(texts, 2);
    for (int i = 0; i < texts.size(); i++) {
      assertThat(together.get(i)).isEqualTo(MiniLm.ENCODER.encode(List.of(texts.get(i)), 1).get(0));
    }
  }

  @Test
  void aMissingOrDamagedFileIsNamed() throws IOException {
    assertRefused(folder.resolve("absent"), "absent", "no such encoder");
    assertRefused(Path.of("src/absent"), "no such encoder");
    assertRefused(folder, "not an ONNX export");
    assertRefused(export().resolve("tokenizer.json"), "expected a folder or an .onnx file");
    assertRefused(export("onnx/model.onnx", "version https://git-lfs"), "model.onnx", "damaged");
    assertRefused(export("tokenizer.json", "{}"), "tokenizer.json", "damaged");
    assertRefused(export("config.json", "{'a': "), "config.json", "damaged");
    Path bare = export();
    Files.delete(bare.resolve("tokenizer.json"));
    assertRefused(bare, "has no tokenizer.json");
  }

  @Test
  void aModelThatWouldGiveWrongVectorsIsRefused() throws IOException {
    assertRefused(export(POOLING, "{'pooling_mode_weightedmean_tokens': true}"), "pooling");
    assertRefused(
        export("modules.json", "[{'type': 'sentence_transformers.models.Dense'}]"), "Dense");
    Path other = export();
    Files.write(other.resolve("onnx/model.onnx"), TinyExport.graph("input_ids", "logits"));
    assertRefused(other, "not a usable sentence encoder", "logits");
    Files.write(other.resolve("onnx/model.onnx"), TinyExport.graph("pixels", "states"));
    assertRefused(other, "not a usable sentence encoder", "pixels");
  }

  @Test
  void theCacheServesAnotherRunAfterOneThatWasCutShort() throws IOException {
    SentenceEncoder encoder = SentenceEncoder.open(export().toString());
    new CachedEncoder(encoder, folder).encode(List.of("a", "b", "a"), 1);
    Path file = folder.resolve(encoder.id() + ".vectors");
    Files.write(file, new byte[5], StandardOpenOption.APPEND);

    List<String> texts = List.of("b", "a b", "a");
    assertThat(new CachedEncoder(encoder, folder).encode(texts, 1))
        .containsExactlyElementsOf(encoder.encode(texts, 1));
    assertThat(file).hasSize(3 * (8 + 3 * 4));
  }
}
