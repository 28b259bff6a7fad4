package org.dataless.builder.train;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.dataless.builder.corpus.ArticleIndex;
import org.dataless.builder.run.Progress;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.Workers;
import org.dataless.index.language.Language;
import org.dataless.index.language.Orthography;

/** A corpus's commonest words, commonest first. A word's id is its rank. */
final class Vocabulary {
  /** Past this many distinct words the rarest are forgotten, as word2vec does. */
  private static final int COUNTED_WORDS = 3_000_000;

  private final List<Word> words = new ArrayList<>();
  private final LongIntHashMap ids = new LongIntHashMap();

  private record Word(String text, long count) {}

  /** One batch's distinct words, and their counts by hash. */
  private record Tally(List<String> words, LongIntHashMap counts, long total) {}

  Vocabulary(ArticleIndex corpus, int minCount, int maxWords, int threads, Progress progress)
      throws IOException {
    progress.start("Counting words", corpus.summary().words());
    LongLongHashMap counts = new LongLongHashMap();
    LongObjectHashMap<String> spellings = new LongObjectHashMap<>();
    int room = Math.max(COUNTED_WORDS, 2 * maxWords);
    Workers.mapInOrder(
        corpus.batches(),
        threads,
        batch -> tally(corpus, batch),
        tally -> {
          for (String word : tally.words()) {
            long hash = Words.hash(word);
            int more = tally.counts().get(hash);
            long count = counts.addTo(hash, more);
            if (count >= minCount && count - more < minCount) {
              spellings.put(hash, word);
            }
          }
          if (counts.size() > room) {
            forgetRarest(counts, spellings, room * 2 / 3);
          }
          progress.advance(tally.total());
        });
    List<Word> all = new ArrayList<>();
    for (var spelling : spellings) {
      all.add(new Word(spelling.value, counts.get(spelling.key)));
    }
    all.sort(Comparator.comparingLong(Word::count).reversed().thenComparing(Word::text));
    for (Word word : all.subList(0, Math.min(maxWords, all.size()))) {
      ids.put(Words.hash(word.text()), words.size());
      words.add(word);
    }
  }

  private static Tally tally(ArticleIndex corpus, long[] batch) {
    List<String> words = new ArrayList<>();
    LongIntHashMap counts = new LongIntHashMap(1 << 14);
    long total = 0;
    Orthography orthography = Language.of(corpus.summary().language()).orthography();
    for (long position : batch) {
      for (Words cursor = new Words(corpus.text(position), orthography); cursor.next(); total++) {
        if (counts.addTo(cursor.hash(), 1) == 1) {
          words.add(cursor.word());
        }
      }
    }
    return new Tally(words, counts, total);
  }

  private static void forgetRarest(
      LongLongHashMap counts, LongObjectHashMap<String> spellings, int keep) {
    for (long floor = 1; counts.size() > keep; floor++) {
      long rare = floor;
      counts.removeAll((long hash, long count) -> count <= rare);
    }
    spellings.removeAll((long hash) -> !counts.containsKey(hash));
  }

  int size() {
    return words.size();
  }

  String word(int id) {
    return words.get(id).text();
  }

  long count(int id) {
    return words.get(id).count();
  }

  /** Returns the id of the word with this hash, or -1. */
  int id(long hash) {
    return ids.getOrDefault(hash, -1);
  }
}
