package org.dataless.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Writes the corpus that {@code benchmarks/spark.sh} is run on. */
@Command(name = "messages", description = "Write a million distinct messages as JSON Lines.")
final class MessageCorpus implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "DATA", description = "The folder with eval/.")
  Path folder;

  @Parameters(index = "1", paramLabel = "FILE", description = "A new file, of about 2 GB.")
  Path file;

  @Override
  public Integer call() throws IOException {
    Data data = new Data(folder);
    List<String> messages = data.newsgroups().plus(data.moreNewsgroups()).texts();
    try (Scratch scratch = new Scratch()) {
      Files.move(scratch.corpus(Texts.spliced(messages).limit(1_000_000)), file);
    }
    return 0;
  }
}
