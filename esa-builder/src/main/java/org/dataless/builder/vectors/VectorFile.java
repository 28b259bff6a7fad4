package org.dataless.builder.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.dataless.builder.run.Progress;
import org.dataless.builder.source.StoredBytes;
import org.dataless.formats.Inputs;
import org.dataless.index.BadInputException;
import org.dataless.index.language.Orthography;
import org.dataless.index.store.Subwords;
import org.dataless.index.store.WordTable;

/**
 * Copies a file of word vectors into a model, a row at a time. Its content tells its format:
 * word2vec's binary or text, GloVe, or fastText's {@code .bin}. It may be compressed or zipped.
 */
public final class VectorFile {
  static final int LARGEST_DIMENSION = 8192;

  private static final int HEAD = 1 << 18;
  private static final Pattern HEADER =
      Pattern.compile("\\s*(\\d{1,18})[ \t]+(\\d{1,9})[ \t\r]*\n");
  private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0E-\\x1F]");

  /** The start of a pickle, or of a NumPy array that gensim saves beside one. */
  private static final Pattern GENSIM = Pattern.compile("\\x80[\\x02-\\x05]|\\x93NUMPY");

  private final Path file;

  private VectorFile(Path file) {
    this.file = file;
  }

  /** Writes {@code words.bin} into a folder, and returns the manifest's entries about it. */
  public static Map<String, String> copy(
      Path file, Path folder, int maxWords, Orthography orthography, Progress progress)
      throws IOException {
    VectorFile source = new VectorFile(file);
    WordFilter filter = new WordFilter(maxWords, orthography);
    Path onDisk = ZippedVectors.storedFile(file);
    progress.start("Importing vectors", onDisk.toFile().length());
    try (StoredBytes stored = source.read(() -> new StoredBytes(onDisk, progress));
        InputStream in = source.read(() -> unpack(stored, file))) {
      String head = source.read(() -> peek(in));
      if (head.startsWith(FastTextFile.MAGIC)) {
        source.read(() -> new FastTextFile(source, in, filter)).copy(folder);
      } else if (GENSIM.matcher(head).lookingAt()) {
        throw source.bad(
            "gensim's own format, which only Python can read. Export it with gensim.models.KeyedVectors.load(FILE).save_word2vec_format('vectors.bin', binary=True), or for a whole model with model.wv.save_word2vec_format");
      } else {
        source.copyRows(in, head, folder, filter);
      }
      if (!filter.isPlausible()) {
        throw source.bad("too few usable vectors: " + filter.account());
      }
      progress.note(file + ": " + filter.account());
      Map<String, String> manifest = new LinkedHashMap<>();
      manifest.put("vectors", file.getFileName() + " sha256 " + source.read(stored::sha256));
      manifest.put("vectors.words", filter.account());
      return manifest;
    }
  }

  private static InputStream unpack(InputStream stored, Path file) throws IOException {
    InputStream in = Inputs.decompress(stored);
    if (peek(in).startsWith(ZippedVectors.MAGIC)) {
      return Inputs.decompress(ZippedVectors.open(in, file));
    }
    if (!ZippedVectors.storedFile(file).equals(file)) {
      throw new IOException("no such file");
    }
    return in;
  }

  private static String peek(InputStream in) throws IOException {
    in.mark(HEAD);
    String head = new String(in.readNBytes(HEAD), ISO_8859_1);
    in.reset();
    return head;
  }

  private void copyRows(InputStream in, String marked, Path folder, WordFilter filter)
      throws IOException {
    if (marked.startsWith("\u00FF\u00FE") || marked.startsWith("\u00FE\u00FF")) {
      throw bad("is in UTF-16. Save it as UTF-8");
    }
    String head = marked.replaceFirst("^\u00EF\u00BB\u00BF", "");
    Matcher header = HEADER.matcher(head);
    boolean headed = header.lookingAt();
    String body = head.substring(headed ? header.end() : 0);
    in.skipNBytes(marked.length() - body.length());
    // The first line may be the malformed one.
    int[] counts =
        body.strip().lines().limit(5).mapToInt(TextRows::countNumbers).sorted().toArray();
    int numbers = counts.length == 0 ? 0 : counts[counts.length / 2];
    int dimension = headed ? Integer.parseInt(header.group(2)) : numbers;
    if (dimension == 0) {
      throw bad(
          "not word2vec, GloVe or fastText vectors: its lines are not a word and its numbers, with spaces between them");
    }
    checkDimension(dimension);
    boolean binary = numbers != dimension && CONTROL.matcher(body).find();
    VectorRows rows = binary ? new BinaryRows(in, dimension) : new TextRows(in, dimension);
    long count = copyRows(rows, dimension, folder, filter);
    if (headed && !filter.isFull() && count < Long.parseLong(header.group(1))) {
      throw bad(
          "ends early: its first line promises %s words, and it holds %s"
              .formatted(header.group(1), count));
    }
  }

  private long copyRows(VectorRows rows, int dimension, Path folder, WordFilter filter)
      throws IOException {
    float[] vector = new float[dimension];
    boolean more = read(rows::next);
    // Only the first entry says whether the table is fitted.
    String word = more ? filter.admit(rows.word(), rows.wordLength()) : null;
    long count = 0;
    try (WordTable.Writer out =
        new WordTable.Writer(folder, dimension, filter.fitted(), Subwords.NONE)) {
      for (; more; count++) {
        if (word != null) {
          rows.read(vector);
          if (filter.confirm(word, vector)) {
            out.add(word, vector);
          }
        }
        more = !filter.isFull() && read(rows::next);
        word = more ? filter.admit(rows.word(), rows.wordLength()) : null;
      }
    }
    return count;
  }

  void checkDimension(long dimension) {
    if (dimension < 1 || dimension > LARGEST_DIMENSION) {
      throw bad("has %s dimensions, and the limit is %s".formatted(dimension, LARGEST_DIMENSION));
    }
  }

  Path file() {
    return file;
  }

  /** A failure to read is the file's fault, unlike a failure to write the model. */
  <T> T read(IOSupplier<T> reading) {
    try {
      return reading.get();
    } catch (EOFException e) {
      throw new BadInputException(file + ": ends early, as after a broken download", e);
    } catch (IOException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  BadInputException bad(String cause) {
    return new BadInputException(file + ": " + cause);
  }
}
