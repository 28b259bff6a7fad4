package org.dataless.cli;

import java.nio.file.Path;
import java.util.List;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.output.Destinations;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The choice of a model, for every command that reads one. */
final class ModelMixin {
  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "A folder that 'dataless build' wrote. Default: the English starter model.")
  @Nullable Path folder;

  /** Returns the guard of a run's outputs, which knows that the model is an input. */
  Destinations destinations() {
    return new Destinations().reading(folder == null ? List.of() : List.of(folder));
  }

  EsaModel open() {
    return folder == null ? EsaModel.starter() : EsaModel.open(folder);
  }
}
