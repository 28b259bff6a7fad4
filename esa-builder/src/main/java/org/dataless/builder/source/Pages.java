package org.dataless.builder.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.IOUtils;
import org.dataless.builder.run.Progress;
import org.dataless.formats.Inputs;
import org.dataless.formats.ParallelBzip2;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The pages of some sources, in order and in batches. Each file's format is told by its content.
 * Whatever stops the reading is a {@link BadInputException} with the file, the place and the cause.
 */
public final class Pages implements Iterator<List<Page>>, Closeable {
  private static final int BATCH_CHARACTERS = 1 << 18;
  private static final int BUFFER = 1 << 16;
  private static final int HEAD = 4096;
  private static final int LARGE_FILE = 1 << 20;
  private static final int LONGEST_TABLE = 1 << 27;
  private static final Pattern JSON = Pattern.compile("\\{|\\[\\s*[{\\]]");

  private final Iterator<Source> sources;
  private final int threads;
  private final Progress progress;
  private final List<Checksum> checksums = new ArrayList<>();
  private volatile @Nullable OpenSource current;

  /** A file's name and its SHA-256. */
  public record Checksum(String name, String sha256) {}

  /** Opens nothing until the first batch is asked for. */
  public Pages(List<Source> sources, int threads, Progress progress) {
    this.sources = sources.iterator();
    this.threads = threads;
    this.progress = progress;
  }

  @Override
  public boolean hasNext() {
    return current != null || sources.hasNext();
  }

  @Override
  public List<Page> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    OpenSource open = current == null ? new OpenSource(sources.next()) : current;
    current = open;
    List<Page> batch = new ArrayList<>();
    try {
      for (int size = 0; size < BATCH_CHARACTERS; ) {
        Page page = open.next();
        if (page == null) {
          close();
          break;
        }
        batch.add(page);
        size += page.text().length() + 100;
      }
    } catch (IOException e) {
      throw new BadInputException(open.place() + ": " + e.getMessage(), e);
    }
    return batch;
  }

  /** Returns the checksum of each file that has been read to its end. */
  public List<Checksum> checksums() {
    return List.copyOf(checksums);
  }

  @Override
  public void close() {
    OpenSource open = current;
    current = null;
    if (open != null) {
      IOUtils.closeQuietly(open.in, open.stored);
    }
  }

  private final class OpenSource {
    private final Source source;
    private @Nullable StoredBytes stored;
    private @Nullable InputStream in;
    private @Nullable PageReader reader;
    private String lastTitle = "";

    OpenSource(Source source) {
      this.source = source;
    }

    @Nullable Page next() throws IOException {
      if (stored == null || reader == null) {
        stored = new StoredBytes(source.file(), progress);
        in = new BufferedInputStream(stored, BUFFER);
        in =
            CompressorStreamFactory.BZIP2.equals(Inputs.compression(in))
                ? new BufferedInputStream(new ParallelBzip2(in, threads), BUFFER)
                : Inputs.decompress(in);
        reader = readerFor(source, in);
      }
      Page page = reader.next();
      if (page == null) {
        checksums.add(new Checksum(source.file().getFileName().toString(), stored.sha256()));
        return null;
      }
      if (page.title().length() > Page.LONGEST_TITLE) {
        throw new IOException(
            "a title is longer than the limit of " + Page.LONGEST_TITLE + " characters");
      }
      lastTitle = page.title();
      return source.glossary() && page.kind() == Page.Kind.EXTRACT
          ? Page.entry(page.title(), page.text())
          : page;
    }

    String place() {
      return source.file()
          + (reader == null ? "" : ", line " + reader.line())
          + (lastTitle.isEmpty() ? "" : ", after the page \"" + lastTitle + "\"");
    }
  }

  private static PageReader readerFor(Source source, InputStream in) throws IOException {
    in.mark(HEAD);
    String bytes = new String(in.readNBytes(HEAD), ISO_8859_1);
    in.reset();
    // Without its byte order mark and zeros, the start of UTF-16 reads as ASCII does.
    String head = bytes.replaceAll("^[\u00EF\u00BB\u00BF\u00FE\u00FF]+|\0", "").strip();
    boolean note = !source.noteTitle().isEmpty();
    if (head.isEmpty() && !note) {
      throw new IOException("the file is empty");
    } else if (head.startsWith("<doc ")) {
      return new DocPages(in);
    } else if (head.startsWith("<") && (!note || head.contains("<mediawiki"))) {
      return new XmlPages(in);
    } else if (JSON.matcher(head).lookingAt() && (!note || head.contains("\"text\""))) {
      return new JsonPages(in, source.size() >= LARGE_FILE);
    } else if (source.isTable()
        || (head.contains("\t")
            && head.lines().limit(2).allMatch(line -> line.indexOf('\t') > 0))) {
      return new TablePages(text(in, LONGEST_TABLE));
    } else if (note) {
      return single(Page.entry(source.noteTitle(), text(in, Page.LONGEST_TEXT)));
    }
    throw new IOException(
        "not MediaWiki XML, JSON with titles and texts, <doc> pages, a table or a text file");
  }

  private static String text(InputStream in, int limit) throws IOException {
    byte[] bytes = in.readNBytes(limit + 1);
    if (bytes.length > limit) {
      throw new IOException("longer than the limit of " + limit + " bytes. JSON Lines has none.");
    }
    return IOUtils.toString(Inputs.reader(bytes));
  }

  private static PageReader single(Page page) {
    Iterator<Page> pages = List.of(page).iterator();
    return new PageReader() {
      @Override
      public @Nullable Page next() {
        return pages.hasNext() ? pages.next() : null;
      }

      @Override
      public long line() {
        return 1;
      }
    };
  }
}
