package org.dataless.builder.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.dataless.builder.clean.Article;
import org.dataless.builder.clean.Articles;
import org.dataless.builder.clean.Cleaned;
import org.dataless.builder.clean.PageOutcome;
import org.dataless.builder.clean.Titles;
import org.dataless.builder.run.Progress;
import org.dataless.builder.source.Pages;
import org.dataless.builder.source.Source;

/** Reads and cleans the sources into a {@link ArticleIndex}. */
public final class ArticleIndexWriter {
  private static final int LONGEST_ANCHOR = 60;

  private final DataOutputStream texts;
  private final DataOutputStream entries;
  private final DataOutputStream links;
  private final DataOutputStream redirects;
  private final LanguageChoice language;
  private final Map<PageOutcome, Long> pages = new EnumMap<>(PageOutcome.class);
  private long position;
  private long words;
  private long linkCount;
  private final Set<String> editions = new TreeSet<>();
  private boolean otherSources;

  private ArticleIndexWriter(
      DataOutputStream texts,
      DataOutputStream entries,
      DataOutputStream links,
      DataOutputStream redirects,
      LanguageChoice language) {
    this.texts = texts;
    this.entries = entries;
    this.links = links;
    this.redirects = redirects;
    this.language = language;
  }

  /** Writes a corpus into an empty folder. {@code language} is "" unless the user named one. */
  public static ArticleIndex.Summary write(
      Path folder, List<Source> sources, String language, int threads, Progress progress)
      throws IOException {
    try (DataOutputStream texts = create(folder, ArticleIndex.TEXTS);
        DataOutputStream entries = create(folder, ArticleIndex.ENTRIES);
        DataOutputStream links = create(folder, ArticleIndex.LINKS);
        DataOutputStream redirects = create(folder, ArticleIndex.REDIRECTS)) {
      ArticleIndexWriter writer =
          new ArticleIndexWriter(texts, entries, links, redirects, new LanguageChoice(language));
      List<Pages.Checksum> checksums =
          Articles.clean(sources, language, threads, progress, writer::add);
      return new ArticleIndex.Summary(
          writer.language.code(progress),
          writer.pages,
          writer.words,
          writer.linkCount,
          List.copyOf(writer.editions),
          writer.otherSources,
          checksums);
    }
  }

  private static DataOutputStream create(Path folder, String name) throws IOException {
    return new DataOutputStream(
        new BufferedOutputStream(Files.newOutputStream(folder.resolve(name)), 1 << 16));
  }

  private void add(Cleaned page) {
    pages.merge(page.fate(), 1L, Long::sum);
    try {
      if (page.redirect() != null) {
        redirects.writeLong(Titles.key(page.redirect().target()));
        redirects.writeUTF(page.redirect().anchor());
      } else if (page.article() != null) {
        language.see(page.site().language(), page.article().text());
        if (page.site().wikipedia()) {
          editions.add(page.site().edition());
        }
        otherSources |= !page.site().wikipedia();
        add(page.article());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(Article article) throws IOException {
    entries.writeUTF(article.title());
    entries.writeLong(position);
    entries.writeInt(article.words());
    entries.writeInt(article.incomingLinks());
    entries.writeBoolean(article.glossary());
    byte[] text = article.text().getBytes(UTF_8);
    texts.writeInt(text.length);
    texts.write(text);
    position += 4L + text.length;
    words += article.words();
    for (Article.Link link : article.links()) {
      String anchor = link.anchor();
      // An anchor that repeats the title adds nothing, and one with an entity is not yet clean.
      boolean tells =
          anchor.length() <= LONGEST_ANCHOR
              && !anchor.equalsIgnoreCase(link.target())
              && anchor.indexOf(';') < 0;
      links.writeLong(Titles.key(link.target()));
      links.writeUTF(tells ? anchor : "");
      linkCount++;
    }
  }
}
