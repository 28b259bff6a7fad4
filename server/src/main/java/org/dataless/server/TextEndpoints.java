package org.dataless.server;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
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
  private static final List<String> CLASSIFY_FIELDS = ClassifierRequest.fields("text", "texts");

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
    Iterator<Prediction> predictions = request.classify(classifier, texts);
    List<ResultField> asked = classifier.isEventTagger() ? List.of(ResultField.EVENTS) : List.of();
    if (one) {
      return Reply.object(json -> PredictionJson.write(json, predictions.next(), 0, asked));
    }
    return Reply.object(
        json ->
            Json.objects(
                json,
                "results",
                texts,
                (out, text) -> PredictionJson.write(out, predictions.next(), 0, asked)));
  }

  Reply similarity(ApiRequest request) {
    JsonBody body = request.body().allowing(List.of("texts", "method", "concepts", "gamma"));
    List<String> texts = body.strings("texts");
    if (texts.size() != 2) {
      throw new BadInputException("'texts' must hold two texts, not " + texts.size());
    }
    ClassifierOptions options = ClassifierRequest.options(body, model);
    if (Limit.pairsWords(options.get(ClassifierOption.METHOD))) {
      Limit.CHARACTER_PAIRS.check((long) texts.get(0).length() * texts.get(1).length());
    }
    double similarity = options.similarity(model).between(texts.get(0), texts.get(1));
    return Reply.object(json -> json.writeNumberField("similarity", (float) similarity));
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
