package org.dataless.encoder;

import java.util.List;

/** Gives each text a vector, such that the cosine of two says how alike their texts are. */
public interface TextEncoder {
  /** Returns the name by which it was opened; for a folder, its absolute path. */
  String name();

  /** Returns a checksum of its weights and settings. */
  String id();

  /** Returns whether it reads other languages than English. */
  boolean isMultilingual();

  /**
   * Returns each text's vector at length 1, in order and in new arrays, using up to {@code threads}
   * threads.
   */
  List<float[]> encode(List<String> texts, int threads);
}
