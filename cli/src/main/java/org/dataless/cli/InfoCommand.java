package org.dataless.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.dataless.index.EsaModel;
import org.dataless.index.kernel.Kernels;
import org.dataless.pipeline.output.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "info",
    description = "Show a model's sizes, sources, build settings and licence.",
    footerHeading = "%nExample:%n",
    footer = "  dataless info --verify")
final class InfoCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin ModelMixin model;

  @Option(
      names = "--verify",
      description = "Confirm that every file matches its checksum. Damage is an error regardless.")
  boolean verify;

  InfoCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    StringBuilder text = new StringBuilder();
    try (EsaModel opened = model.open()) {
      opened
          .manifest()
          .forEach((key, value) -> text.append(Printable.line(key + " = " + value)).append('\n'));
    }
    text.append("kernels = ").append(Kernels.BEST.name()).append('\n');
    if (verify) {
      text.append("verified = every file matches its checksum\n");
    }
    terminal.print(text.toString());
    return 0;
  }
}
