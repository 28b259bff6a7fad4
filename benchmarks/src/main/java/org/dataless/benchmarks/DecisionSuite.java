package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.List;
import org.dataless.index.EsaModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What the classifier makes of its scores. */
@Command(name = "decisions", description = "Examples, confidence, \"other\" and topic tags.")
final class DecisionSuite extends Suite {
  @Option(
      names = "--python",
      paramLabel = "PYTHON",
      description = "A Python with scikit-learn, for the peers.")
  String python = "python3";

  @Override
  public Integer call() throws Exception {
    Data data = new Data(folder);
    try (EsaModel model = EsaModel.starter()) {
      List<Task> tasks = new ArrayList<>(data.topics());
      tasks.addAll(List.of(data.snips(), data.clinc()));
      Task sib = data.task("SIB-200", "sib200", "labels.tsv", "en.jsonl");
      Task reuters = data.task("Reuters", "reuters-multi", "labels.tsv", "docs.jsonl.bz2");
      List<Task> events =
          List.of(
              data.m2e2().plus(data.noEvent()),
              data.task("MAVEN", "events-maven", "labels.tsv", "docs.jsonl.bz2"));
      CalibrationTables calibration =
          new CalibrationTables(model, tasks, List.of(sib, data.shashavali()), events);
      Rejection rejection = new Rejection(data, model);
      section("mixes", new ExampleMixes(model, tasks)::table);
      section("peers", new ExamplePeers(data, model, python)::table);
      section("calibration", calibration::errors);
      section("event-calibration", calibration::eventErrors);
      section("answers", calibration::withAnswers);
      section("weights", calibration::weights);
      section("other", () -> rejection.other(false));
      section("other-self-trained", () -> rejection.other(true));
      section("out-of-scope", rejection::outOfScope);
      section("tags", new MultiLabelTopics(model, reuters, List.of(data.agNews(), sib))::table);
      return fill("decisions.md", "");
    }
  }
}
