package org.dataless.builder.concept;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.analysis.tokenattributes.TermFrequencyAttribute;
import org.apache.lucene.util.BytesRef;
import org.dataless.index.analysis.Words;
import org.dataless.index.language.Language;

/**
 * Counts one document's terms, and hands Lucene each of them once. It remembers the term of each
 * word that it has met, because stemming is slow. One thread uses it, for many documents.
 */
final class TermCounts extends TokenStream {
  private static final int REMEMBERED_WORDS = 300_000;
  private static final int STOP_WORD = -1;
  private static final int UNSEEN = -2;

  private final BytesTermAttribute text = addAttribute(BytesTermAttribute.class);
  private final TermFrequencyAttribute frequency = addAttribute(TermFrequencyAttribute.class);
  private final Language language;
  private final LongIntHashMap wordTerms = new LongIntHashMap();
  private final ObjectIntHashMap<String> termIds = new ObjectIntHashMap<>();
  private final List<BytesRef> terms = new ArrayList<>();
  private final IntArrayList counts = new IntArrayList();
  private final IntArrayList present = new IntArrayList();

  TermCounts(Language language) {
    this.language = language;
  }

  /** Counts each of a text's terms {@code times} times. */
  void add(String words, int times) {
    if (present.isEmpty() && wordTerms.size() > REMEMBERED_WORDS) {
      wordTerms.clear();
      termIds.clear();
      terms.clear();
      counts.clear();
    }
    for (Words cursor = new Words(words, language.orthography()); times > 0 && cursor.next(); ) {
      int term = wordTerms.getOrDefault(cursor.hash(), UNSEEN);
      if (term == UNSEEN) {
        term = learn(cursor.word());
        wordTerms.put(cursor.hash(), term);
      }
      if (term != STOP_WORD) {
        if (counts.buffer[term] == 0) {
          present.add(term);
        }
        counts.buffer[term] += times;
      }
    }
  }

  private int learn(String word) {
    String term = language.term(word);
    if (term == null) {
      return STOP_WORD;
    }
    if (termIds.putIfAbsent(term, terms.size())) {
      terms.add(new BytesRef(term));
      counts.add(0);
    }
    return termIds.get(term);
  }

  /** Hands on one term and forgets its count, so that a drained stream is ready for reuse. */
  @Override
  public boolean incrementToken() {
    if (present.isEmpty()) {
      return false;
    }
    clearAttributes();
    int term = present.removeLast();
    text.setBytesRef(terms.get(term));
    frequency.setTermFrequency(counts.set(term, 0));
    return true;
  }
}
