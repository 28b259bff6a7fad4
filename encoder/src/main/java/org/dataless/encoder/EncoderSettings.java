package org.dataless.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dataless.index.BadInputException;

/**
 * How an encoder is to be used, from the files that sentence-transformers writes. Where an export
 * lacks them, a few well-known families get what their model cards ask for.
 *
 * @param prefix what goes before every text
 * @param maxTokens the most tokens that it reads, special ones included
 * @param lowerCase whether a text is put in lower case before the tokenizer sees it
 * @param pooling how to pool the tokens, unless the ONNX graph does so itself
 * @param extraLayer a layer after the pooling, which the graph must hold; empty if there is none
 * @param multilingual whether its vocabulary is so large that it must serve many languages
 */
record EncoderSettings(
    String prefix,
    int maxTokens,
    boolean lowerCase,
    Pooling pooling,
    String extraLayer,
    boolean multilingual) {
  private static final String CARD = "README.md";
  private static final String CONFIG = "config.json";
  private static final String MODULES = "modules.json";
  private static final String POOLING = "1_Pooling/config.json";
  private static final String PROMPTS = "config_sentence_transformers.json";
  private static final String SENTENCE_CONFIG = "sentence_bert_config.json";
  private static final String TOKENIZER_CONFIG = "tokenizer_config.json";

  /** The files that it reads, if they exist. */
  static final List<String> FILES =
      List.of(CARD, CONFIG, MODULES, POOLING, PROMPTS, SENTENCE_CONFIG, TOKENIZER_CONFIG);

  /** English models have 30,000 to 50,000 tokens, and multilingual BERT has 106,000. */
  private static final int MULTILINGUAL_VOCABULARY = 100_000;

  private static final int USUAL_TOKENS = 512;
  private static final Pattern E5 = Pattern.compile("(?i)\\be5[-_](small|base|large)(?!-instruct)");
  private static final Pattern BGE = Pattern.compile("(?i)\\bbge[-_](small|base|large|m3)");

  /** Its copy by Xenova does not state the length. */
  private static final String MINILM = "sentence-transformers/all-MiniLM-L6-v2";

  private static final int MINILM_TOKENS = 256;

  /** By the name in {@code pooling_mode}, and by the older flag after {@code pooling_mode_}. */
  private static final Map<String, Pooling> MODES =
      Map.of(
          "mean", Pooling.MEAN,
          "mean_tokens", Pooling.MEAN,
          "mean_sqrt_len_tokens", Pooling.MEAN,
          "cls", Pooling.CLS,
          "cls_token", Pooling.CLS,
          "max", Pooling.MAX,
          "max_tokens", Pooling.MAX,
          "lasttoken", Pooling.LAST_TOKEN);

  static EncoderSettings read(EncoderFolder encoder) {
    Path folder = encoder.folder();
    JsonFile config = JsonFile.read(folder.resolve(CONFIG));
    JsonFile sentenceConfig = JsonFile.read(folder.resolve(SENTENCE_CONFIG));
    String names = config.get("_name_or_path").text() + " " + ownName(folder);
    String prefix = prefix(folder, names);
    int stated = sentenceConfig.get("max_seq_length").count();
    return new EncoderSettings(
        prefix,
        stated > 0 ? stated : impliedLength(folder, config),
        sentenceConfig.get("do_lower_case").text().equals("true"),
        pooling(JsonFile.read(folder.resolve(POOLING)), names, prefix),
        JsonFile.read(folder.resolve(MODULES)).items().stream()
            .map(module -> module.get("type").text().replaceFirst(".*\\.", ""))
            .filter(type -> !List.of("Transformer", "Pooling", "Normalize").contains(type))
            .findFirst()
            .orElse(""),
        config.get("vocab_size").count() >= MULTILINGUAL_VOCABULARY);
  }

  /** Returns the folder's name or, in the hub's cache, that of the model which it belongs to. */
  private static String ownName(Path folder) {
    int depth = folder.getNameCount();
    boolean cached = depth > 2 && folder.getName(depth - 2).endsWith("snapshots");
    return String.valueOf(cached ? folder.getName(depth - 3) : folder.getFileName());
  }

  private static String prefix(Path folder, String names) {
    JsonFile file = JsonFile.read(folder.resolve(PROMPTS));
    JsonFile prompt = file.get("prompts").get(file.get("default_prompt_name").text());
    if (prompt.exists()) {
      return prompt.text();
    }
    boolean isE5 = E5.matcher(names).find() || card(folder).contains("Use \"query: \" prefix for");
    return isE5 ? "query: " : "";
  }

  private static String card(Path folder) {
    Path file = folder.resolve(CARD);
    try {
      return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be read: " + e.getMessage(), e);
    }
  }

  private static int impliedLength(Path folder, JsonFile config) {
    if (config.get("_name_or_path").text().equals(MINILM)) {
      return MINILM_TOKENS;
    }
    // RoBERTa and MPNet count their positions from 2.
    int unused = config.get("model_type").text().matches(".*roberta|camembert|mpnet") ? 2 : 0;
    return IntStream.of(
            JsonFile.read(folder.resolve(EncoderFolder.TOKENIZER))
                .get("truncation")
                .get("max_length")
                .count(),
            JsonFile.read(folder.resolve(TOKENIZER_CONFIG)).get("model_max_length").count(),
            config.get("max_position_embeddings").count() - unused)
        .filter(length -> length > 0)
        .min()
        .orElse(USUAL_TOKENS);
  }

  private static Pooling pooling(JsonFile file, String names, String prefix) {
    if (!file.exists()) {
      return BGE.matcher(names).find() ? Pooling.CLS : Pooling.MEAN;
    }
    List<Pooling> chosen =
        MODES.entrySet().stream()
            .filter(
                mode ->
                    file.get("pooling_mode").text().equals(mode.getKey())
                        || file.get("pooling_mode_" + mode.getKey()).text().equals("true"))
            .map(Map.Entry::getValue)
            .toList();
    if (chosen.size() != 1
        || file.get("pooling_mode_weightedmean_tokens").text().equals("true")
        || (file.get("include_prompt").text().equals("false") && !prefix.isEmpty())) {
      throw new BadInputException(
          file.path()
              + ": unsupported pooling. It must be one of mean, cls, max and lasttoken, over all"
              + " tokens.");
    }
    return chosen.get(0);
  }
}
