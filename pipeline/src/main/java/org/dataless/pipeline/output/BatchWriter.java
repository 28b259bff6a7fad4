package org.dataless.pipeline.output;

import java.util.List;

/** Writes items of one kind to an {@link Output}, a batch at a time. */
public interface BatchWriter<T> {
  /**
   * Does the part of the writing that any thread may do, and returns the rest, to be run in order.
   */
  Runnable prepare(List<T> items);
}
