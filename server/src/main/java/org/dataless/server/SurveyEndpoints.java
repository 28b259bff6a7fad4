package org.dataless.server;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.survey.Discovery;
import org.dataless.classifier.survey.RandomSample;
import org.dataless.classifier.survey.Review;
import org.dataless.classifier.survey.ShareEstimator;
import org.dataless.classifier.survey.Topic;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.PredictionJson;
import org.dataless.pipeline.run.DiscoveryRun;
import org.dataless.pipeline.run.ReviewRun;
import org.dataless.pipeline.run.ShareRun;
import org.jspecify.annotations.Nullable;

/** The endpoints that look at a corpus as a whole: discover, review and shares. */
final class SurveyEndpoints {

  /** A text's vector, its scores, and its similarities to the others. */
  private static final long BYTES_PER_TEXT = 12 << 10;

  private final EsaModel model;
  private final ClassifierCache classifiers;

  SurveyEndpoints(EsaModel model, ClassifierCache classifiers) {
    this.model = model;
    this.classifiers = classifiers;
  }

  Reply discover(ApiRequest request) {
    JsonBody body = request.body().allowing(ClassifierRequest.fields("texts", "topics"));
    List<String> texts = corpus(request, body);
    Discovery discovery =
        DiscoveryRun.discovery(model, ClassifierRequest.options(body, model)).threads(1);
    if (body.has("labels") ? !body.isEmpty("labels") : !classifiers.startLabels().isEmpty()) {
      discovery = discovery.besides(classifier(request, body, texts));
    }
    if (body.has("topics")) {
      discovery = discovery.count(body.count("topics", 0));
    }
    List<Topic> topics = discovery.topics(texts);
    return Reply.object(json -> Json.objects(json, "topics", topics, SurveyEndpoints::write));
  }

  private static void write(JsonGenerator json, Topic topic) throws IOException {
    json.writeStringField("name", topic.name());
    Json.strings(json, "descriptions", topic.toLabel().descriptions());
    Json.strings(json, "keywords", topic.keywords());
    json.writeNumberField("share", topic.share());
    Json.strings(json, "typical_texts", topic.typicalTexts());
  }

  Reply review(ApiRequest request) {
    JsonBody body =
        request.body().allowing(ClassifierRequest.fields("texts", "count", "random", "seed"));
    List<String> texts = corpus(request, body);
    Classifier classifier = classifier(request, body, texts);
    int count = body.count("count", ReviewRun.usualCount(body.flag("random")));
    List<Review.Item> items =
        body.flag("random")
            ? drawn(request, classifier, texts, count, body.count("seed", 1))
            : Review.of(classifier).threads(1).choose(texts, count);
    return Reply.object(json -> Json.objects(json, "rows", items, SurveyEndpoints::write));
  }

  private static List<Review.Item> drawn(
      ApiRequest request, Classifier classifier, List<String> texts, int count, int seed) {
    List<Integer> indexes =
        RandomSample.of(IntStream.range(0, texts.size()).boxed().toList(), count, seed);
    Iterator<Prediction> predictions =
        request.classify(classifier, indexes.stream().map(texts::get).toList());
    return indexes.stream()
        .map(index -> new Review.Item(index, predictions.next(), "random sample"))
        .toList();
  }

  private static void write(JsonGenerator json, Review.Item item) throws IOException {
    json.writeNumberField("index", item.index());
    json.writeStringField("runner_up", item.runnerUp());
    json.writeStringField("reason", item.reason());
    json.writeObjectFieldStart("result");
    PredictionJson.write(json, item.prediction(), 0);
    json.writeEndObject();
  }

  Reply shares(ApiRequest request) {
    JsonBody body = request.body().allowing(ClassifierRequest.fields("texts", "answers", "random"));
    List<String> texts = corpus(request, body);
    List<@Nullable List<String>> answers = body.has("answers") ? body.answers(texts.size()) : null;
    if (answers != null && !body.flag("random")) {
      throw new BadInputException(
          "only answers for a random sample can correct shares, and doubtful texts are none."
              + " Draw one with 'random' in /review, and set 'random' here too");
    }
    Classifier classifier = classifier(request, body, texts);
    ShareEstimator estimator =
        ShareRun.estimate(
            classifier,
            request.classify(classifier, texts),
            answers == null
                ? Collections.<@Nullable List<String>>nCopies(texts.size(), null)
                : answers);
    return Reply.object(
        json -> {
          json.writeNumberField("texts", estimator.texts());
          json.writeNumberField("answers", estimator.answers());
          Json.objects(json, "shares", estimator.shares(), ShareRun::json);
        });
  }

  private static List<String> corpus(ApiRequest request, JsonBody body) {
    List<String> texts = body.strings("texts");
    Limit.CORPUS.check(texts.size());
    request.reserve(texts.size() * BYTES_PER_TEXT);
    return texts;
  }

  private Classifier classifier(ApiRequest request, JsonBody body, List<String> texts) {
    Classifier classifier = classifiers.get(ClassifierRequest.of(body, model), request::reserve);
    Limit.checkPairs(classifier, texts);
    return classifier;
  }
}
