package org.dataless.pipeline.input;

import java.nio.file.Path;

/** The former place of the class in {@code labels}. It goes when its callers have moved. */
@SuppressWarnings("SameNameButDifferent")
public final class LabelSet extends org.dataless.pipeline.labels.LabelSet {
  @Override
  public LabelSet addFile(Path file) {
    super.addFile(file);
    return this;
  }

  @Override
  public LabelSet addContent(String content, String name) {
    super.addContent(content, name);
    return this;
  }

  @Override
  public LabelSet addOption(String option) {
    super.addOption(option);
    return this;
  }

  @Override
  public LabelSet addExamples(Path file) {
    super.addExamples(file);
    return this;
  }

  @Override
  public LabelSet addHierarchy(Path file) {
    super.addHierarchy(file);
    return this;
  }
}
