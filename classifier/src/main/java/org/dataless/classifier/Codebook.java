package org.dataless.classifier;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The labels as their author means them.
 *
 * @param labels the labels to score: a catch-all such as "other" is left out, and exclusions are
 *     moved out of the descriptions
 * @param other the name for texts that fit no label, or null
 * @param outOfScope examples of such texts
 */
record Codebook(List<Label> labels, @Nullable String other, List<String> outOfScope) {
  static Codebook of(ClassifierState state) {
    List<Label> given = state.labels();
    String other = state.rules().other();
    List<String> outOfScope = new ArrayList<>(state.outOfScope());
    Map<String, Label> byName = new HashMap<>();
    for (Label label : given) {
      if (byName.put(label.name(), label) != null) {
        throw new BadLabelException(label.name(), "Two labels are named '" + label.name() + "'");
      }
    }
    Set<@Nullable String> parents = given.stream().map(Label::parent).collect(Collectors.toSet());
    List<Label> labels = new ArrayList<>();
    for (Label label : given) {
      boolean named = label.name().equals(other);
      boolean catchAll =
          given.size() > 1
              && !parents.contains(label.name())
              && ((named && label.descriptions().isEmpty())
                  || ((named || !state.literalLabels()) && isCatchAll(label)));
      Label parent = byName.get(label.parent());
      if (catchAll && label.parent() == null && (named || other == null)) {
        other = label.name();
        outOfScope.addAll(label.examples());
      } else if (catchAll && parent != null) {
        // Under a parent, it takes what fits the parent and none of the other children.
        labels.add(withExclusionsApart(label.withDescriptions(parent.descriptionsOrName())));
      } else {
        labels.add(state.literalLabels() ? label : withExclusionsApart(label));
      }
    }
    return new Codebook(List.copyOf(labels), other, List.copyOf(outOfScope));
  }

  /** Returns every text that the labels hold. */
  List<String> texts() {
    List<String> texts = new ArrayList<>(outOfScope);
    for (Label label : labels) {
      texts.addAll(label.descriptionsOrName());
      texts.addAll(label.examples());
      texts.addAll(label.exclusions());
    }
    return texts;
  }

  static boolean isCatchAll(Label label) {
    return label.descriptionsOrName().stream().allMatch(CodebookWording::isCatchAll);
  }

  /** Returns a label whose descriptions say only what it includes, with one exclusion an item. */
  static Label withExclusionsApart(Label label) {
    List<String> excluded = new ArrayList<>();
    label.exclusions().forEach(list -> CodebookWording.addItems(list, excluded));
    List<String> included = new ArrayList<>();
    for (String description : label.descriptionsOrName()) {
      included.add(CodebookWording.withoutExclusions(description, excluded));
    }
    boolean same = included.equals(label.descriptionsOrName());
    return (same ? label : label.withDescriptions(included)).withExclusions(excluded);
  }
}
