package org.dataless.server;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.dataless.classifier.Method;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.Similarity;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.output.Concept;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.PredictionJson;

/** The endpoints that answer as the commands of the same names do, and the health report. */
final class Api {
  private static final int USUAL_CONCEPTS = 10;
  private static final List<String> CLASSIFY_FIELDS =
      List.of(
          "text",
          "texts",
          "labels",
          "method",
          "concepts",
          "gamma",
          "top",
          "explain",
          "multi_label",
          "min_score",
          "top_down");

  private final EsaModel model;
  private final Classifiers classifiers;

  Api(EsaModel model, Classifiers classifiers) {
    this.model = model;
    this.classifiers = classifiers;
  }

  Reply classify(Call call) {
    Body body = call.body().allowing(CLASSIFY_FIELDS);
    boolean one = body.has("text");
    if (one == body.has("texts")) {
      throw new BadInputException("give either 'text' or 'texts'");
    }
    List<String> texts = one ? List.of(body.string("text")) : body.strings("texts");
    Iterable<Prediction> predictions = call.classify(classifiers.get(Setup.of(body, model)), texts);
    if (one) {
      return Reply.object(json -> PredictionJson.write(json, predictions.iterator().next(), 0));
    }
    return Reply.object(
        json -> {
          json.writeArrayFieldStart("results");
          for (Prediction prediction : predictions) {
            json.writeStartObject();
            PredictionJson.write(json, prediction, 0);
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  Reply similarity(Call call) {
    Body body = call.body().allowing(List.of("texts", "method", "concepts", "gamma"));
    List<String> texts = body.strings("texts");
    if (texts.size() != 2) {
      throw new BadInputException("'texts' must hold two texts, not " + texts.size());
    }
    Measuring measuring = Measuring.of(body, model);
    if (Measuring.pairsWords(measuring.method())) {
      Limit.CHARACTER_PAIRS.check((long) texts.get(0).length() * texts.get(1).length());
    }
    Similarity.Builder builder = Similarity.builder(model);
    if (measuring.method() != null) {
      builder.method(measuring.method());
    }
    if (measuring.concepts() != null) {
      builder.concepts(measuring.concepts());
    }
    if (measuring.gamma() != null) {
      builder.gamma(measuring.gamma());
    }
    double similarity = builder.build().between(texts.get(0), texts.get(1));
    return Reply.object(json -> json.writeNumberField("similarity", (float) similarity));
  }

  Reply concepts(Call call) {
    Body body = call.body().allowing(List.of("text", "concepts"));
    int count = Objects.requireNonNullElse(body.count("concepts"), USUAL_CONCEPTS);
    Limit.CONCEPTS.check(count);
    List<Concept> concepts = Concept.strongest(model, body.string("text"), count);
    return Reply.object(json -> Json.objects(json, "concepts", concepts, Concept::write));
  }

  Reply health() {
    return Reply.object(
        json -> {
          json.writeStringField("status", "ok");
          json.writeObjectFieldStart("model");
          json.writeStringField("id", model.id());
          json.writeStringField("language", model.language());
          json.writeNumberField("concepts", model.conceptCount());
          json.writeNumberField("gamma", model.gamma());
          json.writeBooleanField("wikipedia", isWikipedia());
          json.writeEndObject();
          Json.strings(json, "methods", Arrays.stream(Method.values()).map(Method::id).toList());
          json.writeNumberField("labels", classifiers.startLabels().size());
          json.writeNumberField("cached_label_sets", classifiers.cached());
        });
  }

  /** Returns whether every concept is a Wikipedia article, which the builder's licence tells. */
  private boolean isWikipedia() {
    String licence = model.manifest().getOrDefault("licence", "");
    return licence.startsWith("CC BY-SA") && !licence.contains("other sources");
  }
}
