package org.dataless.pipeline.output;

import static org.dataless.pipeline.output.FieldType.Scalar.NUMBER;
import static org.dataless.pipeline.output.FieldType.Scalar.OFFSET;
import static org.dataless.pipeline.output.FieldType.Scalar.TEXT;

import java.util.List;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Explanation.ConceptShare;
import org.dataless.classifier.Explanation.WordShare;
import org.dataless.classifier.events.Event;
import org.dataless.pipeline.output.FieldType.ListOf;
import org.dataless.pipeline.output.FieldType.MapOf;
import org.dataless.pipeline.output.FieldType.Member;
import org.dataless.pipeline.output.FieldType.Struct;

/** The nested parts of the result schema. New members go last, as Spark's rows count positions. */
final class Structs {
  private static final Struct WORD =
      Struct.of(
          Member.of("word", TEXT, WordShare.class, WordShare::word),
          Member.of("share", NUMBER, WordShare.class, WordShare::share),
          Member.of("spans", new ListOf(new ListOf(OFFSET)), WordShare.class, Structs::spans));

  private static final Struct CONCEPT_PAIR =
      Struct.of(
          Member.of("text_concept", TEXT, ConceptShare.class, ConceptShare::textConcept),
          Member.of("label_concept", TEXT, ConceptShare.class, ConceptShare::labelConcept),
          Member.of("share", NUMBER, ConceptShare.class, ConceptShare::share),
          Member.of("similarity", NUMBER, ConceptShare.class, ConceptShare::similarity));

  static final Struct EXPLANATION =
      Struct.of(
          Member.of("label", TEXT, Explanation.class, Explanation::label),
          Member.of("words", new ListOf(WORD), Explanation.class, Explanation::words),
          Member.of("concepts", new ListOf(CONCEPT_PAIR), Explanation.class, Explanation::concepts),
          Member.of("score", NUMBER, Explanation.class, Explanation::score),
          Member.of("parts", new MapOf(NUMBER), Explanation.class, Explanation::parts),
          Member.of("other_words", NUMBER, Explanation.class, Explanation::otherWords),
          Member.of("other_concepts", NUMBER, Explanation.class, Explanation::otherConcepts));

  static final Struct EVENT =
      Struct.of(
          Member.of("label", TEXT, Event.class, Event::label),
          Member.of("start", OFFSET, Event.class, Event::start),
          Member.of("end", OFFSET, Event.class, Event::end),
          Member.of("text", TEXT, Event.class, Event::text),
          Member.of("score", NUMBER, Event.class, Event::score));

  private Structs() {}

  private static List<List<Integer>> spans(WordShare word) {
    return word.spans().stream().map(span -> List.of(span.start(), span.end())).toList();
  }
}
