package org.dataless.benchmarks;

import org.dataless.index.EsaModel;
import picocli.CommandLine.Command;

/** Discovering topics, reviewing rows and estimating shares. */
@Command(name = "survey", description = "Discovering topics, reviewing rows and estimating shares.")
final class SurveySuite extends Suite {
  @Override
  public Integer call() throws Exception {
    Data data = new Data(folder);
    try (EsaModel model = EsaModel.starter()) {
      DiscoveryTables discovery = new DiscoveryTables(data, model);
      section("clusters", discovery::clusters);
      section("counts", discovery::counts);
      section("names", discovery::names);
      section("withheld", discovery::withheld);
      section("covered", discovery::covered);
      section("review", new ReviewTable(data, model)::table);
      section("shares", new ShareTable(data, model)::table);
      return fill("survey.md", "");
    }
  }
}
