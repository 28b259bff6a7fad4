package org.dataless.pipeline.output;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The shape of a value in a result, from which each front end derives its own form. */
public sealed interface FieldType {
  /** A single value. */
  enum Scalar implements FieldType {
    /** A string. */
    TEXT,
    /** A double that was computed in single precision. */
    NUMBER,
    /** An integer that counts characters from the start of the classified text. */
    OFFSET
  }

  /** A {@link List} of items of one type. */
  record ListOf(FieldType item) implements FieldType {}

  /** A {@link java.util.Map} from strings to values of one type. */
  record MapOf(FieldType value) implements FieldType {}

  /** An object with named members. */
  record Struct(List<Member> members) implements FieldType {
    static Struct of(Member... members) {
      return new Struct(List.of(members));
    }
  }

  /** One member of a {@link Struct}, and how to take it from the struct's Java object. */
  record Member(String name, FieldType type, Function<Object, @Nullable Object> getter) {
    static <T> Member of(
        String name, FieldType type, Class<T> owner, Function<T, @Nullable Object> getter) {
      return new Member(name, type, value -> getter.apply(owner.cast(value)));
    }
  }
}
