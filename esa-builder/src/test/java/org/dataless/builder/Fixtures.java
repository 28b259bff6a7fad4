package org.dataless.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.io.IOUtils;
import org.dataless.builder.run.Progress;
import org.dataless.index.model.ModelFiles;

/** Small sources for tests, and plain views of the models that they give. */
public final class Fixtures {
  private Fixtures() {}

  /** Keeps a build's notes and the names of its steps. */
  public static final class Log implements Progress {
    public final List<String> notes = Collections.synchronizedList(new ArrayList<>());
    public final List<String> steps = Collections.synchronizedList(new ArrayList<>());

    @Override
    public void start(String step, long total) {
      steps.add(step);
    }

    @Override
    public void note(String message) {
      notes.add(message);
    }
  }

  /** Returns an export of schema 0.11. */
  public static String export(String language, String... pages) {
    return """
        <mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="%s">
        <siteinfo><base>https://%s.wikipedia.org/wiki/Start</base><namespaces>
        <namespace key="0"/><namespace key="6">Fails</namespace></namespaces></siteinfo>
        %s</mediawiki>
        """
        .formatted(language, language, String.join("", pages));
  }

  /** Returns an article, with the attribute order of today's dumps. */
  public static String page(String title, String wikitext) {
    return """
        <page><title>%s</title><ns>0</ns><id>1</id><revision><model>wikitext</model>
        <text bytes="%s" xml:space="preserve">%s</text></revision></page>
        """
        .formatted(escape(title), wikitext.length(), escape(wikitext));
  }

  public static String redirect(String title, String target) {
    return page(title, "#WEITERLEITUNG [[" + target + "]]")
        .replace("<revision>", "<redirect title=\"" + target + "\"/><revision>");
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  /** Returns a line as WikiExtractor writes it. */
  public static String extract(String title, String text) {
    return "{\"id\": \"1\", \"revid\": \"2\", \"url\": \"\", \"title\": \"%s\", \"text\": \"%s\"}\n"
        .formatted(title, text);
  }

  /** Returns so many words, going round the given ones. */
  public static String words(int count, String cycle) {
    String[] words = cycle.split(" ", -1);
    return String.join(
        " ", IntStream.range(0, count).mapToObj(i -> words[i % words.length]).toList());
  }

  /**
   * Returns extracts whose words are "t{topic}w{n}", each article keeping to one of five topics.
   */
  public static String topics(int articles) {
    Random random = new Random(1);
    StringBuilder lines = new StringBuilder();
    for (int article = 0; article < articles; article++) {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < 200; i++) {
        text.append("t" + article % 5 + "w" + random.nextInt(30) + (i % 50 == 49 ? "\\n" : " "));
      }
      lines.append(extract("Article a" + article, text.toString()));
    }
    return lines.toString();
  }

  /** Returns each part as a bzip2 stream of its own, with blocks of 100,000 bytes. */
  public static byte[] bzip2(String... parts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String part : parts) {
      try (OutputStream out = new BZip2CompressorOutputStream(bytes, 1)) {
        out.write(part.getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  /** Returns one of the files of a tiny model that fastText 0.9.2 trained and gensim converted. */
  public static byte[] vectorFile(String name) throws IOException {
    return IOUtils.resourceToByteArray("/vectors/" + name);
  }

  /** Starts a build, with no vectors, of some text saved beside the model. */
  public static ModelBuilder building(Path folder, String name, String source) throws IOException {
    return ModelBuilder.into(folder.resolve("model"))
        .source(Files.writeString(folder.resolve(name), source))
        .vectors(WordVectors.Named.NONE);
  }

  public static List<String> titles(Path model) {
    ModelFiles files = ModelFiles.open(model);
    return IntStream.range(0, files.titles().size()).mapToObj(files.titles()::get).toList();
  }

  /** Returns each term's weights by title. */
  public static Map<String, Map<String, Float>> terms(Path model) {
    ModelFiles files = ModelFiles.open(model);
    Map<String, Map<String, Float>> terms = new LinkedHashMap<>();
    for (int term = 0; term < files.terms().size(); term++) {
      Map<String, Float> weights = new LinkedHashMap<>();
      files.terms().forEach(term, (id, weight) -> weights.put(files.titles().get(id), weight));
      terms.put(files.terms().term(term), weights);
    }
    return terms;
  }

  /** Returns each word's vector, in the table's order. */
  public static Map<String, float[]> vectors(Path model) {
    ModelFiles files = ModelFiles.open(model);
    Map<String, float[]> vectors = new LinkedHashMap<>();
    for (int row = 0; row < files.words().size(); row++) {
      vectors.put(files.words().word(row), files.words().rows().get(row));
    }
    return vectors;
  }
}
