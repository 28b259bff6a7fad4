package org.dataless.python;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.formats.table.TableOptions;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.AnswerKey;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.labels.LabelSet;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.output.Result;
import org.dataless.pipeline.output.ResultField;
import org.dataless.pipeline.output.ResultLayout;
import org.dataless.pipeline.run.SelfTrainingRun;
import org.jspecify.annotations.Nullable;

/** What Python asks of classifiers. */
final class ClassifierActions {
  private final PreparedClassifiers prepared;

  ClassifierActions(PreparedClassifiers prepared) {
    this.prepared = prepared;
  }

  BridgeReply prepare(BridgeRequest request, EsaModel model) throws IOException {
    List<String> texts = request.texts();
    ClassifierOptions options = request.options();
    LabelSet labels = labels(request, options.newLabelSet(TableOptions.NONE), texts);
    boolean isSaved = request.string("saved") != null;
    if (labels.labels().isEmpty() != isSaved) {
      throw new BadInputException(
          isSaved
              ? "a saved classifier holds its own labels, examples and hierarchy"
              : "give labels, or answers to fit");
    }
    Classifier classifier =
        isSaved
            ? options
                .applyTo(PreparedClassifiers.load(request, model))
                .threads(request.threads())
                .build()
            : options.classifier(Classifier.builder(model).threads(request.threads()), labels);
    List<String> notices = new ArrayList<>(classifier.notices());
    if (request.flag("self_train")) {
      classifier = classifier.selfTrain(texts);
      if (!classifier.isSelfTrained()) {
        notices.add(SelfTrainingRun.NOTHING_LEARNT);
      }
    }
    prepared.put(request, classifier);
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    classifier.save(saved);
    return new BridgeReply(
        Map.of(
            "labels",
            Stream.concat(
                    ResultLayout.scored(classifier.labels()).stream(),
                    Stream.ofNullable(classifier.other()))
                .distinct()
                .toList(),
            "multi_label",
            classifier.isMultiLabel(),
            "notices",
            notices),
        List.of(saved.toByteArray()));
  }

  BridgeReply save(BridgeRequest request, EsaModel model) throws IOException {
    Classifier classifier = prepared.find(request, model).build();
    try (AtomicFile file = new AtomicFile(Path.of(request.required("path", String.class)))) {
      classifier.save(file);
      file.publish();
    }
    return new BridgeReply(Map.of());
  }

  BridgeReply classify(BridgeRequest request, EsaModel model) {
    Classifier classifier = request.options().applyTo(prepared.find(request, model)).build();
    List<String> named = request.list("fields");
    List<ResultField> fields =
        Arrays.stream(ResultField.values())
            .filter(
                f ->
                    named.isEmpty()
                        ? isInFrames(f, classifier, request.options())
                        : named.contains(f.id()))
            .toList();
    ResultFrame frame = new ResultFrame(fields, named.isEmpty(), request.flag("sentences"));
    return new BridgeReply(
        Map.of("columns", frame.columns()),
        request.map(texts -> frame.write(results(classifier, texts, request.flag("sentences")))));
  }

  BridgeReply probabilities(BridgeRequest request, EsaModel model) {
    Classifier classifier = prepared.find(request, model).build();
    List<String> labels = request.list("labels");
    return new BridgeReply(
        Map.of(),
        request.map(
            texts ->
                BridgeReply.numbers(
                    texts.size() * labels.size(),
                    Double.BYTES,
                    rows -> {
                      for (Map<String, Double> chances : classifier.probabilities(texts)) {
                        // Without evidence, no label is likelier than another, and none is a tag.
                        double unknown =
                            chances.isEmpty() && !classifier.isMultiLabel()
                                ? 1.0 / labels.size()
                                : 0;
                        labels.forEach(
                            label -> rows.putDouble(chances.getOrDefault(label, unknown)));
                      }
                    })));
  }

  BridgeReply accuracy(BridgeRequest request, EsaModel model) {
    Classifier classifier = prepared.find(request, model).build();
    AnswerKey key = AnswerKey.of(classifier);
    Iterator<List<String>> answers = request.<List<String>>list("answers").iterator();
    Evaluation.Builder tally = Evaluation.builder();
    for (List<Result> batch : request.map(texts -> results(classifier, texts, false))) {
      batch.forEach(result -> tally.add(key.resolve(answers.next()), result.prediction()));
    }
    return new BridgeReply(Map.of("accuracy", tally.build().accuracy()));
  }

  /** A data frame can hold lists and maps, so it has those that JSON always has. */
  private static boolean isInFrames(
      ResultField field, Classifier classifier, ClassifierOptions options) {
    return field == ResultField.LABELS
        || field == ResultField.SCORES
        || field.isInTables(classifier, options);
  }

  private static List<Result> results(
      Classifier classifier, List<String> texts, boolean sentences) {
    return Result.of(
        classifier,
        texts.stream().map(text -> Document.of("", text, "the text")).toList(),
        sentences);
  }

  private static LabelSet labels(BridgeRequest request, LabelSet labels, List<String> texts)
      throws IOException {
    Optional.ofNullable(request.string("label_file")).map(Path::of).ifPresent(labels::addFile);
    if (request.fields().containsKey("label_tree")) {
      labels.addContent(
          JSON.std
              .with(JSON.Feature.WRITE_NULL_PROPERTIES)
              .asString(request.fields().get("label_tree")),
          "labels.json");
    }
    request.<String>list("label_names").forEach(name -> labels.addLabel(Label.of(name), "labels"));
    Optional.ofNullable(request.string("examples")).map(Path::of).ifPresent(labels::addExamples);
    List<@Nullable List<String>> answers = request.list("answers");
    List<Document> examples = new ArrayList<>();
    for (int i = 0; i < answers.size(); i++) {
      List<String> right = answers.get(i);
      if (right != null) {
        examples.add(Document.of("", texts.get(i), "y[" + i + "]").labelled(right));
      }
    }
    if (!examples.isEmpty()) {
      labels.addExamples(examples, "y");
    }
    Optional.ofNullable(request.string("hierarchy")).map(Path::of).ifPresent(labels::addHierarchy);
    return labels;
  }
}
