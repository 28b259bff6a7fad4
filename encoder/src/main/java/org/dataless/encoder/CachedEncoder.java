package org.dataless.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/**
 * Keeps an encoder's vectors on disk, for experiments that encode the same texts again. Several
 * programs can share a folder, and a run that is cut short keeps what it had encoded.
 *
 * <p>The file is named after the encoder's id. Layout: big-endian records, each 8 bytes of a text's
 * MD5 and its vector.
 */
public final class CachedEncoder implements TextEncoder {
  private static final int TEXTS_PER_WRITE = 512;

  private final TextEncoder encoder;
  private final Path file;
  private final int dimension;
  private final Map<Long, float[]> vectors = new HashMap<>();
  private long loaded;

  /** Caches an encoder in a folder, which is made if need be. */
  public CachedEncoder(TextEncoder encoder, Path folder) {
    this.encoder = encoder;
    file = folder.toAbsolutePath().resolve(encoder.id() + ".vectors");
    dimension = encoder.encode(List.of("a"), 1).get(0).length;
  }

  @Override
  public String name() {
    return encoder.name();
  }

  @Override
  public String id() {
    return encoder.id();
  }

  @Override
  public boolean isMultilingual() {
    return encoder.isMultilingual();
  }

  @Override
  public synchronized List<float[]> encode(List<String> texts, int threads) {
    if (!missing(texts).isEmpty()) {
      exchange(List.of(), List.of());
    }
    List<String> wanted = missing(texts);
    for (int from = 0; from < wanted.size(); from += TEXTS_PER_WRITE) {
      // Another program may have encoded some of them meanwhile.
      List<String> part =
          missing(wanted.subList(from, Math.min(wanted.size(), from + TEXTS_PER_WRITE)));
      exchange(part, encoder.encode(part, threads));
    }
    return texts.stream().map(t -> Objects.requireNonNull(vectors.get(key(t))).clone()).toList();
  }

  private List<String> missing(List<String> texts) {
    return texts.stream().filter(text -> !vectors.containsKey(key(text))).distinct().toList();
  }

  /** Appends vectors to the file, and reads all the records that are new since the last time. */
  private void exchange(List<String> texts, List<float[]> encoded) {
    ByteBuffer record = ByteBuffer.allocate(Long.BYTES + dimension * Float.BYTES);
    int size = record.capacity();
    try {
      Files.createDirectories(file.resolveSibling(""));
      try (FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE);
          FileLock unused = channel.lock()) {
        // This overwrites a record that an earlier run left unfinished.
        long end = channel.size() / size * size;
        for (int i = 0; i < texts.size(); i++, end += size) {
          record.clear().putLong(key(texts.get(i))).asFloatBuffer().put(encoded.get(i));
          channel.write(record.clear(), end);
        }
        for (; loaded < end; loaded += size) {
          channel.read(record.clear(), loaded);
          float[] vector = new float[dimension];
          vectors.put(record.clear().getLong(), vector);
          record.asFloatBuffer().get(vector);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot use the cache " + file, e);
    }
  }

  private static long key(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).getMostSignificantBits();
  }
}
