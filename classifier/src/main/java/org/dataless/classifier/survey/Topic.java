package org.dataless.classifier.survey;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.dataless.classifier.Label;

/**
 * A group of texts that {@link Discovery} proposes as a label.
 *
 * @param name a readable name, mostly the title of a Wikipedia article
 * @param keywords the words that set these texts apart, best first
 * @param share the part of the corpus that is in this group, from 0 to 1
 * @param texts the indexes of its texts among those that were read, the most typical first
 * @param typicalTexts a few different texts from its middle
 */
public record Topic(
    String name,
    List<String> keywords,
    double share,
    List<Integer> texts,
    List<String> typicalTexts) {
  /** Returns a label that is described by the name and the keywords. */
  public Label toLabel() {
    return Label.of(
        name,
        String.join(
            ", ",
            Stream.concat(Stream.of(name.toLowerCase(Locale.ROOT)), keywords.stream())
                .distinct()
                .toList()));
  }
}
