package org.dataless.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import org.dataless.index.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The {@code dataless} command. It exits with 0 on success, 2 on wrong usage or bad input, and 1 on
 * anything else. A command reports a failure by throwing it.
 */
@Command(
    name = "dataless",
    description = "Labels text from label names alone, with no training data.",
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%nExample:%n",
    footer = "  dataless classify --label space --label cars --text 'The shuttle docked.'",
    versionProvider = Main.Version.class)
public final class Main {
  private static final List<String> COMMANDS =
      List.of(
          "classify",
          "evaluate",
          "labels",
          "discover",
          "review",
          "shares",
          "similarity",
          "concepts",
          "build",
          "pack",
          "info",
          "serve",
          "completion");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  /** Runs a command on the process's own streams, and exits. */
  public static void main(String[] args) {
    System.exit(run(Terminal.system(), args));
  }

  /** Runs a command, and returns its exit code. */
  public static int run(Terminal terminal, String... args) {
    CommandLine line = new CommandLine(new Main());
    // Reading a command's options by reflection is a good part of a short run.
    boolean named = args.length > 0 && COMMANDS.contains(args[0]) && !args[0].equals("completion");
    for (String name : named ? List.of(args[0]) : COMMANDS) {
      line.addSubcommand(name, command(name, terminal));
    }
    line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100)
        .setOut(new PrintWriter(terminal.out(), false, UTF_8))
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(terminal.isInteractive() ? Ansi.AUTO : Ansi.OFF))
        .setParameterExceptionHandler((e, given) -> reportUsage(terminal, e))
        .setExecutionExceptionHandler((e, command, parsed) -> report(terminal, e));
    if (args.length == 0) {
      line.getUsageMessage(Ansi.OFF).lines().forEach(terminal::message);
      return ExitCode.USAGE;
    }
    try {
      return line.execute(args);
    } catch (OutOfMemoryError e) {
      terminal.error("out of memory. Give Java more, as in JAVA_OPTS=-Xmx4g");
      return ExitCode.SOFTWARE;
    } finally {
      line.getOut().flush();
    }
  }

  private static Object command(String name, Terminal terminal) {
    return switch (name) {
      case "classify" -> new ClassifyCommand(terminal);
      case "evaluate" -> new EvaluateCommand(terminal);
      case "labels" -> new LabelsCommand(terminal);
      case "discover" -> new DiscoverCommand(terminal);
      case "review" -> new ReviewCommand(terminal);
      case "shares" -> new SharesCommand(terminal);
      case "similarity" -> new SimilarityCommand(terminal);
      case "concepts" -> new ConceptsCommand(terminal);
      case "build" -> new BuildCommand(terminal);
      case "pack" -> new PackCommand(terminal);
      case "info" -> new InfoCommand(terminal);
      case "serve" -> new ServeCommand(terminal);
      case "completion" -> new CompletionCommand(terminal);
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static int reportUsage(Terminal terminal, ParameterException e) {
    terminal.error(
        String.valueOf((e.getCause() instanceof BadInputException bad ? bad : e).getMessage()));
    if (e instanceof UnmatchedArgumentException unmatched
        && !unmatched.getSuggestions().isEmpty()) {
      terminal.message("Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?");
    }
    terminal.message("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  private static int report(Terminal terminal, Exception thrown) {
    Exception e = thrown instanceof UncheckedIOException io ? io.getCause() : thrown;
    if (e instanceof Terminal.ClosedPipeException) {
      return ExitCode.OK;
    } else if (e instanceof BadInputException) {
      terminal.error(String.valueOf(e.getMessage()));
      return ExitCode.USAGE;
    } else if (e instanceof NoSuchFileException missing) {
      terminal.error(missing.getFile() + ": no such file or folder");
      return ExitCode.USAGE;
    } else if (e instanceof AccessDeniedException denied) {
      terminal.error(denied.getFile() + ": permission denied");
      return ExitCode.USAGE;
    } else if (e instanceof IOException) {
      terminal.error(Objects.requireNonNullElse(thrown.getMessage(), e.toString()));
    } else {
      terminal.error("internal error: " + thrown);
      for (StackTraceElement frame : thrown.getStackTrace()) {
        terminal.message("    at " + frame);
      }
    }
    return ExitCode.SOFTWARE;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"dataless " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
