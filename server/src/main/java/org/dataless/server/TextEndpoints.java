package org.dataless.server;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.Similarity;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.Concept;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.PredictionJson;
import org.dataless.pipeline.output.ResultField;

/** The endpoints that answer for each text as the commands of the same names do. */
final class TextEndpoints {
  private static final int USUAL_CONCEPTS = 10;
  private static final List<String> CLASSIFY_FIELDS =
      ClassifierRequest.fields("text", "texts", "sentences");

  private final EsaModel model;
  private final ClassifierCache classifiers;

  TextEndpoints(EsaModel model, ClassifierCache classifiers) {
    this.model = model;
    this.classifiers = classifiers;
  }

  Reply classify(ApiRequest request) {
    JsonBody body = request.body().allowing(CLASSIFY_FIELDS);
    boolean one = body.has("text");
    if (one == body.has("texts")) {
      throw new BadInputException("give either 'text' or 'texts'");
    }
    List<String> texts = one ? List.of(body.string("text")) : body.strings("texts");
    Limit.TEXTS.check(texts.size());
    Classifier classifier = classifiers.get(ClassifierRequest.of(body, model), request::reserve);
    List<ResultField> asked = classifier.isEventTagger() ? List.of(ResultField.EVENTS) : List.of();
    Json.Fields<String> result;
    if (body.flag("sentences")) {
      Limit.checkPairs(classifier, texts);
      result =
          (json, text) -> {
            request.checkTime();
            Json.objects(
                json,
                "sentences",
                classifier.classifySentences(text),
                (out, sentence) -> {
                  out.writeNumberField("start", sentence.start());
                  out.writeNumberField("end", sentence.end());
                  out.writeStringField("text", text.substring(sentence.start(), sentence.end()));
                  PredictionJson.write(out, sentence.prediction(), sentence.start(), asked);
                });
          };
    } else {
      Iterator<Prediction> predictions = request.classify(classifier, texts);
      result = (json, text) -> PredictionJson.write(json, predictions.next(), 0, asked);
    }
    return Reply.object(
        one
            ? json -> result.write(json, texts.get(0))
            : json -> Json.objects(json, "results", texts, result));
  }

  Reply similarity(ApiRequest request) {
    JsonBody body =
        request.body().allowing(List.of("texts", "pairs", "method", "concepts", "gamma"));
    boolean one = !body.has("pairs");
    if (!one && body.has("texts")) {
      throw new BadInputException("give either 'texts' or 'pairs'");
    }
    List<List<String>> pairs = one ? List.of(body.pair("texts")) : body.pairs("pairs");
    Limit.PAIRS.check(pairs.size());
    ClassifierOptions options = ClassifierRequest.options(body, model);
    if (Limit.pairsWords(options.get(ClassifierOption.METHOD))) {
      Limit.CHARACTER_PAIRS.check(
          pairs.stream()
              .mapToLong(pair -> (long) pair.get(0).length() * pair.get(1).length())
              .sum());
    }
    Similarity similarity = options.similarity(model);
    double[] values = new double[pairs.size()];
    for (int i = 0; i < values.length; i++) {
      request.checkTime();
      values[i] = similarity.between(pairs.get(i).get(0), pairs.get(i).get(1));
    }
    if (one) {
      return Reply.object(json -> json.writeNumberField("similarity", (float) values[0]));
    }
    return Reply.object(
        json -> {
          json.writeArrayFieldStart("similarities");
          for (double value : values) {
            json.writeNumber((float) value);
          }
          json.writeEndArray();
        });
  }

  Reply concepts(ApiRequest request) {
    JsonBody body = request.body().allowing(List.of("text", "concepts"));
    Integer count = ClassifierRequest.options(body, model).get(ClassifierOption.CONCEPTS);
    List<Concept> concepts =
        Concept.strongest(
            model, body.string("text"), Objects.requireNonNullElse(count, USUAL_CONCEPTS));
    return Reply.object(json -> Json.objects(json, "concepts", concepts, Concept::write));
  }
}
