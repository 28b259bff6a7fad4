package org.dataless.index.events;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.dataless.index.events.LexicalEntry.Sense;
import org.dataless.index.store.CheckedFile;
import org.dataless.index.store.ExtraFiles;
import org.jspecify.annotations.Nullable;

/** The meanings of words that can be events, and how those meanings are related. Immutable. */
public final class EventLexicon {
  /** Knows no word. */
  public static final EventLexicon EMPTY = new EventLexicon(List.of(), List.of(), "");

  private static final Map<CheckedFile, EventLexicon> READ =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final List<LexicalEntry> entries;
  private final List<Synset> synsets;
  private final String credit;
  private final String[] texts;

  /** A synset's words, as entries: those of {@code members} from its start to the next one's. */
  private final int[] starts;

  private final int[] members;
  private final float[] breadths;

  /** By synset: its first hyponym and the next that has the same hypernym, or 0 for none. */
  private final int[] firstKinds;

  private final int[] nextKinds;

  /**
   * Makes a lexicon.
   *
   * @param entries at most 65,536, in the order of their texts, which are ASCII
   * @param synsets a synset's first hypernym comes before it
   * @param credit the source's copyright notice and licence
   */
  public EventLexicon(List<LexicalEntry> entries, List<Synset> synsets, String credit) {
    this.entries = entries;
    this.synsets = synsets;
    this.credit = credit;
    texts = new String[entries.size()];
    starts = new int[synsets.size() + 1];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = entries.get(i).text();
      for (Sense sense : entries.get(i).senses()) {
        starts[sense.synset()]++;
      }
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    members = new int[starts[synsets.size()]];
    for (int i = 0; i < texts.length; i++) {
      for (Sense sense : entries.get(i).senses()) {
        members[--starts[sense.synset()]] = i;
      }
    }
    breadths = breadths(synsets);
    firstKinds = new int[synsets.size()];
    nextKinds = new int[synsets.size()];
    for (int i = synsets.size() - 1; i > 0; i--) {
      if (!synsets.get(i).hypernyms().isEmpty()) {
        int hypernym = synsets.get(i).hypernyms().get(0);
        nextKinds[i] = firstKinds[hypernym];
        firstKinds[hypernym] = i;
      }
    }
  }

  private static float[] breadths(List<Synset> synsets) {
    int[] sizes = new int[Synset.CATEGORIES];
    synsets.forEach(synset -> sizes[synset.category()]++);
    float[] shares = new float[synsets.size()];
    for (int i = shares.length - 1; i >= 0; i--) {
      Synset synset = synsets.get(i);
      int parent = synset.hypernyms().isEmpty() ? -1 : synset.hypernyms().get(0);
      if (parent >= 0 && synsets.get(parent).category() == synset.category()) {
        shares[parent] += shares[i] + 1f / sizes[synset.category()];
      }
    }
    return shares;
  }

  /**
   * Returns a model's lexicon. An English model without one takes the starter's, if that is on the
   * class path. Any other has {@link #EMPTY}.
   */
  public static EventLexicon of(ExtraFiles model, String language) {
    CheckedFile file = model.open(EventLexiconFile.NAME, EventLexiconFile.KIND);
    if (file == null && language.equals("en")) {
      file = ExtraFiles.STARTER.open(EventLexiconFile.NAME, EventLexiconFile.KIND);
    }
    return file == null ? EMPTY : READ.computeIfAbsent(file, EventLexiconFile::read);
  }

  /** Returns the entries, in the order of their texts. */
  public List<LexicalEntry> entries() {
    return entries;
  }

  /** Returns the synsets. */
  public List<Synset> synsets() {
    return synsets;
  }

  /** Returns the source's copyright notice and licence. */
  public String credit() {
    return credit;
  }

  /** Returns the entry that is spelt so, or null. */
  public @Nullable LexicalEntry find(String text) {
    int index = Arrays.binarySearch(texts, text);
    return index < 0 ? null : entries.get(index);
  }

  /** Returns the entries of two words that start with this one. */
  public List<LexicalEntry> phrasesAfter(String word) {
    // No entry ends in a space or holds the character after it, so neither search finds one.
    return entries.subList(
        -1 - Arrays.binarySearch(texts, word + ' '), -1 - Arrays.binarySearch(texts, word + '!'));
  }

  /** Returns the words that have a meaning. */
  public List<String> synonyms(int synset) {
    List<String> words = new ArrayList<>();
    for (int i = starts[synset]; i < starts[synset + 1]; i++) {
      words.add(texts[members[i]]);
    }
    return words;
  }

  /** Returns the synsets whose first hypernym is this one. */
  public List<Integer> hyponyms(int synset) {
    List<Integer> kinds = new ArrayList<>();
    for (int kind = firstKinds[synset]; kind != 0; kind = nextKinds[kind]) {
      kinds.add(kind);
    }
    return kinds;
  }

  /** Returns the share of a synset's category that is under it: 0.4 for the verb "travel". */
  public float breadth(int synset) {
    return breadths[synset];
  }
}
