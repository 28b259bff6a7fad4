package org.dataless.builder.clean;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dataless.builder.source.Page;
import org.dataless.index.analysis.Words;
import org.jspecify.annotations.Nullable;

/**
 * What cleaning made of a page.
 *
 * @param fate why it was dropped, or {@link PageOutcome#CONCEPT} if it is still in the running
 * @param article the article, if it is still in the running
 * @param redirect where a redirect leads, with its own title as the anchor
 */
public record Cleaned(
    Page.Site site, PageOutcome fate, @Nullable Article article, Article.@Nullable Link redirect) {

  private static final Pattern REDIRECT =
      Pattern.compile("(?i)\\s*+#REDIRECT\\s*+:?\\s*+\\[\\[([^\\]|]{0,255})");
  private static final Pattern REFERS =
      Pattern.compile(
          "\\b(may|can|might|could) (also )?(refer to|mean|stand for)( the following)?:");
  private static final Pattern HTML_TAG = Pattern.compile("</?[a-z][a-z0-9]*+(\\s[^<>]*+)?/?>");
  private static final int LEAD = 200;

  /** Cleans a page. {@code language} overrides its site's, unless it is empty. */
  static Cleaned of(Page page, String language) {
    String title = page.title().replaceAll("[\\s\\p{Z}\\p{Cc}]+", " ").strip();
    String code = language.isEmpty() ? page.site().language() : language;
    Matcher typed = REDIRECT.matcher(page.text());
    String redirect =
        page.redirect() == null && page.kind() == Page.Kind.WIKITEXT && typed.lookingAt()
            ? typed.group(1)
            : page.redirect();
    if (page.kind() == Page.Kind.OTHER_NAMESPACE) {
      return dropped(page, PageOutcome.OTHER_NAMESPACE);
    } else if (redirect != null) {
      String target = redirect.split("#", 2)[0];
      return new Cleaned(page.site(), PageOutcome.REDIRECT, null, new Article.Link(target, title));
    } else if (page.kind() == Page.Kind.DISAMBIGUATION) {
      return dropped(page, PageOutcome.DISAMBIGUATION);
    } else if (page.kind() == Page.Kind.GLOSSARY) {
      return kept(
          page, title, unescape(HTML_TAG.matcher(page.text()).replaceAll(" ")).strip(), List.of());
    }
    PageOutcome fate = Titles.fate(title, code);
    if (fate != PageOutcome.CONCEPT) {
      return dropped(page, fate);
    } else if (page.kind() == Page.Kind.EXTRACT) {
      return kept(page, title, unescape(page.text()), List.of());
    }
    Wikitext markup = new Wikitext(page.text(), page.site().namespaces());
    if (markup.isDisambiguation()) {
      return dropped(page, PageOutcome.DISAMBIGUATION);
    }
    Map<Long, Article.Link> links = new LinkedHashMap<>();
    markup.links().forEach(link -> links.putIfAbsent(Titles.key(link.target()), link));
    links.remove(Titles.key(title));
    return kept(page, title, Prose.of(markup.text(), code), List.copyOf(links.values()));
  }

  /** WikiExtractor escapes these, also in JSON, and so do knowledge bases that export HTML. */
  private static String unescape(String text) {
    return text.indexOf('&') < 0
        ? text
        : text.replace("&amp;", "&")
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&quot;", "\"")
            .replace("&nbsp;", " ");
  }

  private static Cleaned kept(Page page, String title, String text, List<Article.Link> links) {
    boolean glossary = page.kind() == Page.Kind.GLOSSARY;
    int words = 0;
    for (Words cursor = new Words(text); cursor.next(); ) {
      words++;
    }
    if (title.isEmpty() || words == 0) {
      return dropped(page, PageOutcome.EMPTY);
    } else if (!glossary && REFERS.matcher(text).region(0, Math.min(LEAD, text.length())).find()) {
      return dropped(page, PageOutcome.DISAMBIGUATION);
    }
    Article article = new Article(title, text, words, glossary, page.incomingLinks(), links);
    return new Cleaned(page.site(), PageOutcome.CONCEPT, article, null);
  }

  private static Cleaned dropped(Page page, PageOutcome fate) {
    return new Cleaned(page.site(), fate, null, null);
  }
}
