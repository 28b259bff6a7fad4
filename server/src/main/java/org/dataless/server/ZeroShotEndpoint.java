package org.dataless.server;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.dataless.classifier.Classifier;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.Json;

/** Hugging Face's zero-shot-classification request, answered with the default method. */
final class ZeroShotEndpoint {
  /** Before 1.1.5, huggingface_hub reads only the shape that the transformers pipeline has. */
  private static final Pattern OLD_PYTHON_CLIENT =
      Pattern.compile("hf_hub/(0\\.|1\\.0\\.|1\\.1\\.[0-4](?!\\d))");

  private static final String JAVASCRIPT_CLIENT = "@huggingface/inference/";

  /** Before 4.5, it reads only a list of the pipeline's objects, even for one text. */
  private static final Pattern OLD_JAVASCRIPT_CLIENT =
      Pattern.compile(JAVASCRIPT_CLIENT + "([0-3]|4\\.[0-4])\\.");

  private final ClassifierCache classifiers;

  /**
   * The form of an answer.
   *
   * @param pipeline whether a ranking is the pipeline's object, and not a list of labels and scores
   * @param nested whether the rankings stand in a list
   */
  private record Shape(boolean pipeline, boolean nested) {}

  ZeroShotEndpoint(ClassifierCache classifiers) {
    this.classifiers = classifiers;
  }

  Reply answer(ApiRequest request) {
    JsonBody body = request.body();
    boolean one = body.isString("inputs");
    List<String> texts = one ? List.of(body.string("inputs")) : body.strings("inputs");
    Limit.TEXTS.check(texts.size());
    Shape shape = shape(request, !one, texts.size());
    JsonBody parameters = body.object("parameters");
    ClassifierRequest wanted =
        new ClassifierRequest(
            new LabelSource.Names(candidates(parameters)),
            ClassifierOptions.NONE.with(
                ClassifierOption.MULTI_LABEL, parameters.flag("multi_label")));
    Classifier classifier = classifiers.get(wanted, request::reserve);
    Iterator<Map<String, Double>> rankings = request.inBatches(texts, classifier::probabilities);
    return Reply.value(
        json -> {
          if (shape.nested()) {
            json.writeStartArray();
          }
          for (String text : texts) {
            if (shape.pipeline()) {
              writePipelineShape(json, text, rankings.next());
            } else {
              writeListShape(json, rankings.next());
            }
          }
          if (shape.nested()) {
            json.writeEndArray();
          }
        });
  }

  private static List<String> candidates(JsonBody parameters) {
    String field = "candidate_labels";
    return parameters.isString(field)
        ? Arrays.stream(parameters.string(field).split(",", -1))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .toList()
        : parameters.strings(field);
  }

  /** Returns the shape that was asked for, or else the one that the client can read. */
  private static Shape shape(ApiRequest request, boolean listed, int texts) {
    String asked = request.parameter("shape");
    String client = request.userAgent();
    if (asked != null && !asked.equals("pipeline") && !asked.equals("list")) {
      throw new BadInputException("'shape' must be list or pipeline");
    } else if (asked != null) {
      return new Shape(asked.equals("pipeline"), listed);
    } else if (OLD_JAVASCRIPT_CLIENT.matcher(client).find()) {
      return new Shape(true, true);
    } else if (!client.contains(JAVASCRIPT_CLIENT)) {
      return new Shape(OLD_PYTHON_CLIENT.matcher(client).find(), listed);
    } else if (texts != 1) {
      throw new BadInputException(
          "this client reads the ranking of one text, and 'inputs' has %s. Call it for each text"
              .formatted(texts));
    }
    return new Shape(false, false);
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
