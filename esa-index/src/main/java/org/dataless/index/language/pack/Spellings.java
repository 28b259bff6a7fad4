package org.dataless.index.language.pack;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;

/** Ways of spelling a normalised word so that its variants and relatives meet. */
public final class Spellings {
  private static final String CYRILLIC = "абвгдежзийклмнопрстуфхцчшщъыьэюя";
  private static final List<String> ROMANISED =
      List.of("a,b,v,g,d,e,j,z,i,i,k,l,m,n,o,p,r,s,t,u,f,h,c,ch,sh,sh,,i,,e,u,ia".split(",", -1));

  private Spellings() {}

  /** Returns a word as packs store it: without the marks that Russian and German may do without. */
  public static String key(String word) {
    return word.replace("\u0301", "").replace('ё', 'е').replace("ß", "ss");
  }

  /** Returns the longer side of an apostrophe: "homme" of "l'homme", and "auto" of "auto's". */
  static String withoutElision(String word) {
    int mark = word.lastIndexOf('\'');
    return word.length() - mark > 3 || mark < 3
        ? word.substring(mark + 1)
        : word.substring(0, mark);
  }

  /** Returns whether a word has a Latin letter beyond Z. */
  static boolean hasAccent(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) > 'z' && word.charAt(i) < 'ɐ') {
        return true;
      }
    }
    return false;
  }

  /** Returns a word without the accents of its Latin letters. */
  public static String unaccented(String word) {
    char[] folded = new char[4 * word.length()];
    return new String(
        folded, 0, ASCIIFoldingFilter.foldToASCII(word.toCharArray(), 0, folded, 0, word.length()));
  }

  /** Returns a rough Latin spelling, which "Photosynthese" and "фотосинтез" share. */
  public static String skeleton(String word) {
    String latin =
        unaccented(word)
            .chars()
            .mapToObj(
                c ->
                    CYRILLIC.indexOf(c) < 0
                        ? Character.toString(c)
                        : ROMANISED.get(CYRILLIC.indexOf(c)))
            .collect(Collectors.joining())
            .replace("ph", "f")
            .replace("x", "cs")
            .replace("h", "")
            .replace("qu", "c")
            .replace('k', 'c')
            .replace('z', 's')
            .replace('y', 'i')
            .replace('w', 'v');
    StringBuilder single = new StringBuilder();
    for (int i = 0; i < latin.length(); i++) {
      if (i == 0 || latin.charAt(i) != latin.charAt(i - 1)) {
        single.append(latin.charAt(i));
      }
    }
    return single.toString();
  }
}
