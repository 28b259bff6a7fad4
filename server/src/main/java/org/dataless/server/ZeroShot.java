package org.dataless.server;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.blend.BlendScorer;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.output.Json;

/** Hugging Face's zero-shot-classification request, answered with the default method. */
final class ZeroShot {
  /** A lead of this much in score multiplies a label's odds by e. */
  private static final double TEMPERATURE = 0.07;

  /** Before 1.1.5, huggingface_hub reads only the shape that the transformers pipeline has. */
  private static final Pattern OLD_CLIENT =
      Pattern.compile("hf_hub/(0\\.|1\\.0\\.|1\\.1\\.[0-4](?!\\d))");

  private final Classifiers classifiers;

  ZeroShot(Classifiers classifiers) {
    this.classifiers = classifiers;
  }

  Reply answer(Call call) {
    Body body = call.body();
    boolean one = body.isString("inputs");
    List<String> texts = one ? List.of(body.string("inputs")) : body.strings("inputs");
    Body parameters = body.object("parameters");
    boolean multiLabel = Boolean.TRUE.equals(parameters.flag("multi_label"));
    boolean pipeline = wantsPipelineShape(call);
    List<String> candidates = candidates(parameters);
    boolean alone = isJudgedAlone(multiLabel, candidates.size());
    Setup setup = Setup.allScores(new LabelSource.Names(candidates), alone);
    Iterator<Prediction> predictions = call.classify(classifiers.get(setup), texts).iterator();
    return Reply.value(
        json -> {
          if (!one) {
            json.writeStartArray();
          }
          for (String text : texts) {
            Map<String, Double> scores = probabilities(predictions.next().scores(), multiLabel);
            if (pipeline) {
              writePipelineShape(json, text, scores);
            } else {
              writeListShape(json, scores);
            }
          }
          if (!one) {
            json.writeEndArray();
          }
        });
  }

  /**
   * Returns a softmax of the scores, which come best first. With several labels a text, or only one
   * candidate, each is a logistic function that passes one half at the default threshold.
   */
  static Map<String, Double> probabilities(Map<String, Double> scores, boolean multiLabel) {
    Map<String, Double> odds = new LinkedHashMap<>(scores);
    odds.replaceAll((label, score) -> Math.exp((score - BlendScorer.THRESHOLD) / TEMPERATURE));
    double total = odds.values().stream().mapToDouble(Double::doubleValue).sum();
    boolean alone = isJudgedAlone(multiLabel, scores.size());
    odds.replaceAll((label, own) -> own / (alone ? 1 + own : total));
    return odds;
  }

  /** Returns whether each label is judged by itself, and not against the others. */
  private static boolean isJudgedAlone(boolean multiLabel, int labels) {
    return multiLabel || labels == 1;
  }

  private static List<String> candidates(Body parameters) {
    String field = "candidate_labels";
    return parameters.isString(field)
        ? Arrays.stream(parameters.string(field).split(",", -1))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .toList()
        : parameters.strings(field);
  }

  private static boolean wantsPipelineShape(Call call) {
    String shape = call.parameter("shape");
    if (shape != null && !shape.equals("pipeline") && !shape.equals("list")) {
      throw new BadInputException("'shape' must be list or pipeline");
    }
    return shape == null ? OLD_CLIENT.matcher(call.userAgent()).find() : shape.equals("pipeline");
  }

  private static void writeListShape(JsonGenerator json, Map<String, Double> scores)
      throws IOException {
    json.writeStartArray();
    for (Map.Entry<String, Double> score : scores.entrySet()) {
      json.writeStartObject();
      json.writeStringField("label", score.getKey());
      json.writeNumberField("score", score.getValue());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writePipelineShape(
      JsonGenerator json, String text, Map<String, Double> scores) throws IOException {
    json.writeStartObject();
    json.writeStringField("sequence", text);
    Json.strings(json, "labels", scores.keySet());
    json.writeArrayFieldStart("scores");
    for (double score : scores.values()) {
      json.writeNumber(score);
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
