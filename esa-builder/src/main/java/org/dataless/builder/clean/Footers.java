package org.dataless.builder.clean;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wikiclean.languages.Breton;
import org.wikiclean.languages.Catalan;
import org.wikiclean.languages.Chinese;
import org.wikiclean.languages.Dutch;
import org.wikiclean.languages.English;
import org.wikiclean.languages.Esperanto;
import org.wikiclean.languages.French;
import org.wikiclean.languages.Galician;
import org.wikiclean.languages.German;
import org.wikiclean.languages.Greek;
import org.wikiclean.languages.Italian;
import org.wikiclean.languages.Kannada;
import org.wikiclean.languages.Language;
import org.wikiclean.languages.Polish;
import org.wikiclean.languages.Portuguese;
import org.wikiclean.languages.Russian;
import org.wikiclean.languages.Spanish;
import org.wikiclean.languages.Ukrainian;

/**
 * Removes the sections that list sources and links. Some headings always mean that. Others, such as
 * "Literatur" or a river's "Source", are also ordinary ones, and are footers only at the top level,
 * at the page's end, and with no paragraph of prose under them.
 */
final class Footers {
  private static final Set<String> ALWAYS =
      names(
          """
      references|external links|external link|see also|further reading|footnotes|notes and references|works cited|other websites|related pages
      einzelnachweise|weblinks|siehe auch|fußnoten|notes et références|références|liens externes|lien externe|voir aussi|articles connexes
      referencias|enlaces externos|véase también|voci correlate|collegamenti esterni|altri progetti|referências|ligações externas|ver também
      referenties|externe links|externe link|zie ook|przypisy|linki zewnętrzne|zobacz też|referències|enllaços externs|vegeu també
      примечания|ссылки|см. также|примітки|посилання|див. також|referenser|externa länkar|se även|vidare läsning|fotnoter
      referanser|referencer|eksterne lenker|eksterne henvisninger|se også|viitteet|aiheesta muualla|katso myös|externí odkazy
      脚注|参考文献|外部リンク|関連項目|出典|注釈|参考资料|參考資料|參考文獻|参考来源|參考來源|外部链接|外部連結|外部鏈接|外部连接|参见|參見|参看|參看
      注释|註釋|注釋|腳註|相关条目|相關條目|延伸阅读|延伸閱讀|각주|외부 링크|같이 보기|참고 문헌""");

  /** Beside those that wikiclean knows for the page's language. */
  private static final Set<String> SOMETIMES =
      names(
          """
      notes|note|sources|bibliography|citations|literatur|quellen|anmerkungen|bibliographie|annexes|notas|bibliografía|bibliografia
      bronnen|literatuur|noten|литература|источники|джерела|källor|noter|litteratur|kilder|lähteet|参考|參考|来源|來源|文献""");

  private static final Language ENGLISH = new English();
  private static final Map<String, Language> LANGUAGES =
      Stream.of(
              new Breton(),
              new Catalan(),
              new Chinese(),
              new Dutch(),
              new Esperanto(),
              new French(),
              new Galician(),
              new German(),
              new Greek(),
              new Italian(),
              new Kannada(),
              new Polish(),
              new Portuguese(),
              new Russian(),
              new Spanish(),
              new Ukrainian())
          .collect(Collectors.toMap(Language::getCode, Function.identity(), (a, b) -> a));

  private static final Pattern HEADING = Pattern.compile("(={1,6}+)([^=]{1,100})=+");

  /** A line of this many characters that is no list item is a paragraph. */
  private static final int SHORTEST_PARAGRAPH = 60;

  /** The lines from a heading up to the next of the same or a higher level. */
  private record Section(int start, int level, String name) {}

  private Footers() {}

  /** Returns a page's lines, which have no white space around them, without its footers. */
  static List<String> removeFrom(List<String> lines, String language) {
    List<Section> sections = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher heading = lines.get(i).startsWith("=") ? HEADING.matcher(lines.get(i)) : null;
      if (heading != null && heading.matches()) {
        sections.add(new Section(i, heading.group(1).length(), heading.group(2).strip()));
      }
    }
    int top = sections.stream().mapToInt(Section::level).min().orElse(0);
    BitSet dropped = new BitSet();
    // By level: where the section that is open at it ends.
    int[] ends = new int[7];
    Arrays.fill(ends, lines.size());
    boolean atEnd = true;
    for (int i = sections.size() - 1; i >= 0; i--) {
      Section section = sections.get(i);
      int end = ends[section.level()];
      Arrays.fill(ends, section.level(), ends.length, section.start());
      boolean isTop = section.level() == top;
      if (ALWAYS.contains(section.name().toLowerCase(Locale.ROOT))
          || (isTop
              && atEnd
              && maySuitFooter(section.name(), language)
              && lines.subList(section.start(), end).stream().noneMatch(Footers::isParagraph))) {
        dropped.set(section.start(), end);
      } else if (isTop) {
        atEnd = false;
      }
    }
    return IntStream.range(0, lines.size())
        .filter(i -> !dropped.get(i))
        .mapToObj(lines::get)
        .toList();
  }

  private static boolean maySuitFooter(String name, String language) {
    String heading = "== " + name + " ==";
    return SOMETIMES.contains(name.toLowerCase(Locale.ROOT))
        || LANGUAGES.getOrDefault(language, ENGLISH).removeFooter(heading).length()
            < heading.length();
  }

  private static boolean isParagraph(String line) {
    return line.length() >= SHORTEST_PARAGRAPH && "*#;:|!=".indexOf(line.charAt(0)) < 0;
  }

  private static Set<String> names(String list) {
    return Set.of(list.split("[|\\n]", -1));
  }
}
