package org.dataless.builder.clean;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.dataless.builder.source.Page;
import org.dataless.index.analysis.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CleanedTest {
  private static Cleaned clean(String language, String title, String wikitext) {
    Page.Site site = new Page.Site(language, Set.of("fails"), language);
    return Cleaned.of(new Page(site, title, wikitext, Page.Kind.WIKITEXT, null, 0), "");
  }

  private static List<String> words(String wikitext) {
    return Words.split(clean("en", "Title", wikitext).article().text());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "one{{citation needed|date=May}}two",
        "one{{nowrap|two}}",
        "{{lang|fr|one|italic=no}} {{Lang-de|[[Zwei|two]]}}",
        "{{small|{{nobr|1=one}}}} {{abbr|two|three}}",
        "{{Infobox|a={{nowrap|three}}}}one two",
        "one{{a|{{b|[[c]]}}|{{{1|}}}}}two",
        "one<ref name=\"a/b\">{{cite|x}} said so</REF>two",
        "one<ref name=a/> two<ref>x</ref>",
        "one<br>two",
        "one&nbsp;two",
        "one&amp;nbsp;two",
        "o<!-- a {{ comment -->ne '''two'''",
        "one[[File:a.jpg|thumb|200px|A [[caption]] here]]two",
        "one[[Fails:a.jpg]][[Category:Things|key]][[de:Eins]]two",
        "[[Number 1|one]] [[tw]]o",
        "one [https://example.org/a?b=c two]",
        "one <math>\\frac{{a}}{b}</math><gallery mode=x>\nb.jpg|c\n</gallery> two",
        "one\n{| class=x\n|a||{{b|}}\n{|\n|inner\n|}\n|}\ntwo",
        "one\n{| class=x\n|-\n! head\n| cell\n{{end}}\ntwo",
        "__NOTOC__\n== one ==\ntwo\n== See also ==\n* three",
        "one=two",
        "one&#32;tw&#111;",
        "=== ''one'' ===\n'''''two'''''",
        "one [http://example.org www.example.org] two",
        "{{ one [[ <ref> <!-- two"
      })
  void onlyTheProseIsLeftAndItsWordsStayApart(String wikitext) {
    assertThat(words(wikitext)).containsExactly("one", "two");
  }

  @Test
  void anImpossibleCharacterCostsNoMoreThanItself() {
    assertThat(words("one &#xFFFFFFF; ''two''")).startsWith("one").endsWith("two");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      value = {
        "{{convert|5|km|mi|0|abbr=on}} ~ 5 km",
        "{{cvt|5|to|10|kg}} ~ 5 to 10 kg",
        "{{convert|6|ft|2|in|m}} ~ 6 ft 2 in",
        "{{formatnum:1234}} ~ 1234"
      })
  void aQuantityIsKeptAsItWasWritten(String wikitext, String shown) {
    assertThat(clean("en", "Title", wikitext).article().text()).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      value = {
        "de ~ a;== Weblinks ==;x ~ a",
        "de ~ a;== Literatur ==;* x;== Einzelnachweise ==;x ~ a",
        "de ~ a;== Kultur ==;=== Literatur ===;b;== Sport ==;c;== Literatur ==;* x ~ a kultur literatur b sport c",
        "fr ~ a;== Cours ==;=== Source ===;b;== Voir aussi ==;=== Divers ===;x ~ a cours source b",
        "fr ~ a;== Source ==;b;== Faune ==;c ~ a source b faune c",
        "en ~ a;== Past ==;=== See also ===;* x;=== Later ===;b ~ a past later b",
        "sv ~ a;== Källor ==;* x;== Externa länkar ==;x ~ a",
        "ja ~ a;== 脚注 ==;x;== 関連項目 ==;x ~ a",
        "zh ~ a;== 參考資料 ==;x;== 外部連結 ==;x ~ a"
      })
  void footersGoAndOrdinarySectionsOfTheSameNameStay(String language, String page, String kept) {
    assertThat(Words.split(clean(language, "Title", page.replace(';', '\n')).article().text()))
        .containsExactly(kept.split(" ", -1));
  }

  @Test
  void aLastSectionOfProseIsNoFooter() {
    String prose =
        "La rivière naît dans un pré humide, au pied de la montagne, à deux pas du village.";
    assertThat(
            clean("fr", "Title", "a\n== Source ==\n" + prose + "\n== Références ==")
                .article()
                .text())
        .endsWith(prose);
  }

  /** The limit is no benchmark: quadratic time would take hours at this size. */
  @ParameterizedTest
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @CsvSource(
      delimiter = '~',
      value = {
        "{{~}}",
        "{{a~",
        "{{nowrap|~}}",
        "{{val|a ~}}",
        "'\n== Past ==\n'~",
        "[[a~]]",
        "[[a|~",
        "[[File:~]]",
        "'\n{|'~'\n|}'",
        "<ref>~",
        "<ref>~</ref>",
        "<ref>~</b>",
        "<!--~",
        "<a ~",
        "'={| '~",
        "{{~]]",
        "[[~}}",
        "[[~|}",
        "a://~",
        "__~"
      })
  void deepOrUnclosedMarkupLosesNoTextAfterIt(String open, String close) {
    String nest = open.repeat(100_000) + (close == null ? "" : close.repeat(100_000));
    assertThat(words("first " + nest + "\nlast")).startsWith("first").endsWith("last");
  }

  @Test
  void aGlossarysHtmlIsNotItsWords() {
    Page.Site own = new Page.Site("", Set.of(), "");
    Page entry =
        new Page(own, "1984", "<p class=x>one</p>&nbsp;< two", Page.Kind.GLOSSARY, null, 0);
    assertThat(Words.split(Cleaned.of(entry, "").article().text())).containsExactly("one", "two");
  }

  @Test
  void proseLinksAreListedOnceEach() {
    String text =
        "[[Moon|satellite]] [[moon]] [[Title]] {{box|[[Sun]]}} [[Halo: Reach#Plot|story]]";
    assertThat(clean("en", "Title", text).article().links())
        .containsExactly(
            new Article.Link("Moon", "satellite"), new Article.Link("Halo: Reach", ""));
  }

  @ParameterizedTest
  @CsvSource({
    "en, 1984, text, DATE",
    "en, 44 BC, text, DATE",
    "en, 1990s in music, text, DATE",
    "de, 4. Mai, text, DATE",
    "es, 4 de mayo, text, DATE",
    "ru, 4 мая, text, DATE",
    "en, 1984 (novel), text, CONCEPT",
    "en, Apollo 11, text, CONCEPT",
    "en, Index of refraction, text, CONCEPT",
    "en, Lists of lakes, text, LIST",
    "de, Liste der Seen, text, LIST",
    "en, Bank (disambiguation), text, DISAMBIGUATION",
    "en, Bank, Bank may refer to: a shore, DISAMBIGUATION",
    "de, Bank, text {{Begriffsklärung}}, DISAMBIGUATION",
    "de, Berlin, {{Begriffsklärungshinweis}} text, CONCEPT",
    "en, Luna, #redirect [[Moon]], REDIRECT",
    "en, Stub, {{only a template}}, EMPTY"
  })
  void aPageAboutNoOneThingIsDropped(String language, String title, String text, PageOutcome fate) {
    assertThat(clean(language, title, text).fate()).isEqualTo(fate);
  }
}
