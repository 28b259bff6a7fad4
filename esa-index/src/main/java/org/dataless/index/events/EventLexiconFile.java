package org.dataless.index.events;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.dataless.index.events.LexicalEntry.Sense;
import org.dataless.index.store.CheckedFile;

/**
 * {@code events.bin}: an {@link EventLexicon}. It names words by their spelling and holds no
 * vectors, so one file serves every English model.
 *
 * <p>Layout, in Lucene's data types: the credit; the numbers of entries and synsets; then each
 * {@link Column} as a length and a zlib stream, because like values compress best together. A list
 * is its size in {@code SIZES} and its items in their own column.
 */
public final class EventLexiconFile {
  /** The file's name in a model's folder. */
  public static final String NAME = "events.bin";

  /** The kind in the file's header. */
  public static final String KIND = "events";

  private enum Column {
    /** For each entry, the length of the prefix that it shares with the one before. */
    PREFIXES,
    /** The rest of its ASCII spelling, and a zero. */
    SUFFIXES,
    SIZES,
    /** Each sense's synset, less that of the sense before. */
    SENSES,
    FREQUENCIES,
    /** Bases, less the entry's own number; hypernyms and related synsets, less the synset's. */
    LINKS,
    CATEGORIES,
    KEYWORDS
  }

  private EventLexiconFile() {}

  /** Writes a lexicon, and closes the stream. */
  public static void write(EventLexicon lexicon, OutputStream stream) throws IOException {
    Writer writer = new Writer();
    for (int i = 0; i < lexicon.entries().size(); i++) {
      writer.add(i, lexicon.entries().get(i));
    }
    for (int i = 0; i < lexicon.synsets().size(); i++) {
      writer.add(i, lexicon.synsets().get(i));
    }
    try (IndexOutput out = CheckedFile.create(stream, KIND)) {
      out.writeString(lexicon.credit());
      out.writeVInt(lexicon.entries().size());
      out.writeVInt(lexicon.synsets().size());
      for (ByteBuffersDataOutput column : writer.columns) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(packed)) {
          deflater.write(column.toArrayCopy());
        }
        out.writeVInt(packed.size());
        out.writeBytes(packed.toByteArray(), packed.size());
      }
      CheckedFile.finish(out);
    }
  }

  /** Reads a file whose checksum has been verified. */
  public static EventLexicon read(CheckedFile file) {
    byte[] body = new byte[(int) (file.end() - file.start())];
    file.slice(file.start(), body.length).get(body);
    try {
      DataInput in = new ByteArrayDataInput(body);
      String credit = in.readString();
      LexicalEntry[] entries = new LexicalEntry[in.readVInt()];
      Synset[] synsets = new Synset[in.readVInt()];
      Reader reader = new Reader(in);
      for (int i = 0; i < entries.length; i++) {
        entries[i] = reader.entry(i);
      }
      for (int i = 0; i < synsets.length; i++) {
        synsets[i] = reader.synset(i);
      }
      return new EventLexicon(List.of(entries), List.of(synsets), credit);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + NAME, e);
    }
  }

  private static final class Writer {
    private final List<ByteBuffersDataOutput> columns = new ArrayList<>();
    private BytesRef previous = new BytesRef();
    private int synset;

    Writer() {
      for (int i = 0; i < Column.values().length; i++) {
        columns.add(new ByteBuffersDataOutput());
      }
    }

    @SuppressWarnings("EnumOrdinal")
    private DataOutput to(Column column) {
      return columns.get(column.ordinal());
    }

    void add(int number, LexicalEntry entry) throws IOException {
      BytesRef text = new BytesRef(entry.text());
      int shared = StringHelper.bytesDifference(previous, text);
      to(Column.PREFIXES).writeVInt(shared);
      to(Column.SUFFIXES).writeBytes(text.bytes, shared, text.length - shared);
      to(Column.SUFFIXES).writeVInt(0);
      previous = text;
      to(Column.SIZES).writeVInt(entry.senses().size());
      for (Sense sense : entry.senses()) {
        to(Column.SENSES).writeZInt(sense.synset() - synset);
        to(Column.FREQUENCIES).writeVInt(sense.frequency());
        synset = sense.synset();
      }
      to(Column.FREQUENCIES).writeVInt(entry.otherNouns());
      to(Column.FREQUENCIES).writeVInt(entry.modifiers());
      addList(Column.LINKS, entry.bases(), number);
    }

    void add(int number, Synset synset) throws IOException {
      to(Column.CATEGORIES).writeVInt(synset.category());
      addList(Column.LINKS, synset.hypernyms(), number);
      addList(Column.LINKS, synset.related(), number);
      addList(Column.KEYWORDS, synset.keywords(), 0);
    }

    private void addList(Column column, List<Integer> items, int origin) throws IOException {
      to(Column.SIZES).writeVInt(items.size());
      for (int item : items) {
        if (column == Column.KEYWORDS) {
          to(column).writeShort((short) item);
        } else {
          to(column).writeZInt(item - origin);
        }
      }
    }
  }

  private static final class Reader {
    private final DataInput[] columns = new DataInput[Column.values().length];
    private final StringBuilder text = new StringBuilder();
    private int synset;

    Reader(DataInput in) throws IOException {
      for (int i = 0; i < columns.length; i++) {
        byte[] packed = new byte[in.readVInt()];
        in.readBytes(packed, 0, packed.length);
        try (var inflater = new InflaterInputStream(new ByteArrayInputStream(packed))) {
          columns[i] = new ByteArrayDataInput(inflater.readAllBytes());
        }
      }
    }

    @SuppressWarnings("EnumOrdinal")
    private DataInput from(Column column) {
      return columns[column.ordinal()];
    }

    LexicalEntry entry(int number) throws IOException {
      text.setLength(from(Column.PREFIXES).readVInt());
      for (byte letter; (letter = from(Column.SUFFIXES).readByte()) != 0; ) {
        text.append((char) letter);
      }
      DataInput frequencies = from(Column.FREQUENCIES);
      Sense[] senses = new Sense[from(Column.SIZES).readVInt()];
      for (int i = 0; i < senses.length; i++) {
        synset += from(Column.SENSES).readZInt();
        senses[i] = new Sense(synset, frequencies.readVInt());
      }
      return new LexicalEntry(
          text.toString(),
          List.of(senses),
          frequencies.readVInt(),
          frequencies.readVInt(),
          list(Column.LINKS, number));
    }

    Synset synset(int number) throws IOException {
      return new Synset(
          from(Column.CATEGORIES).readVInt(),
          list(Column.LINKS, number),
          list(Column.LINKS, number),
          list(Column.KEYWORDS, 0));
    }

    private List<Integer> list(Column column, int origin) throws IOException {
      Integer[] items = new Integer[from(Column.SIZES).readVInt()];
      for (int i = 0; i < items.length; i++) {
        items[i] =
            column == Column.KEYWORDS
                ? Short.toUnsignedInt(from(column).readShort())
                : origin + from(column).readZInt();
      }
      return List.of(items);
    }
  }
}
