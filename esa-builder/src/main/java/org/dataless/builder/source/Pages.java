package org.dataless.builder.source;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.dataless.builder.run.Progress;
import org.dataless.formats.InputFile;
import org.dataless.formats.Inputs;
import org.dataless.formats.ParallelBzip2;
import org.dataless.formats.TextDecoder;
import org.dataless.formats.catalog.FileFormat;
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
      throw new BadInputException(
          open.place() + ": " + Objects.toString(e.getMessage(), InputFile.cause(e)), e);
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
      IOUtils.closeQuietly(open.file, open.in, open.stored);
    }
  }

  private final class OpenSource {
    private final Source source;
    private @Nullable StoredBytes stored;
    private @Nullable InputStream in;
    private @Nullable InputFile file;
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
        // The checksum is taken after the reader has reached the end, and closed what it was given.
        file = InputFile.of(source.file().toString(), CloseShieldInputStream.wrap(in));
        reader = readerFor(source, file);
      }
      Page page = reader.next();
      if (page == null) {
        checksums.add(new Checksum(source.file().getFileName().toString(), stored.sha256()));
        return null;
      }
      if (page.title().length() > Page.LONGEST_TITLE) {
        throw new IOException(
            "a title is longer than the limit of " + Page.LONGEST_TITLE + " characters");
      } else if (page.text().length() > Page.LONGEST_TEXT) {
        throw new IOException(
            "a text is longer than the limit of " + Page.LONGEST_TEXT + " characters");
      }
      boolean own = source.glossary() || page.kind() == Page.Kind.GLOSSARY;
      // A stray byte in a wiki's millions of articles is not worth a build.
      if (own && (page.title() + page.text()).indexOf(TextDecoder.UNDECODED) >= 0) {
        throw new IOException(TextDecoder.MISFIT);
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

  private static PageReader readerFor(Source source, InputFile file) throws IOException {
    String head = file.preview().text().stripLeading();
    head = head.substring(0, Math.min(head.length(), HEAD));
    boolean note = !source.noteTitle().isEmpty();
    if (head.isEmpty() && !note) {
      throw new IOException("the file is empty");
    } else if (head.startsWith("<doc ")) {
      return new DocPages(file.lines());
    } else if (head.startsWith("<") && (!note || head.contains("<mediawiki"))) {
      return new XmlPages(file.bytes());
    } else if (file.extension().matches("jsonl?|ndjson")
        || (JSON.matcher(head).lookingAt() && (!note || head.contains("\"text\"")))) {
      return RecordPages.json(file);
    } else if (FileFormat.of(file, false).isTable()
        || (head.contains("\t")
            && head.lines().limit(2).allMatch(line -> line.indexOf('\t') > 0))) {
      return RecordPages.table(file);
    } else if (note) {
      return single(Page.entry(source.noteTitle(), file.readAll()));
    }
    throw new IOException(
        "not MediaWiki XML, JSON with titles and texts, <doc> pages, a table or a text file");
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
