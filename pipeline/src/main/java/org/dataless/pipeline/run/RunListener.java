package org.dataless.pipeline.run;

/** Hears what a run has to tell its user. */
public interface RunListener {
  /** Shows how far one task has come. */
  interface Meter extends AutoCloseable {
    /** Returns whether an update would be seen, for callers to whom the total is costly. */
    boolean isVisible();

    /** Shows that {@code done} steps of {@code total} are done. A total of 0 is unknown. */
    void update(long done, long total);

    @Override
    void close();
  }

  /** Tells the user something, on one line. */
  void message(String text);

  /** Tells the user something, unless this run has said it already. */
  void messageOnce(String text);

  /** Starts the display of a task's progress. */
  Meter progress(String task);
}
