package org.dataless.index.language.pack;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.language.pack.PackFile.Sense;
import org.jspecify.annotations.Nullable;

/** Finds a word's senses in a pack, or guesses them if the pack does not list it. Thread-safe. */
final class PackDictionary {
  /** The languages that write a compound as one word. */
  private static final Set<String> COMPOUNDING =
      Set.of("af", "da", "de", "et", "fi", "hu", "is", "nl", "no", "sv");

  /** The letters that may stand between the parts of a compound. */
  private static final List<String> JOINTS = List.of("", "s", "n", "e", "en", "es", "er");

  private static final int SHORTEST_PART = 3;
  private static final int MOST_PARTS = 4;
  private static final int SHORTEST_STEM = 4;
  private static final int SHORTEST_COGNATE = 5;

  /** A guess is less sure than an entry, and so counts less. */
  private static final float GUESS_WEIGHT = 0.8f;

  private final PackFile file;
  private final boolean compounding;
  private final LongIntHashMap places;
  private final Lazy<Cognates> cognates = new Lazy<>(this::loadCognates);

  /** The pack's English words, in the order of their skeletons. */
  private record Cognates(Map<String, String> english, List<String> skeletons) {}

  /** Some keys that make up a word, and the sum of their rarities. */
  private record Split(List<Integer> keys, int rarity) {}

  PackDictionary(PackFile file) {
    this.file = file;
    compounding = COMPOUNDING.contains(file.language());
    List<String> keys = file.keys();
    places = new LongIntHashMap(keys.size() * 5 / 4);
    for (int key = 0; key < keys.size(); key++) {
      String word = keys.get(key);
      places.put(Words.hash(word), key);
      if (Spellings.hasAccent(word)) {
        places.putIfAbsent(Words.hash(Spellings.unaccented(word)), key);
        if (file.language().equals("de")) {
          String spelt = word.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue");
          places.putIfAbsent(Words.hash(spelt), key);
        }
      }
    }
  }

  /** Returns the senses of a word that is listed, with or without its accents; or null. */
  @Nullable List<Sense> listed(String word) {
    int key = place(word);
    return key < 0 ? null : file.senses(key);
  }

  private int place(String word) {
    return places.getOrDefault(Words.hash(word), -1);
  }

  /** Reads a word as a form of a listed one, as a compound, or as a cognate; or returns none. */
  List<Sense> guess(String word) {
    List<Sense> senses = new ArrayList<>();
    int relative = SortedWords.closest(file.keys(), word, SHORTEST_STEM);
    Split split = relative < 0 && compounding ? split(word, MOST_PARTS) : null;
    if (relative >= 0) {
      senses.addAll(file.senses(relative));
    } else if (split != null) {
      split.keys().forEach(key -> senses.addAll(file.senses(key)));
    } else if (word.length() >= SHORTEST_COGNATE) {
      List<String> skeletons = cognates.get().skeletons();
      int cognate = SortedWords.closest(skeletons, Spellings.skeleton(word), SHORTEST_COGNATE);
      if (cognate >= 0) {
        String english = cognates.get().english().get(skeletons.get(cognate));
        senses.add(new Sense(Objects.requireNonNull(english), 1));
      }
    }
    senses.replaceAll(sense -> new Sense(sense.english(), GUESS_WEIGHT * sense.weight()));
    return senses;
  }

  /** Returns the likeliest way to read a word as at most some listed ones, or null. */
  private @Nullable Split split(String word, int parts) {
    int whole = place(word);
    whole = whole < 0 ? SortedWords.closest(file.keys(), word, SHORTEST_STEM + 1) : whole;
    Split best = whole < 0 ? null : new Split(List.of(whole), file.rarity(whole));
    for (int end = SHORTEST_PART; parts > 1 && end < word.length() - SHORTEST_PART; end++) {
      int first = place(word.substring(0, end));
      // "Schulbus" has lost the last letter of "Schule".
      first = first < 0 ? place(word.substring(0, end) + "e") : first;
      for (String joint : first < 0 ? List.<String>of() : JOINTS) {
        int next = end + joint.length();
        boolean fits = word.startsWith(joint, end) && word.length() - next >= SHORTEST_PART;
        Split rest = fits ? split(word.substring(next), parts - 1) : null;
        // Short words turn up inside others by chance.
        int rarity = file.rarity(Math.max(0, first)) + joint.length() + (end < 4 ? 4 : 0);
        if (rest != null && (best == null || rarity + rest.rarity() < best.rarity())) {
          List<Integer> keys = new ArrayList<>(List.of(first));
          keys.addAll(rest.keys());
          best = new Split(keys, rarity + rest.rarity());
        }
      }
    }
    return best;
  }

  private Cognates loadCognates() {
    Map<String, String> english = new TreeMap<>();
    file.english().forEach(word -> english.putIfAbsent(Spellings.skeleton(word), word));
    return new Cognates(english, List.copyOf(english.keySet()));
  }
}
