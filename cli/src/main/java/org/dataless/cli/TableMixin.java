package org.dataless.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dataless.formats.table.TableOptions;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.PairFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a table, where the file leaves doubt. */
final class TableMixin {
  @Option(
      names = "--text-field",
      paramLabel = "F",
      description = "The field or column with the text. Repeat it to join several.")
  List<String> text = new ArrayList<>();

  @Option(names = "--header", description = "A table's first row names its columns.")
  boolean header;

  @Option(names = "--no-header", description = "A table's first row is like the others.")
  boolean noHeader;

  @Option(names = "--sheet", paramLabel = "NAME", description = "The workbook's sheet to read.")
  @Nullable String sheet;

  TableOptions options() {
    if (header && noHeader) {
      throw new BadInputException("give either --header or --no-header");
    }
    return new TableOptions((header || noHeader) ? header : null, sheet);
  }

  PairFile pairs(Path file, Terminal terminal) {
    return new PairFile(file, options(), text, terminal.in());
  }
}
