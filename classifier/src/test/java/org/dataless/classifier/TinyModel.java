package org.dataless.classifier;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dataless.index.EsaModel;
import org.dataless.index.language.Language;
import org.dataless.index.model.ModelWriter;
import org.dataless.index.store.Subwords;
import org.dataless.index.store.TermIndex;
import org.dataless.index.store.WordTable;

/** Writes small models whose every number a test knows. */
final class TinyModel {
  private TinyModel() {}

  /** Each term has an idf of 1 and a weight, or 0, for every concept. Words are not weighted. */
  static EsaModel of(
      Path folder, List<String> titles, Map<String, float[]> terms, Map<String, float[]> words)
      throws IOException {
    ModelWriter.writeConcepts(folder, titles);
    try (TermIndex.Writer writer = new TermIndex.Writer(folder)) {
      for (Map.Entry<String, float[]> term : new TreeMap<>(terms).entrySet()) {
        float[] all = term.getValue();
        int[] ids = IntStream.range(0, all.length).filter(id -> all[id] > 0).toArray();
        float[] weights = new float[ids.length];
        for (int i = 0; i < ids.length; i++) {
          weights[i] = all[ids[i]];
        }
        writer.add(term.getKey(), 1, ids, weights, ids.length);
      }
    }
    int dimension = words.values().stream().mapToInt(vector -> vector.length).findAny().orElse(0);
    try (WordTable.Writer writer = new WordTable.Writer(folder, dimension, true, Subwords.NONE)) {
      for (Map.Entry<String, float[]> word : new TreeMap<>(words).entrySet()) {
        writer.add(word.getKey(), word.getValue());
      }
    }
    ModelWriter.finish(folder, Language.of("xx"), 0.85f, Map.of(), 1);
    return EsaModel.open(folder);
  }
}
