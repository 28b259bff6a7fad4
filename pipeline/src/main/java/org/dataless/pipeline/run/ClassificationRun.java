package org.dataless.pipeline.run;

import java.io.IOException;
import java.util.List;
import org.dataless.classifier.Classifier;
import org.dataless.pipeline.output.BatchWriter;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.output.Result;
import org.dataless.pipeline.output.ResultLayout;
import org.dataless.pipeline.output.ResultWriter;
import org.dataless.pipeline.report.ReportContents;
import org.jspecify.annotations.Nullable;

/** Classifies a corpus, and writes a result for each document or sentence. */
public final class ClassificationRun {
  private ClassificationRun() {}

  /**
   * Runs, and publishes the output.
   *
   * @param page where to write the HTML report, if one is wanted
   */
  public static BadRecords run(
      Classifier classifier,
      ResultLayout layout,
      CorpusPass pass,
      Output out,
      @Nullable ReportFile page)
      throws IOException {
    BatchWriter<Result> writer = ResultWriter.of(layout, pass.corpus(), out);
    ReportContents findings = page == null ? null : new ReportContents(classifier);
    BadRecords bad = new BadRecords();
    CoverageCheck coverage = new CoverageCheck(classifier);

    pass.classify(
        "Classifying",
        classifier,
        layout.sentences(),
        results -> {
          Runnable write = writer.prepare(results);
          return () -> {
            write.run();
            results.forEach(coverage::add);
            results.stream().filter(Result::first).forEach(r -> bad.count(r.document().failure()));
            if (findings != null) {
              results.forEach(findings::add);
            }
          };
        });
    out.publish();
    if (page != null && findings != null) {
      page.write(List.of(), List.of(findings));
    }
    coverage.message().ifPresent(pass.listener()::message);
    return bad;
  }
}
