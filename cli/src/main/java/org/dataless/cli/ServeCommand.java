package org.dataless.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.dataless.classifier.Classifier;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.server.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "serve",
    description = "Start the HTTP service, and the workbench for writing labels.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {"  dataless serve", "  dataless serve --labels resources/examples/topics.tsv"})
final class ServeCommand implements Callable<Integer> {
  private static final int TOP = 3;
  private static final int LAST_PORT = 65_535;
  private static final List<String> ABOUT_LABELS =
      List.of("--method", "--concepts", "--gamma", "--multi-label", "--min-score", "--top-down");

  private final Terminal terminal;

  @Spec CommandSpec spec;

  @Option(
      names = "--host",
      paramLabel = "H",
      description = "The address to listen on. Default: 127.0.0.1, for this machine alone.")
  String host = "127.0.0.1";

  @Option(names = "--port", paramLabel = "N", description = "Default: 8080. 0 takes a free one.")
  int port = 8080;

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "A name to answer to, besides localhost and addresses. Repeat it for more.")
  List<String> names = new ArrayList<>();

  @Mixin ClassifierOptions options;

  ServeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws InterruptedException {
    boolean hasLabels = options.labels.isGiven() || options.saved != null;
    check(hasLabels);
    try (EsaModel model = options.model.open()) {
      Classifier classifier =
          hasLabels ? options.build(model, options.measure.method(), TOP, false) : null;
      Service.Address address = new Service.Address(host, port, names);
      Service service =
          Service.start(address, model, classifier, options.threads.count(), terminal::message);
      Runtime.getRuntime().addShutdownHook(new Thread(service::close));
      terminal.message("Serving at " + service.uri() + " (Ctrl-C stops)");
      service.join();
    }
    return 0;
  }

  private void check(boolean hasLabels) {
    if (port < 0 || port > LAST_PORT) {
      throw new BadInputException("--port must be from 0 to " + LAST_PORT + ", not " + port);
    } else if (host.isBlank()) {
      throw new BadInputException("--host is empty");
    }
    for (String name : names) {
      if (!name.matches("[\\w.-]+")) {
        throw new BadInputException("--allow-host takes a name alone, with no port: not " + name);
      }
    }
    for (String option : ABOUT_LABELS) {
      if (!hasLabels && spec.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new BadInputException(
            option + " needs --labels. A request that brings its own labels sets its own options");
      }
    }
  }
}
