package org.dataless.pipeline.report;

import java.io.IOException;
import java.util.List;
import org.dataless.pipeline.output.AtomicFile;

/** Stands in for {@link HtmlReport}. */
public final class Page {
  private Page() {}

  /** Writes a report that names no inputs. */
  public static void write(List<Outcome> outcomes, List<Findings> findings, AtomicFile file)
      throws IOException {
    HtmlReport.write(List.of(), outcomes, findings, file);
  }
}
