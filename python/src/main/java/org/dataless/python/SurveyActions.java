package org.dataless.python;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.survey.Discovery;
import org.dataless.classifier.survey.Review;
import org.dataless.classifier.survey.Share;
import org.dataless.classifier.survey.Topic;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.run.DiscoveryRun;
import org.dataless.pipeline.run.ShareRun;

/** What Python asks about a corpus as a whole. */
final class SurveyActions {
  private final PreparedClassifiers prepared;

  SurveyActions(PreparedClassifiers prepared) {
    this.prepared = prepared;
  }

  BridgeReply discover(BridgeRequest request, EsaModel model) {
    Discovery discovery =
        DiscoveryRun.discovery(model, request.options()).threads(request.threads());
    if (request.string("key") != null) {
      discovery = discovery.besides(classifier(request, model));
    }
    if (request.fields().get("topics") != null) {
      discovery = discovery.count(request.count("topics"));
    }
    List<List<?>> topics = new ArrayList<>();
    for (Topic topic : discovery.topics(request.texts())) {
      String description = String.join(", ", topic.toLabel().descriptions());
      topics.add(
          List.of(
              topic.name(), description, topic.keywords(), topic.share(), topic.typicalTexts()));
    }
    return new BridgeReply(Map.of("topics", topics));
  }

  BridgeReply review(BridgeRequest request, EsaModel model) {
    Review review = Review.of(classifier(request, model)).threads(request.threads());
    List<List<?>> rows = new ArrayList<>();
    for (Review.Item item : review.choose(request.texts(), request.count("count"))) {
      Prediction ours = item.prediction();
      rows.add(
          Arrays.asList(
              item.index(), ours.label(), item.runnerUp(), ours.confidence(), item.reason()));
    }
    return new BridgeReply(Map.of("rows", rows));
  }

  BridgeReply shares(BridgeRequest request, EsaModel model) {
    Classifier classifier = classifier(request, model);
    Iterator<Prediction> predictions = classifier.classify(request.texts().stream()).iterator();
    List<List<?>> rows = new ArrayList<>();
    for (Share share :
        ShareRun.estimate(classifier, predictions, request.list("answers")).shares()) {
      rows.add(
          Arrays.asList(
              share.label(),
              share.share(),
              share.low(),
              share.high(),
              share.rawShare(),
              share.count()));
    }
    return new BridgeReply(Map.of("shares", rows));
  }

  private Classifier classifier(BridgeRequest request, EsaModel model) {
    return prepared.find(request, model).threads(request.threads()).build();
  }
}
