package org.dataless.server;

import java.util.List;
import java.util.stream.Stream;
import org.dataless.classifier.Label;
import org.dataless.pipeline.labels.LabelSet;
import org.jspecify.annotations.Nullable;

/** A request's labels, not yet parsed: cheap to compare, so that a cache hit costs little. */
sealed interface LabelSource {
  /** Returns the labels that a request gives, if any. */
  static @Nullable LabelSource of(JsonBody body) {
    if (!body.has("labels")) {
      return null;
    }
    // Under its key, a map of one name to a list is one label, and not a list of labels.
    String json = body.json("labels");
    boolean keyed = json.startsWith("{") && body.object("labels").has("labels");
    return new Content(keyed ? json : "{\"labels\":" + json + "}");
  }

  /** Returns the labels, or refuses them if they are past a limit. */
  default List<Label> read() {
    Limit.LABEL_CHARACTERS.check(length());
    return checked(parse());
  }

  /** Returns some labels, or refuses them if they are past a limit. */
  static List<Label> checked(List<Label> labels) {
    Limit.LABEL_CHARACTERS.check(characters(labels));
    Limit.LABELS.check(labels.size());
    Limit.LABEL_TEXTS.check(labels.stream().flatMap(LabelSource::texts).count());
    return labels;
  }

  List<Label> parse();

  /** Returns the number of characters that this holds. */
  long length();

  /** Returns the length of all that describes some labels. */
  static long characters(List<Label> labels) {
    return labels.stream().flatMap(LabelSource::texts).mapToLong(String::length).sum();
  }

  /** Returns all that describes a label. */
  static Stream<String> texts(Label label) {
    return Stream.of(label.descriptionsOrName(), label.examples(), label.exclusions())
        .flatMap(List::stream);
  }

  /** What a label file in JSON would hold. */
  record Content(String text) implements LabelSource {
    @Override
    public List<Label> parse() {
      return new LabelSet().addContent(text, "labels.json").labels();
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
