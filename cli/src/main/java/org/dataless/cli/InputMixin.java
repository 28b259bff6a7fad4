package org.dataless.cli;

import java.nio.file.Path;
import java.util.List;
import org.dataless.formats.catalog.FileFormat;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.FieldChoice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How to find the texts in input files, where that is not obvious. */
final class InputMixin {
  @Mixin TableMixin table = new TableMixin();

  @Option(names = "--id-field", paramLabel = "F", description = "The field or column with the id.")
  @Nullable String id;

  @Option(
      names = "--input-format",
      paramLabel = "KIND",
      description =
          "lines, text (a file is one text), html, csv, tsv, xlsx, parquet, jsonl, json, mail, mbox,"
              + " rasa or fasttext. Default: told from each file.")
  @Nullable FileFormat format;

  /** Returns a corpus whose right answers are not read. */
  Corpus corpus(List<String> texts, List<Path> inputs, Terminal terminal) {
    return new Corpus(
        texts,
        inputs,
        format,
        table.options(),
        new FieldChoice(table.text, id, null, false),
        terminal.in());
  }

  /** Returns a corpus whose right answers are in {@code labelField}, or else an obvious place. */
  Corpus answered(List<Path> inputs, @Nullable String labelField, Terminal terminal) {
    FieldChoice choice = new FieldChoice(table.text, id, labelField, true);
    return new Corpus(List.of(), inputs, format, table.options(), choice, terminal.in());
  }
}
