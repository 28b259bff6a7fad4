package org.dataless.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.dataless.classifier.Method;
import org.dataless.formats.InputFile;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.labels.GlossaryFile;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** Puts some of the declared {@link ClassifierOption}s on a command. */
final class OptionsMixin {
  private final List<ClassifierOption<?>> offered;
  private final Map<ClassifierOption<?>, OptionSpec> specs = new LinkedHashMap<>();

  OptionsMixin(List<ClassifierOption<?>> offered) {
    this.offered = offered;
  }

  /** Offers every option but some, to which the command gives another meaning or none. */
  static OptionsMixin allBut(ClassifierOption<?>... left) {
    List<ClassifierOption<?>> offered = new ArrayList<>(ClassifierOption.all());
    offered.removeAll(List.of(left));
    return new OptionsMixin(offered);
  }

  @Spec
  void addTo(CommandSpec command) {
    for (ClassifierOption<?> option : offered) {
      OptionSpec.Builder spec =
          OptionSpec.builder(option.flag())
              .type(option.type().given())
              .paramLabel(option.placeholder())
              .description(option.description());
      if (option == ClassifierOption.METHOD) {
        spec.type(List.class)
            .auxiliaryTypes(String.class)
            .splitRegex(",")
            .hideParamSyntax(true)
            .completionCandidates(Arrays.stream(Method.values()).map(Method::id).toList())
            .description(option.description() + " One of ${COMPLETION-CANDIDATES}.");
      }
      specs.put(option, spec.build());
    }
    specs.values().forEach(command::addOption);
  }

  /** Returns the files that the options name. */
  List<Path> files() {
    return specs.values().stream()
        .map(spec -> spec.<Object>getValue())
        .filter(Path.class::isInstance)
        .map(Path.class::cast)
        .toList();
  }

  /** Returns the options that were given. */
  ClassifierOptions read(TableMixin table, Terminal terminal) {
    List<ClassifierOptions> each = readForEachMethod(table, terminal);
    if (each.size() > 1) {
      throw new BadInputException("give one --method. Only 'dataless evaluate' compares several");
    }
    return each.get(0);
  }

  /** Returns the options once for each method that was named, or just once if none was. */
  List<ClassifierOptions> readForEachMethod(TableMixin table, Terminal terminal) {
    ClassifierOptions others = ClassifierOptions.NONE;
    List<String> named = List.of();
    for (Map.Entry<ClassifierOption<?>, OptionSpec> entry : specs.entrySet()) {
      ClassifierOption<?> option = entry.getKey();
      if (option == ClassifierOption.METHOD) {
        named = Objects.requireNonNullElse(entry.getValue().getValue(), named);
      } else if (entry.getValue().getValue() instanceof Path file) {
        GlossaryFile glossary = new GlossaryFile(InputFile.open(file), table.options());
        terminal.messageOnce(glossary.summary());
        others = others.read(option, option.flag(), glossary.definitions());
      } else {
        others = others.read(option, option.flag(), entry.getValue().getValue());
      }
    }
    Stream<Method> methods =
        named.stream().anyMatch("all"::equalsIgnoreCase)
            ? Arrays.stream(Method.values())
            : named.stream().map(Method::parse).distinct();
    ClassifierOptions common = others;
    return named.isEmpty()
        ? List.of(common)
        : methods.map(method -> common.with(ClassifierOption.METHOD, method)).toList();
  }
}
