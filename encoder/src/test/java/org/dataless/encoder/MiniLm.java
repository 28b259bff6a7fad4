package org.dataless.encoder;

/** A real encoder that needs no download from the hub: all-MiniLM-L6-v2 in int8. */
final class MiniLm {
  static final SentenceEncoder ENCODER = SentenceEncoder.fromClassPath("all-minilm-l6-v2-q");

  private MiniLm() {}
}
