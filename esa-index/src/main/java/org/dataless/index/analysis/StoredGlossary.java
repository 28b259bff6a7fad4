package org.dataless.index.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataOutput;
import org.dataless.index.store.CheckedFile;
import org.dataless.index.store.StringLists;
import org.dataless.index.store.StringTable;

/**
 * The glossary that a model was built with. Concepts alone would leave its terms without word
 * vectors, so it is also read as a glossary given at run time is.
 *
 * <p>Layout, before the titles in {@code concepts.bin}: nothing if there is no glossary, or else
 * one {@link StringLists list} of each term followed by the beginning of its definition.
 */
public final class StoredGlossary {
  /** How much of a definition is kept, in characters. */
  private static final int DEFINITION_LENGTH = 400;

  /** More entries than this make an encyclopedia, whose ordinary words need no defining. */
  private static final int MOST_REDEFINED = 2000;

  private StoredGlossary() {}

  /** Returns as much of a definition as is kept. */
  public static String beginning(String definition) {
    if (definition.length() <= DEFINITION_LENGTH) {
      return definition;
    }
    int space = definition.lastIndexOf(' ', DEFINITION_LENGTH);
    return definition.substring(0, space > 0 ? space : DEFINITION_LENGTH);
  }

  /** Writes terms, each with the {@link #beginning} of its definition. */
  public static void write(DataOutput out, Map<String, String> definitions) throws IOException {
    List<String> strings = new ArrayList<>();
    new TreeMap<>(definitions).forEach((term, text) -> strings.addAll(List.of(term, text)));
    if (!strings.isEmpty()) {
      StringLists.write(out, strings);
    }
  }

  /** Returns the terms to define, from {@code concepts.bin}. */
  static Map<String, String> read(CheckedFile concepts, Lexicon lexicon) {
    byte[] bytes = new byte[Math.toIntExact(new StringTable(concepts).start() - concepts.start())];
    concepts.slice(concepts.start(), bytes.length).get(bytes);
    Map<String, String> definitions = new TreeMap<>();
    try {
      List<String> strings =
          bytes.length == 0 ? List.of() : StringLists.read(new ByteArrayDataInput(bytes));
      for (int i = 0; i < strings.size(); i += 2) {
        String term = strings.get(i);
        if (strings.size() <= 2 * MOST_REDEFINED
            || Words.split(term).stream().anyMatch(word -> lexicon.row(Words.hash(word)) < 0)) {
          definitions.put(term, strings.get(i + 1));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return definitions;
  }
}
