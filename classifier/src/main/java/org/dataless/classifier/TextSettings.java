package org.dataless.classifier;

import java.util.Map;

/** How texts are read: whether they are left uncleaned, and what the user's own terms mean. */
record TextSettings(boolean raw, Map<String, String> glossary) {
  static final TextSettings DEFAULT = new TextSettings(false, Map.of());
}
