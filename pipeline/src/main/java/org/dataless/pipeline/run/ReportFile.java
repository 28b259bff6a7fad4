package org.dataless.pipeline.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.report.EvaluationResult;
import org.dataless.pipeline.report.HtmlReport;
import org.dataless.pipeline.report.ReportContents;

/**
 * Where an HTML report goes.
 *
 * @param inputs the files that it is about: those of the texts, then those of the labels
 */
public record ReportFile(AtomicFile file, List<Path> inputs) {
  void write(List<EvaluationResult> outcomes, List<ReportContents> findings) throws IOException {
    List<String> names =
        inputs.stream()
            .map(Path::toString)
            .map(name -> name.equals("-") ? "standard input" : name)
            .toList();
    HtmlReport.write(names, outcomes, findings, file);
  }
}
