package org.dataless.pipeline.input;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.formats.Formulas;
import org.dataless.formats.record.CellText;

/** Matches right answers, as a corpus spells them, to labels. Immutable. */
public final class AnswerKey {
  private static final int MOST_STEPS = 64;

  private static final Pattern JOINT = Pattern.compile("(?<=\\p{L})([-_ ]++(?=\\p{L})|\\.$)");

  private final Set<String> names = new HashSet<>();
  private final Map<String, String> byLowerCase = new HashMap<>();

  /** Creates the key for some labels. */
  public AnswerKey(List<Label> labels) {
    for (Label label : labels) {
      names.add(label.name());
      byLowerCase.putIfAbsent(fold(label.name()), label.name());
    }
  }

  /** Returns the key for a classifier's labels, and for its name for texts that fit none. */
  public static AnswerKey of(Classifier classifier) {
    List<Label> labels = new ArrayList<>(classifier.labels());
    String other = classifier.other();
    if (other != null) {
      labels.add(Label.of(other));
    }
    return new AnswerKey(labels);
  }

  /** Returns whether an answer is what a person writes when no label fits. */
  public static boolean saysNoneFits(String answer) {
    return List.of("none", "other").contains(fold(answer));
  }

  /** Returns whether a label has exactly this name. */
  public boolean knows(String name) {
    return names.contains(name);
  }

  /**
   * Returns the labels that some answers name, in any case. An answer that is no label may be a
   * list (split at {@code ; | ,}) or a path of folders, whose deepest label counts. What matches no
   * label is kept, except for a missing value such as R's NA.
   */
  public List<String> resolve(List<String> answers) {
    Set<String> found = new LinkedHashSet<>();
    for (String answer : answers) {
      String whole = spelling(answer);
      if (knows(whole)) {
        found.add(whole);
      } else if (!CellText.isMissing(whole)) {
        // A data frame writes a list as ['a', 'b'].
        String list = whole.matches("\\[.*\\]") ? whole.replaceAll("[\\[\\]'\"]", "") : whole;
        for (String item : list.split(list.contains(";") ? ";" : "[|,]", -1)) {
          found.add(deepest(item));
        }
      }
    }
    found.remove("");
    return List.copyOf(found);
  }

  /** Returns a name as its label spells it, if it has one. */
  public String spelling(String name) {
    String stripped = CellText.strip(name);
    return knows(stripped) ? stripped : byLowerCase.getOrDefault(fold(stripped), stripped);
  }

  private String deepest(String path) {
    List<String> steps = Arrays.asList(path.split("/", MOST_STEPS));
    for (int end = steps.size(); end > 0; end--) {
      for (int start = 0; start < end; start++) {
        String name = spelling(String.join("/", steps.subList(start, end)));
        if (knows(name)) {
          return name;
        }
      }
    }
    return CellText.strip(path.endsWith("/") ? steps.get(steps.size() - 2) : path);
  }

  /**
   * Returns what different spellings of one name have in common. Case, a final full stop and what
   * joins the words do not count, a data frame may write 1 as 1.0, and CSV may have an apostrophe
   * before what looks like a formula.
   */
  public static String fold(String name) {
    String plain = name.startsWith(Formulas.GUARD) ? name.substring(1) : name;
    plain = Formulas.guard(plain).equals(name) ? plain : name;
    plain = Normalizer.normalize(plain, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    plain = JOINT.matcher(plain).replaceAll(" ").strip();
    return CellText.isInteger(plain) ? plain.replaceFirst("\\.0+$", "") : plain;
  }
}
