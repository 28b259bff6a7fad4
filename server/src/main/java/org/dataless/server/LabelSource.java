package org.dataless.server;

import java.util.List;
import java.util.stream.Stream;
import org.dataless.classifier.Label;
import org.dataless.pipeline.input.LabelSet;
import org.jspecify.annotations.Nullable;

/** A request's labels, not yet parsed: cheap to compare, so that a cache hit costs little. */
sealed interface LabelSource {
  /** Returns the labels that a request gives, if any. */
  static @Nullable LabelSource of(Body body) {
    return body.has("labels") ? new Content(body.json("labels"), "labels.json") : null;
  }

  /** Returns the labels, or refuses them if they are past a limit. */
  default List<Label> read() {
    Limit.LABEL_CHARACTERS.check(length());
    List<Label> labels = parse();
    Limit.LABELS.check(labels.size());
    Limit.LABEL_TEXTS.check(labels.stream().flatMap(LabelSource::texts).count());
    return labels;
  }

  List<Label> parse();

  /** Returns the number of characters that this holds. */
  long length();

  /** Returns all that describes a label. */
  static Stream<String> texts(Label label) {
    return Stream.concat(label.descriptionsOrName().stream(), label.examples().stream());
  }

  /** What a label file would hold. {@code name} is for messages and hints at the format. */
  record Content(String text, String name) implements LabelSource {
    @Override
    public List<Label> parse() {
      return new LabelSet().addContent(text, name).labels();
    }

    @Override
    public long length() {
      return text.length();
    }
  }

  /** Names alone, kept exactly as they are spelt. */
  record Names(List<String> names) implements LabelSource {
    @Override
    public List<Label> parse() {
      return names.stream().distinct().map(Label::of).toList();
    }

    @Override
    public long length() {
      return names.stream().mapToLong(String::length).sum();
    }
  }
}
