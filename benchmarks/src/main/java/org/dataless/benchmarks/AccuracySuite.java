package org.dataless.benchmarks;

import org.dataless.index.EsaModel;
import picocli.CommandLine.Command;

/** The starter model's accuracy, beside two sentence encoders. */
@Command(name = "accuracy", description = "The starter model and two encoders.")
final class AccuracySuite extends Suite {
  @Override
  public Integer call() throws Exception {
    Data data = new Data(folder);
    try (EsaModel model = EsaModel.starter()) {
      Comparison comparison = new Comparison(data, model);
      DefaultMethod standard = new DefaultMethod(data, model);
      SelfTraining selfTraining = new SelfTraining(data, model);
      section("sets", comparison::sets);
      section("paper-tasks", standard::paperTasks);
      section("ablation", new Ablation(data, model)::table);

      section("examples", comparison::examples);

      section("self-training", selfTraining::gains);
      section("stress", selfTraining::stress);
      section("hierarchies", standard::hierarchies);
      return fill("accuracy.md", "");
    }
  }
}
