package org.dataless.formats;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.text.BadLocationException;
import javax.swing.text.Document;
import javax.swing.text.rtf.RTFEditorKit;

/** The text of an RTF file, which is what TextEdit and WordPad save unless told otherwise. */
final class RichText {
  private static final Pattern CODE_PAGE = Pattern.compile("\\\\ansicpg(\\d{3,5})");

  /** An escaped backslash, a Unicode escape with its substitute, or a run of escaped bytes. */
  private static final Pattern ESCAPE =
      Pattern.compile(
          "\\\\\\\\|(\\\\u-?\\d+) ?(?:\\\\'\\p{XDigit}{2}|\\?)|((?:\\\\'\\p{XDigit}{2})++)");

  private RichText() {}

  static String text(String rtf) throws IOException {
    RTFEditorKit kit = new RTFEditorKit();
    Document document = kit.createDefaultDocument();
    try {
      kit.read(new StringReader(inUnicode(rtf)), document, 0);
      return document.getText(0, document.getLength());
    } catch (BadLocationException | RuntimeException e) {
      throw new IOException("the RTF is damaged. Save it as plain text", e);
    }
  }

  /** The JDK's reader ignores the code page, so bytes are given to it as Unicode escapes. */
  private static String inUnicode(String rtf) {
    Matcher page = CODE_PAGE.matcher(rtf);
    Charset charset = Charset.forName("windows-" + (page.find() ? page.group(1) : "1252"));
    return ESCAPE
        .matcher(rtf)
        .replaceAll(
            escape -> {
              StringBuilder group = new StringBuilder("{\\uc0");
              if (escape.group(1) != null) {
                group.append(escape.group(1));
              } else if (escape.group(2) != null) {
                byte[] bytes = HexFormat.of().parseHex(escape.group(2).replace("\\'", ""));
                new String(bytes, charset).chars().forEach(c -> group.append("\\u").append(c));
              } else {
                return "$0";
              }
              return Matcher.quoteReplacement(group + " }");
            });
  }
}
