package org.dataless.pipeline.input;

import java.util.List;
import java.util.Map;
import org.dataless.classifier.events.Event;
import org.dataless.formats.json.JsonRecords;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.CellText;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** A document's field {@code triggers}: a list of objects with a label, a start and an end. */
public final class MarkedTriggers {
  private MarkedTriggers() {}

  /** Returns the events that a document marks, or null if it has no such list. */
  public static @Nullable List<Event> of(Document document, AnswerKey key) {
    return Cell.valueOf(document.value("triggers")) instanceof List<?> items
        ? items.stream().map(item -> event(item, document, key)).toList()
        : null;
  }

  private static Event event(@Nullable Object item, Document document, AnswerKey key) {
    Map<?, ?> fields = item instanceof Map<?, ?> map ? map : JsonRecords.fields(Cell.textOf(item));
    String label = Cell.textOf(fields.get("label"));
    int start = offset(fields.get("start"));
    int end = offset(fields.get("end"));
    if (CellText.isMissing(label) || start < 0 || end <= start || end > document.text().length()) {
      throw new BadInputException(
          document.place() + ": a trigger needs a label, and a start and an end within the text");
    }
    return new Event(key.spelling(label), start, end, document.text().substring(start, end), 1);
  }

  private static int offset(@Nullable Object value) {
    String text = Cell.textOf(value);
    return text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
  }
}
