package org.dataless.server;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.LabelReport;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.LabelReportJson;

/** The endpoints that show labels, and how the model reads them. */
final class LabelEndpoints {
  private static final int TRIGGER_WORDS = 12;

  private final EsaModel model;
  private final ClassifierCache classifiers;

  LabelEndpoints(EsaModel model, ClassifierCache classifiers) {
    this.model = model;
    this.classifiers = classifiers;
  }

  Reply started() {
    return list(classifiers.startLabels());
  }

  Reply check(ApiRequest request) {
    ClassifierRequest wanted =
        ClassifierRequest.of(request.body().allowing(ClassifierRequest.fields()), model);
    boolean none = wanted.labels() == null && classifiers.startLabels().isEmpty();
    List<LabelReport> reports = none ? List.of() : inspect(request, wanted);
    Classifier tagger =
        wanted.options().has(ClassifierOption.EVENTS)
            ? classifiers.get(wanted, request::reserve)
            : null;
    Json.Fields<LabelReport> fields =
        (json, report) -> {
          LabelReportJson.write(json, report);
          json.writeBooleanField("evidence", report.hasEvidence());
          if (tagger != null) {
            request.checkTime();
            Json.strings(json, "trigger_words", tagger.triggerWords(report.label(), TRIGGER_WORDS));
          }
        };
    return Reply.object(json -> Json.objects(json, "reports", reports, fields));
  }

  /** Reads labels without building a classifier, which would refuse some of them. */
  private List<LabelReport> inspect(ApiRequest request, ClassifierRequest wanted) {
    Classifier.Builder builder = classifiers.builder(wanted);
    request.reserve(builder.estimatedBytes());
    return builder.inspect();
  }

  /** Returns labels in the form that a request or a label file may give them in. */
  static Reply list(List<Label> labels) {
    return Reply.object(json -> Json.objects(json, "labels", labels, LabelEndpoints::write));
  }

  private static void write(JsonGenerator json, Label label) throws IOException {
    json.writeStringField("name", label.name());
    Json.strings(json, "descriptions", label.descriptions());
    Json.strings(json, "examples", label.examples());
    if (!label.exclusions().isEmpty()) {
      Json.strings(json, "exclude", label.exclusions());
    }
    if (label.threshold() != null) {
      // JSON has no infinity, and no score comes near the largest number.
      json.writeNumberField(
          "threshold", Math.max(-Float.MAX_VALUE, Math.min(label.threshold(), Float.MAX_VALUE)));
    }
    if (label.parent() != null) {
      json.writeStringField("parent", label.parent());
    }
  }
}
