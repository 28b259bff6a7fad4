package org.dataless.server;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.LabelReport;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.LabelReportJson;

/** The endpoints that show labels, and how the model reads them. */
final class LabelChecks {
  private final EsaModel model;
  private final Classifiers classifiers;

  LabelChecks(EsaModel model, Classifiers classifiers) {
    this.model = model;
    this.classifiers = classifiers;
  }

  Reply started() {
    return list(classifiers.startLabels());
  }

  Reply check(Call call) {
    LabelSource source = LabelSource.of(call.body().allowing(List.of("labels")));
    List<Label> labels = source == null ? classifiers.startLabels() : source.read();
    Iterator<Label> each = labels.iterator();
    Json.Fields<LabelReport> fields =
        (json, report) -> {
          LabelReportJson.write(json, report);
          json.writeBooleanField("evidence", hasEvidence(each.next()));
        };
    return Reply.object(
        json -> Json.objects(json, "reports", Classifier.inspect(model, labels), fields));
  }

  private boolean hasEvidence(Label label) {
    return LabelSource.texts(label)
        .anyMatch(text -> ModelFiles.of(model).lexicon().analyze(text).hasEvidence());
  }

  /** Returns labels in the form that a request or a label file may give them in. */
  static Reply list(List<Label> labels) {
    return Reply.object(json -> Json.objects(json, "labels", labels, LabelChecks::write));
  }

  private static void write(JsonGenerator json, Label label) throws IOException {
    json.writeStringField("name", label.name());
    Json.strings(json, "descriptions", label.descriptions());
    Json.strings(json, "examples", label.examples());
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
