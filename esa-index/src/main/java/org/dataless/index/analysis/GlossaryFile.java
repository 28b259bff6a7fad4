package org.dataless.index.analysis;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.store.IndexOutput;
import org.dataless.index.store.CheckedFile;
import org.dataless.index.store.ExtraFiles;
import org.dataless.index.store.StringTable;

/**
 * {@code glossary.bin}, which a model has if it was built with a glossary. Concepts alone would
 * leave its terms without word vectors, so it is also read as a glossary given at run time is.
 *
 * <p>Layout: a {@link StringTable} of each term followed by the beginning of its definition.
 */
public final class GlossaryFile {
  public static final String KIND = "glossary";

  /** How much of a definition is kept, in characters. */
  private static final int DEFINITION_LENGTH = 400;

  /** More entries than this make an encyclopedia, whose ordinary words need no defining. */
  private static final int MOST_REDEFINED = 2000;

  private GlossaryFile() {}

  /** Writes terms and their definitions into a model's folder, unless there are none. */
  public static void write(Path folder, Map<String, String> definitions) throws IOException {
    List<String> strings = new ArrayList<>();
    new TreeMap<>(definitions)
        .forEach(
            (term, definition) -> {
              int cut = definition.lastIndexOf(' ', DEFINITION_LENGTH);
              int end = cut > 0 ? cut : DEFINITION_LENGTH;
              strings.add(term);
              strings.add(
                  definition.length() > DEFINITION_LENGTH
                      ? definition.substring(0, end)
                      : definition);
            });
    if (!strings.isEmpty()) {
      try (IndexOutput out = CheckedFile.create(folder, KIND)) {
        StringTable.write(out, strings);
        CheckedFile.finish(out);
      }
    }
  }

  static Map<String, String> read(ExtraFiles extras, Lexicon lexicon) {
    Map<String, String> definitions = new TreeMap<>();
    CheckedFile file = extras.open(CheckedFile.fileName(KIND), KIND);
    if (file != null) {
      StringTable strings = new StringTable(file);
      for (int i = 0; i < strings.size(); i += 2) {
        String term = strings.get(i);
        if (strings.size() <= 2 * MOST_REDEFINED
            || Words.split(term).stream().anyMatch(word -> lexicon.row(Words.hash(word)) < 0)) {
          definitions.put(term, strings.get(i + 1));
        }
      }
    }
    return definitions;
  }
}
