package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.output.Destinations;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Output;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where results go, and in what form. */
final class OutputMixin {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "table, jsonl, json, csv, tsv, xlsx or parquet. Default: by the extension of --output.")
  @Nullable Format format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the results here. The file appears when it is complete.")
  @Nullable Path file;

  /**
   * Opens the output. Unless a person reads it or a format is given, it has the form {@code usual}.
   */
  Output open(Terminal terminal, Format usual, Destinations destinations) throws IOException {
    Path path = file == null || file.toString().equals("-") ? null : file;
    destinations.claim(path);
    if (format != null && format.isBinary() && path == null && terminal.isInteractive()) {
      throw new BadInputException("a terminal cannot show this format. Name a file with --output");
    } else if (format != null) {
      return new Output(terminal.out(), path, format);
    }
    Format shown = terminal.isInteractive() ? Format.TABLE : usual;
    return new Output(terminal.out(), path, path == null ? shown : Format.of(path, usual));
  }
}
