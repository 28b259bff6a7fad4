package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dataless.index.BadInputException;

/** Reads the {@code triggers} field of a text with right answers. */
public final class MarkedTriggers {
  /** The field's name. */
  public static final String FIELD = "triggers";

  private MarkedTriggers() {}

  /**
   * Returns the events of a list of maps, each with a {@code label}, {@code start} and {@code end}.
   *
   * @param place names the text in messages
   * @throws BadInputException for anything else, or for offsets that are not in the text
   */
  public static List<Event> parse(Object field, String text, String place) {
    if (!(field instanceof List<?> items)) {
      throw malformed(place);
    }
    List<Event> events = new ArrayList<>();
    for (Object item : items) {
      if (!(item instanceof Map<?, ?> map
          && map.get("label") instanceof String label
          && map.get("start") instanceof Number start
          && map.get("end") instanceof Number end)) {
        throw malformed(place);
      }
      if (start.doubleValue() < 0
          || end.intValue() <= start.intValue()
          || end.doubleValue() > text.length()) {
        throw new BadInputException(
            "%s: a trigger runs from %s to %s, and the text has %s characters"
                .formatted(place, start, end, text.length()));
      }
      events.add(
          new Event(
              label,
              start.intValue(),
              end.intValue(),
              text.substring(start.intValue(), end.intValue()),
              1));
    }
    return events;
  }

  private static BadInputException malformed(String place) {
    return new BadInputException(
        place + ": 'triggers' must be a list of objects, each with a label, a start and an end");
  }
}
