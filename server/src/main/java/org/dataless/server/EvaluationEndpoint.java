package org.dataless.server;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.AnswerKey;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.PredictionJson;
import org.dataless.pipeline.output.ResultField;
import org.dataless.pipeline.report.EvaluationResult;
import org.dataless.pipeline.report.EvaluationWriter;
import org.jspecify.annotations.Nullable;

/** Judges texts against their right answers as {@code evaluate} does, and gives every verdict. */
final class EvaluationEndpoint {
  private static final List<String> FIELDS = ClassifierRequest.fields("texts", "answers");

  private final EsaModel model;
  private final ClassifierCache classifiers;

  EvaluationEndpoint(EsaModel model, ClassifierCache classifiers) {
    this.model = model;
    this.classifiers = classifiers;
  }

  Reply answer(ApiRequest request) {
    JsonBody body = request.body().allowing(FIELDS);
    List<String> texts = body.strings("texts");
    Limit.TEXTS.check(texts.size());
    List<@Nullable List<String>> answers = body.answers(texts.size());
    Classifier classifier = classifiers.get(ClassifierRequest.of(body, model), request::reserve);
    Iterator<Prediction> predictions = request.classify(classifier, texts);
    Verdicts verdicts = new Verdicts(classifier);
    return Reply.object(
        json -> {
          json.writeArrayFieldStart("results");
          for (int i = 0; i < texts.size(); i++) {
            Prediction prediction = predictions.next();
            List<String> given = answers.get(i);
            json.writeStartObject();
            PredictionJson.write(json, prediction, 0);
            if (given != null) {
              verdicts.write(json, texts.get(i), given, prediction);
            }
            json.writeEndObject();
          }
          json.writeEndArray();
          Evaluation evaluation = verdicts.tally.build();
          EvaluationWriter.json(
              json,
              new EvaluationResult(
                  classifier, evaluation, null, null, Map.of(), 0, List.of(), null));
        });
  }

  /** Writes each text's verdict, and counts it. */
  private static final class Verdicts {
    private final Classifier classifier;
    private final AnswerKey key;
    private final Evaluation.Builder tally = Evaluation.builder();

    Verdicts(Classifier classifier) {
      this.classifier = classifier;
      key = AnswerKey.of(classifier);
    }

    void write(JsonGenerator json, String text, List<String> answers, Prediction prediction)
        throws IOException {
      List<String> right = key.resolve(answers);
      boolean correct = prediction.isCorrect(right);
      tally.add(right, prediction);
      Json.strings(json, "right", right);
      json.writeBooleanField("correct", correct);
      if (classifier.isMultiLabel()) {
        json.writeBooleanField(
            "exact", Evaluation.builder().add(right, prediction).build().exact() > 0);
      }
      List<String> unknown = right.stream().filter(name -> !key.knows(name)).toList();
      if (!unknown.isEmpty()) {
        Json.strings(json, "unknown_answers", unknown);
      }
      if (!correct && prediction.explanation() != null) {
        Explanation lost =
            right.stream()
                .filter(key::knows)
                .findFirst()
                .map(name -> classifier.explain(text, name))
                .orElse(null);
        json.writeFieldName("right_explanation");
        PredictionJson.write(
            json, ResultField.EXPLANATION.type(), lost, IntUnaryOperator.identity());
      }
    }
  }
}
