package org.dataless.index.language.pack;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.IndexOutput;
import org.dataless.index.store.CheckedFile;

/**
 * {@code packs/XX.bin}: a language's words and phrases, each with its English words. It names no
 * rows, so it serves any English model.
 *
 * <p>Layout, deflated, in Lucene's {@code vint} and {@code string}: the language; the credits; the
 * English words, sorted; the keys, sorted; a byte for each key, with its rarity times 8 plus its
 * number of senses; and then for all senses the low bytes of their English words' numbers, the rest
 * of those numbers, and a byte of weight. A sorted list is its size, the characters that each
 * string shares with the one before, and the rest of each, in lines. Like stands with like, to
 * deflate well.
 */
public final class PackFile {
  /** The kind in the file's header. */
  public static final String KIND = "pack";

  /** The most senses of one key. */
  public static final int MOST_SENSES = 7;

  /** The rarity of a word whose frequency is not known. */
  public static final int RAREST = 18;

  private static final float WEIGHT_UNITS = 10;

  /** An English word, and its share, from 0 to 1, in the meaning of a key. */
  public record Sense(String english, float weight) {}

  /**
   * What a key means. A word of grammar may have no senses.
   *
   * @param rarity the negative natural logarithm of the key's frequency
   */
  public record Entry(int rarity, List<Sense> senses) {}

  private final String language;
  private final String credits;
  private final List<String> english;
  private final List<String> keys;
  private final byte[] heads;
  private final int[] firstSenses;
  private final int[] senseWords;
  private final byte[] senseWeights;

  /** Reads all of a pack. */
  public PackFile(CheckedFile file) {
    byte[] deflated = new byte[(int) (file.end() - file.start())];
    file.slice(file.start(), deflated.length).get(deflated);
    try (InflaterInputStream body = new InflaterInputStream(new ByteArrayInputStream(deflated))) {
      ByteArrayDataInput in = new ByteArrayDataInput(body.readAllBytes());
      language = in.readString();
      credits = in.readString();
      english = readSorted(in);
      keys = readSorted(in);
      heads = readBytes(in, keys.size());
      firstSenses = new int[keys.size() + 1];
      for (int key = 0; key < keys.size(); key++) {
        firstSenses[key + 1] = firstSenses[key] + (heads[key] & MOST_SENSES);
      }
      senseWords = new int[firstSenses[keys.size()]];
      byte[] low = readBytes(in, senseWords.length);
      for (int sense = 0; sense < senseWords.length; sense++) {
        senseWords[sense] = in.readVInt() << 8 | Byte.toUnsignedInt(low[sense]);
      }
      senseWeights = readBytes(in, senseWords.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] readBytes(ByteArrayDataInput in, int count) {
    byte[] bytes = new byte[count];
    in.readBytes(bytes, 0, count);
    return bytes;
  }

  private static List<String> readSorted(ByteArrayDataInput in) throws IOException {
    String[] strings = new String[in.readVInt()];
    byte[] shared = readBytes(in, strings.length);
    String lines = in.readString();
    StringBuilder string = new StringBuilder();
    for (int i = 0, from = 0; i < strings.length; i++) {
      int to = lines.indexOf('\n', from);
      string.setLength(shared[i]);
      strings[i] = string.append(lines, from, to).toString();
      from = to + 1;
    }
    return Arrays.asList(strings);
  }

  /** Writes a pack, and closes the stream. A key is its words' {@link Spellings#key}, spaced. */
  public static void write(
      OutputStream stream, String language, String credits, SortedMap<String, Entry> entries)
      throws IOException {
    List<Sense> senses = entries.values().stream().flatMap(e -> e.senses().stream()).toList();
    List<String> english = senses.stream().map(Sense::english).distinct().sorted().toList();
    Map<String, Integer> numbers = new HashMap<>();
    english.forEach(word -> numbers.put(word, numbers.size()));
    int[] words = senses.stream().mapToInt(s -> numbers.getOrDefault(s.english(), 0)).toArray();

    ByteBuffersDataOutput body = new ByteBuffersDataOutput();
    body.writeString(language);
    body.writeString(credits);
    writeSorted(body, english);
    writeSorted(body, new ArrayList<>(entries.keySet()));
    entries.values().forEach(e -> body.writeByte((byte) (e.rarity() << 3 | e.senses().size())));
    Arrays.stream(words).forEach(word -> body.writeByte((byte) word));
    for (int word : words) {
      body.writeVInt(word >>> 8);
    }
    senses.forEach(s -> body.writeByte((byte) Math.max(1, Math.round(s.weight() * WEIGHT_UNITS))));

    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (OutputStream deflater = new DeflaterOutputStream(deflated)) {
      deflater.write(body.toArrayCopy());
    }
    IndexOutput out = CheckedFile.create(stream, KIND);
    out.writeBytes(deflated.toByteArray(), deflated.size());
    CheckedFile.finish(out);
  }

  private static void writeSorted(DataOutput out, List<String> strings) throws IOException {
    out.writeVInt(strings.size());
    StringBuilder lines = new StringBuilder();
    String previous = "";
    for (String string : strings) {
      int shared = Math.min(SortedWords.sharedLength(previous, string), Byte.MAX_VALUE);
      shared -= shared > 0 && Character.isHighSurrogate(string.charAt(shared - 1)) ? 1 : 0;
      out.writeByte((byte) shared);
      lines.append(string, shared, string.length()).append('\n');
      previous = string;
    }
    out.writeString(lines.toString());
  }

  /** Returns the code of the pack's language. */
  public String language() {
    return language;
  }

  /** Returns whom the pack's maker credited. */
  public String credits() {
    return credits;
  }

  List<String> keys() {
    return keys;
  }

  List<String> english() {
    return english;
  }

  int rarity(int key) {
    return Byte.toUnsignedInt(heads[key]) >>> 3;
  }

  List<Sense> senses(int key) {
    List<Sense> senses = new ArrayList<>();
    for (int sense = firstSenses[key]; sense < firstSenses[key + 1]; sense++) {
      senses.add(new Sense(english.get(senseWords[sense]), senseWeights[sense] / WEIGHT_UNITS));
    }
    return senses;
  }
}
