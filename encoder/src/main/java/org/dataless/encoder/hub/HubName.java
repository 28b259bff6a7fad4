package org.dataless.encoder.hub;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A model of the hub, written {@code OWNER/NAME[@REVISION][/FILE.onnx]}.
 *
 * @param repository its owner and name
 * @param revision a branch, a tag or a commit
 * @param file one of its ONNX files, or the empty string
 */
public record HubName(String repository, String revision, String file) {
  // No part starts with a dot, so none can lead out of the cache.
  private static final Pattern FORM =
      Pattern.compile("(P/P)(?:@(P))?(?:/((?:P/){0,3}P\\.onnx))?".replace("P", "\\w[\\w.-]{0,95}"));

  /** Returns the name's parts, or null if it does not have this form. */
  public static @Nullable HubName parse(String name) {
    Matcher parts = FORM.matcher(name);
    if (!parts.matches() || parts.group(1).endsWith(".onnx")) {
      return null;
    }
    String revision = parts.group(2);
    String file = parts.group(3);
    return new HubName(
        parts.group(1), revision == null ? "main" : revision, file == null ? "" : file);
  }
}
