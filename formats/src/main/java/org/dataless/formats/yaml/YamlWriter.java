package org.dataless.formats.yaml;

import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;

/** Writes YAML that people can edit. */
public final class YamlWriter {
  private YamlWriter() {}

  /** Returns maps, lists, strings and numbers in block style. */
  public static String write(Object tree) {
    return new Dump(
            DumpSettings.builder()
                .setDefaultFlowStyle(FlowStyle.BLOCK)
                .setSplitLines(false)
                .build())
        .dumpToString(tree);
  }
}
