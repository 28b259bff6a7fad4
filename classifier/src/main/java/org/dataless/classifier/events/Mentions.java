package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.List;

/** Makes one {@link Event} of the triggers that speak of the same one. */
final class Mentions {
  /** From this likeness a word is the argument that a rule needed. */
  private static final float ARGUMENT = 0.5f;

  /** From this it is the very word, and beside its head it is part of the trigger. */
  private static final float SAME_WORD = 0.7f;

  private Mentions() {}

  /** Returns the events of triggers that are in the text's order. */
  static List<Event> of(Passage passage, List<Trigger> triggers, List<String> names) {
    List<Event> events = new ArrayList<>();
    for (int i = 0; i < triggers.size(); i++) {
      Trigger trigger = triggers.get(i);
      if (!hasBetterTwin(passage, triggers, i)) {
        int first = trigger.index();
        int last = trigger.index();
        if (trigger.support() >= SAME_WORD
            && areNeighbours(passage, first, trigger.argument())
            && !isOthers(triggers, i, trigger.argument())) {
          first = Math.min(first, trigger.argument());
          last = Math.max(last, trigger.argument());
        }
        int start = passage.start(first);
        int end = passage.end(last);
        String text = passage.tokens.text().substring(start, end);
        events.add(new Event(names.get(trigger.type()), start, end, text, trigger.score()));
      }
    }
    return List.copyOf(events);
  }

  private static boolean hasBetterTwin(Passage passage, List<Trigger> triggers, int at) {
    Trigger own = triggers.get(at);
    int end = Math.min(triggers.size(), at + TriggerFinder.REACH + 1);
    for (int i = Math.max(0, at - TriggerFinder.REACH); i < end; i++) {
      Trigger other = triggers.get(i);
      boolean better = other.score() > own.score() || (other.score() == own.score() && i < at);
      // The words of a translation or a definition share one stretch of the text.
      boolean samePlace = passage.start(other.index()) == passage.start(own.index());
      if (better && (samePlace || (other.type() == own.type() && areOne(passage, own, other)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean areOne(Passage passage, Trigger a, Trigger b) {
    return areNeighbours(passage, a.index(), b.index()) || needs(a, b) || needs(b, a);
  }

  private static boolean needs(Trigger head, Trigger other) {
    return head.argument() == other.index() && head.support() >= ARGUMENT;
  }

  private static boolean areNeighbours(Passage passage, int a, int b) {
    return Math.abs(a - b) == 1 && passage.follows(Math.max(a, b));
  }

  /** Returns whether a lexeme beside a trigger is the trigger of another type. */
  private static boolean isOthers(List<Trigger> triggers, int at, int lexeme) {
    return triggers.subList(Math.max(0, at - 1), Math.min(triggers.size(), at + 2)).stream()
        .anyMatch(other -> other.index() == lexeme && other.type() != triggers.get(at).type());
  }
}
