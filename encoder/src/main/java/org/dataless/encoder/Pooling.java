package org.dataless.encoder;

import java.util.Arrays;

/** How the vectors of a text's tokens become one. Its length does not matter. */
enum Pooling {
  MEAN,
  CLS,
  MAX,
  LAST_TOKEN;

  /** Pools {@code tokens} vectors that follow one another in {@code states}, from {@code start}. */
  float[] pool(float[] states, int start, int tokens, int dimension) {
    int first = start + (this == LAST_TOKEN ? (tokens - 1) * dimension : 0);
    float[] pooled = Arrays.copyOfRange(states, first, first + dimension);
    for (int token = 1; token < tokens && (this == MEAN || this == MAX); token++) {
      for (int d = 0; d < dimension; d++) {
        float value = states[start + token * dimension + d];
        pooled[d] = this == MEAN ? pooled[d] + value : Math.max(pooled[d], value);
      }
    }
    return pooled;
  }
}
