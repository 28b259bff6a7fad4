package org.dataless.builder.train;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.dataless.builder.corpus.ArticleIndex;
import org.dataless.builder.run.Progress;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.Workers;
import org.dataless.index.language.Language;
import org.dataless.index.language.Orthography;

/** A corpus as word ids in a scratch file, so that the text is analysed once for all epochs. */
final class TokenFile implements Closeable {
  /** Ends each paragraph. No window crosses it. */
  static final int BREAK = -1;

  private final FileChannel file;
  private final LongArrayList starts = LongArrayList.from(0);

  TokenFile(Path path) throws IOException {
    file = FileChannel.open(path, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
  }

  void write(ArticleIndex corpus, Vocabulary vocabulary, int threads, Progress progress)
      throws IOException {
    progress.start("Numbering words", corpus.summary().articles());
    Workers.mapInOrder(
        corpus.batches(),
        threads,
        batch -> {
          progress.advance(batch.length);
          return encode(corpus, batch, vocabulary);
        },
        this::append);
  }

  private static ByteBuffer encode(ArticleIndex corpus, long[] batch, Vocabulary vocabulary) {
    IntArrayList tokens = new IntArrayList(1 << 16);
    Orthography orthography = Language.of(corpus.summary().language()).orthography();
    for (long position : batch) {
      String text = corpus.text(position);
      int lineEnd = text.indexOf('\n');
      for (Words cursor = new Words(text, orthography); cursor.next(); ) {
        if (lineEnd >= 0 && cursor.start() > lineEnd) {
          tokens.add(BREAK);
          lineEnd = text.indexOf('\n', cursor.start());
        }
        int id = vocabulary.id(cursor.hash());
        if (id >= 0) {
          tokens.add(id);
        }
      }
      tokens.add(BREAK);
    }
    ByteBuffer bytes = allocate(tokens.size());
    bytes.asIntBuffer().put(tokens.buffer, 0, tokens.size());
    return bytes;
  }

  private static ByteBuffer allocate(int tokens) {
    return ByteBuffer.allocate(4 * tokens).order(ByteOrder.nativeOrder());
  }

  private void append(ByteBuffer bytes) {
    starts.add(tokens() + bytes.capacity() / 4);
    try {
      while (bytes.hasRemaining()) {
        file.write(bytes);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int batches() {
    return starts.size() - 1;
  }

  /** Returns the number of ids and breaks. */
  long tokens() {
    return starts.get(batches());
  }

  /** Returns the number of tokens before a batch. */
  long start(int batch) {
    return starts.get(batch);
  }

  /** Returns a batch, which ends with a break. Thread-safe. */
  int[] read(int batch) {
    int[] tokens = new int[(int) (start(batch + 1) - start(batch))];
    ByteBuffer bytes = allocate(tokens.length);
    try {
      while (bytes.hasRemaining()) {
        if (file.read(bytes, 4 * start(batch) + bytes.position()) < 0) {
          throw new EOFException("The scratch file of word ids was cut short");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    bytes.flip().asIntBuffer().get(tokens);
    return tokens;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
