package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An example sentence without its marks, as in "They [[fled]] the city".
 *
 * @param marks where they stood in {@code text}
 */
record MarkedExample(String text, List<Mark> marks) {
  private static final Pattern MARK = Pattern.compile("\\[\\[([^\\[\\]]+)]]");

  /** The offsets of one marked trigger. */
  record Mark(int start, int end) {}

  static MarkedExample parse(String example) {
    StringBuilder text = new StringBuilder();
    List<Mark> marks = new ArrayList<>();
    Matcher matcher = MARK.matcher(example);
    while (matcher.find()) {
      matcher.appendReplacement(text, "$1");
      marks.add(new Mark(text.length() - matcher.group(1).length(), text.length()));
    }
    return new MarkedExample(matcher.appendTail(text).toString(), marks);
  }
}
