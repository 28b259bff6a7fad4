package org.dataless.classifier;

import java.util.List;
import java.util.stream.IntStream;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * One answer that a classifier can give.
 *
 * @param name what predictions call the label; it describes the label too, if nothing else does
 * @param descriptions what the label means: each a word, a phrase, a keyword list or a paragraph
 * @param examples texts that have this label
 * @param threshold the least score at which the label is assigned, or null for the classifier's
 * @param parent the name of the label above this one in a hierarchy, or null
 * @param exclusions what the label is not, each a topic or a list of them; its children inherit
 *     them
 */
public record Label(
    String name,
    List<String> descriptions,
    List<String> examples,
    @Nullable Double threshold,
    @Nullable String parent,
    List<String> exclusions) {

  /** Checks the parts, and drops blank texts. */
  public Label {
    if (name.isBlank()) {
      throw new BadInputException("A label has no name");
    }
    if (threshold != null && threshold.isNaN()) {
      throw new BadInputException("The threshold of label '" + name + "' is not a number");
    }
    descriptions = descriptions.stream().filter(text -> !text.isBlank()).toList();
    examples = examples.stream().filter(text -> !text.isBlank()).toList();
    exclusions = exclusions.stream().filter(text -> !text.isBlank()).toList();
  }

  /** Makes a label that excludes nothing. */
  public Label(
      String name,
      List<String> descriptions,
      List<String> examples,
      @Nullable Double threshold,
      @Nullable String parent) {
    this(name, descriptions, examples, threshold, parent, List.of());
  }

  /** Returns a label with any number of descriptions. */
  public static Label of(String name, String... descriptions) {
    return new Label(name, List.of(descriptions), List.of(), null, null);
  }

  /** Returns this label with other examples. */
  public Label withExamples(List<String> examples) {
    return new Label(name, descriptions, examples, threshold, parent, exclusions);
  }

  /** Returns this label with another threshold. At positive infinity it is never assigned. */
  public Label withThreshold(@Nullable Double threshold) {
    return new Label(name, descriptions, examples, threshold, parent, exclusions);
  }

  /** Returns this label under another parent. */
  public Label withParent(@Nullable String parent) {
    return new Label(name, descriptions, examples, threshold, parent, exclusions);
  }

  /** Returns this label with other exclusions. */
  public Label withExclusions(List<String> exclusions) {
    return new Label(name, descriptions, examples, threshold, parent, exclusions);
  }

  Label withDescriptions(List<String> descriptions) {
    return new Label(name, descriptions, examples, threshold, parent, exclusions);
  }

  /** Returns the descriptions or, if there are none, the name. */
  public List<String> descriptionsOrName() {
    return descriptions.isEmpty() ? List.of(name) : descriptions;
  }

  static boolean sameButForThresholds(List<Label> some, List<Label> others) {
    return some.size() == others.size()
        && IntStream.range(0, some.size())
            .allMatch(
                i -> some.get(i).withThreshold(null).equals(others.get(i).withThreshold(null)));
  }
}
