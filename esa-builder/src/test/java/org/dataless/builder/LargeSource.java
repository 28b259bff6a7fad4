package org.dataless.builder;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.WordTable;

/**
 * Writes a made-up MediaWiki export, to measure how a build scales. At scale 1 it has the size of
 * the starter's two Wikipedia folders: 156,000 articles, most of them stubs, and 82 million words.
 *
 * <p>Common words are the starter's, drawn by Zipf's law. Rare ones come from an unbounded tail, so
 * the vocabulary grows with the scale, as the links and redirects do.
 */
public final class LargeSource {
  private static final int ARTICLES = 156_000;
  private static final int TOPIC_WORDS = 60;

  private final SplittableRandom random = new SplittableRandom(1);
  private final String[] words;
  private final String[] zipf = new String[1 << 20];
  private final int articles;

  private LargeSource(WordTable table, int articles) {
    words =
        IntStream.range(0, table.size())
            .mapToObj(table::word)
            .filter(word -> word.indexOf(WordTable.PAIR_JOINT) < 0)
            .toArray(String[]::new);
    Arrays.setAll(zipf, i -> words[rank(words.length)]);
    this.articles = articles;
  }

  /** Takes the scale and the file to write. */
  public static void main(String[] args) throws IOException {
    try (EsaModel starter = EsaModel.starter();
        OutputStream out =
            new BufferedOutputStream(Files.newOutputStream(Path.of(args[1])), 1 << 20)) {
      int articles = (int) (ARTICLES * Double.parseDouble(args[0]));
      LargeSource source = new LargeSource(ModelFiles.of(starter).words(), articles);
      out.write("<mediawiki xml:lang=\"en\">\n".getBytes(StandardCharsets.UTF_8));
      for (int article = 0; article < articles; article++) {
        out.write(source.pages(article).getBytes(StandardCharsets.UTF_8));
      }
      out.write("</mediawiki>\n".getBytes(StandardCharsets.UTF_8));
    }
  }

  private int rank(int count) {
    return (int) Math.pow(count, random.nextDouble()) - 1;
  }

  private String title(int article) {
    SplittableRandom own = new SplittableRandom(article);
    return words[own.nextInt(words.length)] + " " + words[own.nextInt(words.length)];
  }

  /** Returns an article and a redirect to it. */
  private String pages(int article) {
    String[] topic = new String[TOPIC_WORDS];
    Arrays.setAll(topic, i -> words[random.nextInt(words.length)]);
    int length = random.nextInt(100) < 22 ? random.nextInt(600, 3000) : random.nextInt(20, 250);
    String title = title(article);
    StringBuilder text = new StringBuilder("<page><title>" + title + "</title><ns>0</ns>");
    text.append("<revision><text>{{Infobox|name={{PAGENAME}}}}\n'''" + title + "''' ");
    for (int i = 1; i < length; i++) {
      appendWord(text, topic);
      text.append(i % 90 == 0 ? ".&lt;ref&gt;{{cite web|title=A}}&lt;/ref&gt;\n" : " ");
    }
    return text.append("</text></revision></page>\n<page><title>" + title + " (topic)</title>")
        .append("<ns>0</ns><redirect title=\"" + title + "\"/></page>\n")
        .toString();
  }

  private void appendWord(StringBuilder text, String[] topic) {
    int kind = random.nextInt(100);
    if (kind < 2) {
      String target = title(random.nextBoolean() ? rank(articles) : random.nextInt(articles));
      text.append("[[" + target + (kind == 0 ? "]]" : " (topic)|" + topic[0] + "]]"));
    } else if (kind < 5) {
      long rare = (long) (words.length / Math.pow(1 - random.nextDouble(), 1.25));
      text.append('x').append(Long.toString(rare, 36));
    } else {
      text.append(
          kind < 17 ? topic[random.nextInt(TOPIC_WORDS)] : zipf[random.nextInt(zipf.length)]);
    }
  }
}
