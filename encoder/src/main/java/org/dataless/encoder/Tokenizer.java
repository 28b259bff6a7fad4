package org.dataless.encoder;

import static ai.djl.huggingface.tokenizers.jni.TokenizersLibrary.LIB;

import ai.djl.huggingface.tokenizers.jni.LibUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.dataless.index.BadInputException;

/**
 * Hugging Face's tokenizer, with the encoder's prefix and length limit. Thread-safe until closed.
 *
 * <p>It calls DJL's binding directly, because DJL's {@code HuggingFaceTokenizer} reports its use
 * over the network.
 */
final class Tokenizer implements AutoCloseable {
  /** The tokenizer reads a whole text before it truncates, so a long one is cut first. */
  private static final int CHARACTERS_PER_TOKEN = 32;

  static {
    // On a machine with a GPU, DJL would otherwise download another build of the library.
    System.getProperties().putIfAbsent("RUST_FLAVOR", "cpu");
  }

  private final EncoderSettings settings;
  private final long handle;

  Tokenizer(Path file, EncoderSettings settings) {
    this.settings = settings;
    LibUtils.checkStatus();
    try {
      handle = LIB.createTokenizerFromString(Files.readString(file));
    } catch (IOException | RuntimeException e) {
      throw new BadInputException(file + ": damaged, or not a tokenizer: " + e.getMessage(), e);
    }
    LIB.disablePadding(handle);
    LIB.disableTruncation(handle);
    if (ids("").length >= settings.maxTokens()) {
      close();
      throw new BadInputException(
          "%s: a limit of %s tokens leaves no room for a text"
              .formatted(file.getParent(), settings.maxTokens()));
    }
    LIB.setTruncation(handle, settings.maxTokens(), "LONGEST_FIRST", 0);
  }

  /** Returns the ids of a text's first tokens, with the special ones around them. */
  long[] ids(String text) {
    StringBuilder start = new StringBuilder(settings.prefix());
    // Half of a surrogate pair is no character, and the native code cannot read it.
    text.strip()
        .codePoints()
        .limit((long) CHARACTERS_PER_TOKEN * settings.maxTokens())
        .map(c -> Character.getType(c) == Character.SURROGATE ? ' ' : c)
        .forEach(start::appendCodePoint);
    String input = start.toString();
    long encoding =
        LIB.encode(handle, settings.lowerCase() ? input.toLowerCase(Locale.ROOT) : input, true);
    try {
      return LIB.getTokenIds(encoding);
    } finally {
      LIB.deleteEncoding(encoding);
    }
  }

  @Override
  public void close() {
    LIB.deleteTokenizer(handle);
  }
}
