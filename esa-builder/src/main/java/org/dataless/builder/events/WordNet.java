package org.dataless.builder.events;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.dataless.index.BadInputException;

/** WordNet's database files, as its manual pages wndb(5) and cntlist(5) describe them. */
public final class WordNet {
  /** The files' suffixes. A synset's key is its part of speech's letter and its offset. */
  private static final List<String> PARTS = List.of("noun", "verb", "adj", "adv");

  private static final String LETTERS = "nvar";

  /** A pointer to another synset, such as "@" for a hypernym. */
  public record Pointer(String symbol, String target) {}

  /** A line of a data file, with its words as it spells them and without its examples. */
  public record SynsetLine(
      int category, List<String> words, List<Pointer> pointers, String definition) {
    /** Returns the synsets to which pointers of some kinds lead. */
    public List<String> targets(String... symbols) {
      List<String> wanted = List.of(symbols);
      return pointers.stream()
          .filter(pointer -> wanted.contains(pointer.symbol()))
          .map(Pointer::target)
          .distinct()
          .toList();
    }
  }

  /** A word's sense: its synset, its rank from 1, and how often it was seen in tagged text. */
  public record SenseLine(String lemma, String synset, int rank, int count) {}

  /** By key, in the files' order. */
  public final Map<String, SynsetLine> synsets = new LinkedHashMap<>();

  /** Every sense of every word. */
  public final List<SenseLine> senses = new ArrayList<>();

  /** The verbs of which a word is an irregular form. */
  final Map<String, List<String>> irregularVerbs = new HashMap<>();

  private final Path folder;
  private final Map<String, Integer> counts = new HashMap<>();

  /** Reads the files in a folder. */
  public WordNet(Path folder) throws IOException {
    this.folder = folder;
    read("cntlist.rev", this::addCount);
    read("verb.exc", this::addIrregular);
    for (int i = 0; i < PARTS.size(); i++) {
      char part = LETTERS.charAt(i);
      read("data." + PARTS.get(i), line -> addSynset(part, line));
      read("index." + PARTS.get(i), line -> addSenses(part, line));
    }
  }

  /** Returns the licence, which heads each data file in numbered lines. */
  String licence() throws IOException {
    return String.join(
        "\n",
        lines("data.verb").stream()
            .takeWhile(line -> line.startsWith(" "))
            .map(line -> line.replaceFirst("^ +\\d+", "").strip())
            .toList());
  }

  private List<String> lines(String name) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(file + ": no such file. Name the folder of WordNet's database.");
    }
    return Files.readAllLines(file, ISO_8859_1);
  }

  private void read(String name, Consumer<String> parser) throws IOException {
    List<String> lines = lines(name);
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!lines.get(i).isBlank() && !lines.get(i).startsWith(" ")) {
          parser.accept(lines.get(i).strip());
        }
      } catch (IndexOutOfBoundsException | NumberFormatException e) {
        throw new BadInputException(
            "%s, line %s: not in WordNet's format".formatted(folder.resolve(name), i + 1), e);
      }
    }
  }

  private void addCount(String line) {
    String[] fields = line.split(" ", -1);
    int mark = fields[0].indexOf('%');
    char part = "nvara".charAt(fields[0].charAt(mark + 1) - '1');
    counts.put(fields[0].substring(0, mark) + ' ' + part + fields[1], Integer.valueOf(fields[2]));
  }

  private void addIrregular(String line) {
    List<String> fields = List.of(line.split(" ", -1));
    irregularVerbs.put(fields.get(0), fields.subList(1, fields.size()));
  }

  private void addSynset(char part, String line) {
    int bar = line.indexOf('|');
    String[] fields = line.substring(0, bar).split(" ", -1);
    List<String> words = new ArrayList<>();
    int at = 4;
    for (int left = Integer.parseInt(fields[3], 16); left > 0; left--, at += 2) {
      words.add(fields[at]);
    }
    List<Pointer> pointers = new ArrayList<>();
    for (int left = Integer.parseInt(fields[at++]); left > 0; left--, at += 4) {
      pointers.add(new Pointer(fields[at], fields[at + 2].replace('s', 'a') + fields[at + 1]));
    }
    String definition = line.substring(bar + 1).split("\"", -1)[0];
    synsets.put(
        part + fields[0], new SynsetLine(Integer.parseInt(fields[1]), words, pointers, definition));
  }

  private void addSenses(char part, String line) {
    String[] fields = line.split(" ", -1);
    int size = Integer.parseInt(fields[2]);
    for (int rank = 1; rank <= size; rank++) {
      String synset = part + fields[fields.length - size + rank - 1];
      int count = counts.getOrDefault(fields[0] + ' ' + part + rank, 0);
      senses.add(new SenseLine(fields[0], synset, rank, count));
    }
  }
}
