package org.dataless.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.dataless.classifier.Classifier;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.server.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Start the HTTP service, and the workbench for writing labels.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {"  dataless serve", "  dataless serve --labels resources/examples/topics.tsv"})
final class ServeCommand implements Callable<Integer> {

  private static final int LAST_PORT = 65_535;

  private final Terminal terminal;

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

  @Mixin TableMixin table = new TableMixin();
  @Mixin ClassifierMixin source = new ClassifierMixin(table);
  @Mixin OptionsMixin given = OptionsMixin.allBut(ClassifierOption.TOP, ClassifierOption.EXPLAIN);

  ServeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws InterruptedException {
    ClassifierOptions options = given.read(table, terminal);
    check(options);
    try (EsaModel model = source.model.open()) {
      Classifier classifier = source.isGiven() ? source.build(model, options, terminal) : null;
      Service.Address address = new Service.Address(host, port, names);
      Service service =
          Service.start(
              address, model, classifier, options, source.threads.count(), terminal::message);
      Runtime.getRuntime().addShutdownHook(new Thread(service::close));
      terminal.message("Serving at " + service.uri() + " (Ctrl-C stops)");
      service.join();
    }
    return 0;
  }

  private void check(ClassifierOptions options) {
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
    for (ClassifierOption<?> option : ClassifierOption.all()) {
      if (!source.isGiven() && options.has(option) && !option.isLocal()) {
        throw new BadInputException(
            option.flag()
                + " needs --labels. A request that brings its own labels sets its own options");
      }
    }
  }
}
