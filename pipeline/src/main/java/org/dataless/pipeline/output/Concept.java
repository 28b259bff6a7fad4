package org.dataless.pipeline.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dataless.index.EsaModel;
import org.dataless.index.SparseVector;

/** One entry of a text's concept vector, with its title. */
public record Concept(int id, String title, float weight) {
  /** Returns up to {@code count} of a text's concepts, strongest first. */
  public static List<Concept> strongest(EsaModel model, String text, int count) {
    SparseVector vector = model.concepts(text, count);
    List<Concept> concepts = new ArrayList<>();
    for (int i = 0; i < vector.size(); i++) {
      concepts.add(new Concept(vector.id(i), model.title(vector.id(i)), vector.weight(i)));
    }
    return concepts;
  }

  /** Writes a concept's fields into an open object. */
  public static void write(JsonGenerator json, Concept concept) throws IOException {
    json.writeNumberField("id", concept.id());
    json.writeStringField("title", concept.title());
    json.writeNumberField("weight", concept.weight());
  }
}
