package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.dataless.classifier.events.Lexeme.Form;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.analysis.Words;
import org.dataless.index.events.EventLexicon;
import org.dataless.index.events.Inflections;
import org.dataless.index.events.LexicalEntry;
import org.dataless.index.events.LexicalEntry.Sense;
import org.dataless.index.events.Synset;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/** Looks words up in a model's event lexicon and word table. Thread-safe. */
final class Lexemes {
  /** The weight of a definition in a meaning's vector, where its synonyms have 1. */
  private static final float DEFINITION_WEIGHT = 1;

  /** The weight of the hypernym there. */
  private static final float HYPERNYM_WEIGHT = 0.5f;

  private static final int BYTES_PER_LEXEME = 500;
  private static final int COMMON_WORDS = 2000;

  /** The share of its uses from which a word counts as an adjective, or as a noun. */
  private static final float MOSTLY = 0.7f;

  /** A verb and a preposition are one phrase from this frequency: "lead to", not "write on". */
  private static final int FIXED_PHRASE = 20;

  private static final Set<String> PARTICLES = Set.of("over", "through");

  final EventLexicon lexicon;
  final ModelFiles model;
  private final boolean english;
  private final float typicalLength;
  private final RecentValues<Lexeme> recent = new RecentValues<>(BYTES_PER_LEXEME);

  /** A meaning is shared by its words and all their forms. Nobody changes these arrays. */
  private final RecentValues<float[]> recentSenses;

  Lexemes(ModelFiles model) {
    this.model = model;
    recentSenses = new RecentValues<>((long) Float.BYTES * Math.max(1, model.words().dimension()));
    typicalLength = typicalLength();
    english = model.entry("language").equals("en");
    lexicon = EventLexicon.of(model.extras(), model.entry("language"));
  }

  /** Returns the mean length of the common words' vectors, which differs from model to model. */
  private float typicalLength() {
    double mean =
        IntStream.range(0, Math.min(COMMON_WORDS, model.words().size()))
            .mapToDouble(row -> Vectors.norm(sum(List.of(row))))
            .average()
            .orElse(0);
    return mean > 0 ? (float) mean : 1;
  }

  int dimension() {
    return model.words().dimension();
  }

  /** Returns a token's lexeme. It is that of the word which the analysis took the token for. */
  Lexeme of(Tokens text, int token) {
    int row = text.row(token);
    long key = row >= 0 ? row : Words.hash(text.word(token)) ^ text.hash(token) * 31;
    Lexeme lexeme = recent.get(key);
    if (lexeme != null) {
      return lexeme;
    }
    return recent.put(
        key,
        row >= 0
            ? word(key, model.words().word(row), 0, List.of(row))
            : word(key, text.word(token), text.hash(token), List.of()));
  }

  /** Returns the fixed phrase that two neighbours make, or null. */
  @Nullable Lexeme phrase(Lexeme first, Lexeme second) {
    for (int i = 0; !first.phrases().isEmpty() && i < second.bases().size(); i++) {
      LexicalEntry entry = first.phrases().get(second.bases().get(i));
      if (entry != null) {
        long key = Words.hash(first.text() + ' ' + second.text());
        Lexeme phrase = recent.get(key);
        phrase = phrase != null ? phrase : recent.put(key, phrase(key, first, second, entry));
        boolean fixed =
            second.wordClass().isContent()
                || PARTICLES.contains(second.text())
                || phrase.frequencies().verb() >= FIXED_PHRASE;
        return fixed && phrase.frequencies().total() > 0 ? phrase : null;
      }
    }
    return null;
  }

  private Lexeme phrase(long key, Lexeme first, Lexeme second, LexicalEntry entry) {
    List<Integer> rows = new ArrayList<>(first.rows());
    rows.addAll(second.rows());
    // A verb inflects its first word, and a noun its last.
    boolean noun = entry.text().startsWith(first.text() + ' ');
    boolean verb = entry.text().endsWith(' ' + second.text());
    List<Sense> nouns = noun ? senses(entry, false) : List.of();
    List<Sense> verbs = verb ? senses(entry, true) : List.of();
    int otherNouns = noun ? entry.otherNouns() : 0;
    PartsOfSpeech frequencies =
        new PartsOfSpeech(
            total(nouns) + otherNouns, total(verbs), noun && verb ? entry.modifiers() : 0);
    return new Lexeme(
        key,
        first.text() + ' ' + second.text(),
        rows.isEmpty() ? Words.hash(entry.text()) : 0,
        rows,
        Vectors.norm(sum(rows)) / typicalLength,
        classOf(frequencies),
        first.form(),
        Factuality.NEUTRAL,
        nouns,
        verbs,
        otherNouns,
        frequencies,
        Map.of(),
        List.of());
  }

  private Lexeme word(long key, String text, long stem, List<Integer> rows) {
    LexicalEntry own = lexicon.find(text);
    List<Sense> nouns = new ArrayList<>();
    int otherNouns = 0;
    for (LexicalEntry entry : withBase(own, Inflections.nounBases(text), false)) {
      nouns.addAll(senses(entry, false));
      otherNouns += entry.otherNouns();
    }
    List<LexicalEntry> verbEntries = withBase(own, Inflections.verbBases(text), true);
    if (own != null) {
      own.bases().stream()
          .map(lexicon.entries()::get)
          .filter(base -> !verbEntries.contains(base))
          .forEach(verbEntries::add);
    }
    List<Sense> verbs = new ArrayList<>();
    Map<String, LexicalEntry> phrases = new HashMap<>();
    addPhrases(text, phrases);
    for (LexicalEntry entry : verbEntries) {
      verbs.addAll(senses(entry, true));
      addPhrases(entry.text(), phrases);
    }
    Form form = formOf(text, own);
    PartsOfSpeech frequencies =
        new PartsOfSpeech(
            total(nouns) + otherNouns, total(verbs), own == null ? 0 : own.modifiers());
    if (frequencies.total() == 0) {
      // The lexicon has nearly every verb, so an unknown word is a noun unless its ending tells.
      boolean verb = lexicon.entries().isEmpty() || form == Form.PAST || form == Form.GERUND;
      frequencies = verb ? new PartsOfSpeech(0, 1, 0) : new PartsOfSpeech(1, 0, 0);
    }
    List<String> bases = new ArrayList<>(List.of(text));
    bases.addAll(Inflections.nounBases(text));
    return new Lexeme(
        key,
        text,
        stem,
        rows,
        rows.isEmpty() ? 0 : Vectors.norm(sum(rows)) / typicalLength,
        english ? WordClass.of(text, classOf(frequencies)) : WordClass.OTHER_CONTENT_WORD,
        form,
        english ? Factuality.of(text) : Factuality.NEUTRAL,
        List.copyOf(nouns),
        List.copyOf(verbs),
        otherNouns,
        frequencies,
        Map.copyOf(phrases),
        List.copyOf(bases));
  }

  /** Returns a word's own entry, and that of the first base which is a verb, or a noun. */
  private List<LexicalEntry> withBase(
      @Nullable LexicalEntry own, List<String> bases, boolean verb) {
    List<LexicalEntry> entries = new ArrayList<>();
    if (own != null) {
      entries.add(own);
    }
    for (String base : bases) {
      LexicalEntry entry = lexicon.find(base);
      if (entry != null && (!senses(entry, verb).isEmpty() || (!verb && entry.otherNouns() > 0))) {
        entries.add(entry);
        break;
      }
    }
    return entries;
  }

  private void addPhrases(String first, Map<String, LexicalEntry> phrases) {
    for (LexicalEntry entry : lexicon.phrasesAfter(first)) {
      phrases.putIfAbsent(entry.text().substring(first.length() + 1), entry);
    }
  }

  private List<Sense> senses(LexicalEntry entry, boolean verb) {
    List<Sense> senses = new ArrayList<>();
    for (Sense sense : entry.senses()) {
      if (synset(sense.synset()).isVerb() == verb) {
        senses.add(sense);
      }
    }
    return senses;
  }

  private static int total(List<Sense> senses) {
    int total = 0;
    for (Sense sense : senses) {
      total += sense.frequency();
    }
    return total;
  }

  private Form formOf(String text, @Nullable LexicalEntry own) {
    boolean irregular = own != null && !own.bases().isEmpty();
    if (own != null && !irregular && !senses(own, true).isEmpty()) {
      return Form.PLAIN;
    } else if (text.endsWith("ing")) {
      return Form.GERUND;
    } else if (text.endsWith("s")) {
      return Form.THIRD_PERSON;
    }
    return irregular || text.endsWith("ed") ? Form.PAST : Form.PLAIN;
  }

  private static WordClass classOf(PartsOfSpeech frequencies) {
    float most = MOSTLY * frequencies.total();
    if (frequencies.modifier() > most) {
      return WordClass.ADJECTIVE;
    }
    return frequencies.noun() > most ? WordClass.NOUN : WordClass.OTHER_CONTENT_WORD;
  }

  Synset synset(int number) {
    return lexicon.synsets().get(number);
  }

  /** Returns a lexeme's vector at length 1, or zeros. */
  float[] unit(Lexeme lexeme) {
    return unit(sum(lexeme.rows()));
  }

  private static float[] unit(float[] vector) {
    Vectors.normalize(vector);
    return vector;
  }

  private float[] sum(List<Integer> rows) {
    float[] sum = new float[dimension()];
    for (int row : rows) {
      model.words().rows().addTo(sum, row, model.words().weight(row));
    }
    return sum;
  }

  /** Returns a meaning's vector at length 1: its synonyms', its definition's and its hypernym's. */
  float[] senseVector(int number) {
    float[] vector = recentSenses.get(number);
    return vector != null ? vector : recentSenses.put(number, sumOfSense(number));
  }

  private float[] sumOfSense(int number) {
    Synset synset = synset(number);
    float[] vector = vectorOf(lexicon.synonyms(number));
    List<String> keywords = new ArrayList<>();
    synset.keywords().forEach(entry -> keywords.add(lexicon.entries().get(entry).text()));
    Vectors.add(vector, DEFINITION_WEIGHT, vectorOf(keywords));
    if (!synset.hypernyms().isEmpty()) {
      Vectors.add(vector, HYPERNYM_WEIGHT, vectorOf(lexicon.synonyms(synset.hypernyms().get(0))));
    }
    return unit(vector);
  }

  /** Returns the vector of the words for a meaning's kinds, at length 1. */
  float[] kindsVector(int synset) {
    return vectorOf(
        lexicon.hyponyms(synset).stream()
            .flatMap(kind -> lexicon.synonyms(kind).stream())
            .toList());
  }

  private float[] vectorOf(List<String> entries) {
    List<Integer> rows = new ArrayList<>();
    for (String entry : entries) {
      for (Words cursor = new Words(entry); cursor.next(); ) {
        int row = model.lexicon().row(cursor.hash());
        if (row >= 0) {
          rows.add(row);
        }
      }
    }
    return unit(sum(rows));
  }
}
