package org.dataless.builder.concept;

import com.carrotsearch.hppc.BitSet;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.dataless.builder.clean.PageOutcome;
import org.dataless.builder.clean.Titles;
import org.dataless.builder.corpus.ArticleIndex;
import org.dataless.builder.run.Setting;
import org.dataless.builder.run.Settings;
import org.dataless.index.kernel.TopK;
import org.jspecify.annotations.Nullable;

/**
 * Picks the articles that become concepts, after Gabrilovich and Markovitch. It holds a few numbers
 * for each title and redirect, and streams the links from disk.
 */
final class ConceptChoice {
  /** Beyond this many words, length says no more about an article's worth. */
  private static final int AMPLE_WORDS = 3000;

  private final ArticleIndex corpus;
  private final Map<PageOutcome, Long> pages = new EnumMap<>(PageOutcome.class);
  private final List<ChosenArticle> concepts = new ArrayList<>();

  // A topic is a distinct title. The keys of its redirects lead to it too.
  private final LongIntHashMap topics = new LongIntHashMap();
  private final IntArrayList longest = new IntArrayList();
  private final IntArrayList incoming = new IntArrayList();
  private final BitSet glossary = new BitSet();
  private final int fewestWords;

  ConceptChoice(ArticleIndex corpus, Settings settings) throws IOException {
    this.corpus = corpus;
    pages.putAll(corpus.summary().pages());
    pages.remove(PageOutcome.CONCEPT);
    corpus.forEachEntry(this::addTopic);
    count(PageOutcome.DUPLICATE, corpus.summary().articles() - longest.size());
    countLinks();
    fewestWords = fewestWords(settings);
    gather(mostUseful(settings.count(Setting.MAX_CONCEPTS)));
  }

  /** Returns the concepts, in the sources' order. */
  List<ChosenArticle> concepts() {
    return concepts;
  }

  /** Returns the fate of every page. */
  Map<PageOutcome, Long> pages() {
    return pages;
  }

  /** Returns the length below which an article was a stub. */
  int fewestWords() {
    return fewestWords;
  }

  private void count(PageOutcome fate, long more) {
    if (more > 0) {
      pages.merge(fate, more, Long::sum);
    }
  }

  private int topic(long key) {
    return topics.getOrDefault(key, -1);
  }

  private void addTopic(ArticleIndex.Entry entry) {
    long key = Titles.key(entry.title());
    if (topics.putIfAbsent(key, longest.size())) {
      longest.add(0);
      incoming.add(0);
    }
    int topic = topic(key);
    incoming.set(topic, Math.max(incoming.get(topic), entry.incomingLinks()));
    if (entry.glossary()) {
      glossary.set(topic);
    } else {
      longest.set(topic, Math.max(longest.get(topic), entry.words()));
    }
  }

  private void countLinks() throws IOException {
    corpus.forEachRedirect(
        (target, title) -> {
          if (countLink(target)) {
            topics.putIfAbsent(Titles.key(title), topic(target));
          }
        });
    corpus.forEachLink((target, anchor) -> countLink(target));
  }

  private boolean countLink(long target) {
    int topic = topic(target);
    if (topic >= 0 && incoming.get(topic) < Integer.MAX_VALUE) {
      incoming.set(topic, incoming.get(topic) + 1);
    }
    return topic >= 0;
  }

  /**
   * A stub is short for its source, because short articles win under length normalisation. The
   * typical length is that of the article around the median word, which many stubs barely move.
   */
  private int fewestWords(Settings settings) {
    int least = settings.count(Setting.MIN_WORDS);
    if (settings.isChosen(Setting.MIN_WORDS) && !settings.isChosen(Setting.STUB_SHARE)) {
      return least;
    }
    int[] lengths = longest.toArray();
    Arrays.sort(lengths);
    long half = Arrays.stream(lengths).asLongStream().sum() / 2;
    int typical = 0;
    for (int i = 0; half > 0; half -= lengths[i++]) {
      typical = Math.min(AMPLE_WORDS, lengths[i]);
    }
    return Math.max(least, (int) (settings.get(Setting.STUB_SHARE) * typical));
  }

  private int[] mostUseful(int limit) {
    TopK ranked = new TopK();
    for (int topic = 0; topic < longest.size(); topic++) {
      if (glossary.get(topic)) {
        ranked.add(topic, Float.MAX_VALUE);
      } else if (longest.get(topic) >= fewestWords) {
        ranked.add(topic, (1f + incoming.get(topic)) * Math.min(AMPLE_WORDS, longest.get(topic)));
      }
    }
    count(PageOutcome.STUB, longest.size() - ranked.size());
    count(PageOutcome.SURPLUS, ranked.size() - limit);
    count(PageOutcome.CONCEPT, ranked.keep(limit).size());
    int[] chosen = ranked.ids();
    Arrays.sort(chosen);
    return chosen;
  }

  private void gather(int[] chosen) throws IOException {
    @Nullable ChosenArticle[] byTopic = new ChosenArticle[longest.size()];
    for (int topic : chosen) {
      ChosenArticle concept = new ChosenArticle();
      byTopic[topic] = concept;
      concepts.add(concept);
    }
    BitSet hasArticle = new BitSet();
    corpus.forEachEntry(
        entry -> {
          int topic = topic(Titles.key(entry.title()));
          ChosenArticle concept = byTopic[topic];
          if (concept != null
              && (entry.glossary()
                  || (entry.words() == longest.get(topic) && !hasArticle.get(topic)))) {
            concept.entries.add(entry);
            if (!entry.glossary()) {
              hasArticle.set(topic);
            }
          }
        });
    corpus.forEachRedirect(naming(byTopic, ChosenArticle::addRedirect));
    corpus.forEachLink(naming(byTopic, ChosenArticle::addAnchor));
  }

  private ArticleIndex.LinkVisitor naming(
      @Nullable ChosenArticle[] byTopic, BiConsumer<ChosenArticle, String> add) {
    return (target, name) -> {
      int topic = name.isEmpty() ? -1 : topic(target);
      ChosenArticle concept = topic < 0 ? null : byTopic[topic];
      if (concept != null) {
        add.accept(concept, name);
      }
    };
  }
}
