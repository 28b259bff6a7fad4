package org.dataless.builder.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.dataless.builder.clean.PageOutcome;
import org.dataless.builder.source.Pages;

/**
 * The cleaned articles of a build, on disk.
 *
 * <p>Layout, as {@link DataInputStream} reads it. {@code texts}: for each article an {@code int}
 * length and that much UTF-8. {@code entries}: an {@link Entry} each. {@code links} and {@code
 * redirects}: the {@code long} key of the target's title, and the anchor or the redirect's title.
 */
public final class ArticleIndex implements Closeable {
  static final String TEXTS = "texts";
  static final String ENTRIES = "entries";
  static final String LINKS = "links";
  static final String REDIRECTS = "redirects";
  private static final int BATCH_BYTES = 1 << 18;

  private final Path folder;
  private final Summary summary;
  private final FileChannel texts;

  /**
   * What a corpus holds.
   *
   * @param pages the pages by fate; every article still counts as {@link PageOutcome#CONCEPT}
   * @param editions the Wikipedias that articles are from, such as "simple"
   * @param otherSources whether any article is from none
   */
  public record Summary(
      String language,
      Map<PageOutcome, Long> pages,
      long words,
      long links,
      List<String> editions,
      boolean otherSources,
      List<Pages.Checksum> sources) {

    /** Returns the number of articles. */
    public int articles() {
      return Math.toIntExact(pages.getOrDefault(PageOutcome.CONCEPT, 0L));
    }
  }

  /** An article without its text, which {@link #text} finds at {@code position}. */
  public record Entry(
      String title, long position, int words, int incomingLinks, boolean glossary) {}

  /** Receives links or redirects. */
  public interface LinkVisitor {
    /** Takes the key of the target's title, and the name given to it, which may be empty. */
    void visit(long target, String name);
  }

  /** Opens what {@link ArticleIndexWriter} wrote. */
  public ArticleIndex(Path folder, Summary summary) throws IOException {
    this.folder = folder;
    this.summary = summary;
    texts = FileChannel.open(folder.resolve(TEXTS));
  }

  /** Returns what the corpus holds. */
  public Summary summary() {
    return summary;
  }

  /** Visits the articles in their order. */
  public void forEachEntry(Consumer<Entry> visitor) throws IOException {
    try (DataInputStream in = open(ENTRIES)) {
      for (int i = summary.articles(); i > 0; i--) {
        visitor.accept(
            new Entry(in.readUTF(), in.readLong(), in.readInt(), in.readInt(), in.readBoolean()));
      }
    }
  }

  /** Visits every link. */
  public void forEachLink(LinkVisitor visitor) throws IOException {
    visit(LINKS, summary.links(), visitor);
  }

  /** Visits every redirect. */
  public void forEachRedirect(LinkVisitor visitor) throws IOException {
    visit(REDIRECTS, summary.pages().getOrDefault(PageOutcome.REDIRECT, 0L), visitor);
  }

  private void visit(String name, long count, LinkVisitor visitor) throws IOException {
    try (DataInputStream in = open(name)) {
      for (long i = 0; i < count; i++) {
        visitor.visit(in.readLong(), in.readUTF());
      }
    }
  }

  private DataInputStream open(String name) throws IOException {
    return new DataInputStream(
        new BufferedInputStream(Files.newInputStream(folder.resolve(name)), 1 << 16));
  }

  /** Returns an article's text. Thread-safe. */
  public String text(long position) {
    return new String(read(position + 4, read(position, 4).getInt(0)).array(), UTF_8);
  }

  /** Returns the positions of all texts, a few hundred kilobytes' worth at a time. */
  public Iterator<long[]> batches() throws IOException {
    long size = texts.size();
    return new Iterator<>() {
      private long position;

      @Override
      public boolean hasNext() {
        return position < size;
      }

      @Override
      public long[] next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        LongStream.Builder batch = LongStream.builder();
        for (long end = Math.min(size, position + BATCH_BYTES); position < end; ) {
          batch.add(position);
          position += 4L + read(position, 4).getInt(0);
        }
        return batch.build().toArray();
      }
    };
  }

  private ByteBuffer read(long position, int length) {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    try {
      while (bytes.hasRemaining()) {
        if (texts.read(bytes, position + bytes.position()) < 0) {
          throw new EOFException(folder.resolve(TEXTS) + " was cut short. Delete " + folder);
        }
      }
      return bytes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    texts.close();
  }
}
