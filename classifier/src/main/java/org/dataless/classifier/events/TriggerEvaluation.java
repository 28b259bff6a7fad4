package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Counts the triggers that were found against those that the answers mark. One is correct if it
 * overlaps a marked trigger of its type, and each marked trigger makes only one correct. A ratio
 * whose denominator is 0 is 0. Not thread-safe.
 */
public final class TriggerEvaluation {
  private long marked;
  private long found;
  private long correct;
  private long rightTags;
  private long pointedTags;

  /** Adds a text. Of each event, only the label and offsets count, and the score of those found. */
  public TriggerEvaluation add(List<Event> right, List<Event> events) {
    marked += right.size();
    found += events.size();
    List<Event> unmatched = new ArrayList<>(right);
    for (Event event : events) {
      int match = indexOfMatch(unmatched, event);
      if (match >= 0) {
        unmatched.remove(match);
        correct++;
      }
    }
    Set<String> seen = new HashSet<>();
    for (Event event :
        events.stream().sorted((a, b) -> Double.compare(b.score(), a.score())).toList()) {
      if (seen.add(event.label())
          && right.stream().anyMatch(one -> one.label().equals(event.label()))) {
        rightTags++;
        pointedTags += indexOfMatch(right, event) >= 0 ? 1 : 0;
      }
    }
    return this;
  }

  private static int indexOfMatch(List<Event> right, Event event) {
    for (int i = 0; i < right.size(); i++) {
      Event one = right.get(i);
      if (one.label().equals(event.label())
          && one.start() < event.end()
          && event.start() < one.end()) {
        return i;
      }
    }
    return -1;
  }

  /** Returns the number of triggers that the answers mark. */
  public long marked() {
    return marked;
  }

  /** Returns the number of triggers that were found. */
  public long found() {
    return found;
  }

  /** Returns the share of those found that are correct. */
  public double precision() {
    return ratio(correct, found);
  }

  /** Returns the share of those marked that were found. */
  public double recall() {
    return ratio(correct, marked);
  }

  /** Returns the harmonic mean of precision and recall. */
  public double f1() {
    return ratio(2 * correct, marked + found);
  }

  /** Of the types that texts rightly got, returns the share whose best trigger is a marked one. */
  public double onTrigger() {
    return ratio(pointedTags, rightTags);
  }

  private static double ratio(long part, long whole) {
    return whole == 0 ? 0 : (double) part / whole;
  }
}
