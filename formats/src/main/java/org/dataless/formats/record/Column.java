package org.dataless.formats.record;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table's column.
 *
 * @param origin what lets the writer of the same format repeat the column exactly, or null
 */
public record Column(String name, Type type, @Nullable Object origin) {
  /** What a column holds. Any of its cells may be empty. */
  public enum Type {
    TEXT,
    INTEGER,
    REAL,
    BOOLEAN,
    DATE,
    TIME,
    DATE_TIME,
    INSTANT;

    /** Returns the type of a {@link Cell#value}. */
    public static Type of(@Nullable Object value) {
      if (value instanceof Long) {
        return INTEGER;
      } else if (value instanceof Double) {
        return REAL;
      } else if (value instanceof Boolean) {
        return BOOLEAN;
      } else if (value instanceof LocalDate) {
        return DATE;
      } else if (value instanceof LocalTime) {
        return TIME;
      } else if (value instanceof LocalDateTime) {
        return DATE_TIME;
      }
      return value instanceof Instant ? INSTANT : TEXT;
    }

    /** Returns the narrowest type that holds the values of two. */
    public Type merge(Type other) {
      if (this == other) {
        return this;
      }
      Set<Type> both = EnumSet.of(this, other);
      if (both.equals(EnumSet.of(INTEGER, REAL))) {
        return REAL;
      }
      return both.equals(EnumSet.of(DATE, DATE_TIME)) ? DATE_TIME : TEXT;
    }
  }

  /** Creates a column that comes from no file. */
  public Column(String name, Type type) {
    this(name, type, null);
  }

  /** Returns columns of text. */
  public static List<Column> texts(List<String> names) {
    return names.stream().map(name -> new Column(name, Type.TEXT)).toList();
  }

  /** Returns a column that holds the values of this one and of its namesake in another file. */
  public Column merge(Column other) {
    return equals(other) ? this : new Column(name, type.merge(other.type));
  }
}
