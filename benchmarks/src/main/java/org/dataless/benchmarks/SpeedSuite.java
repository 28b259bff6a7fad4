package org.dataless.benchmarks;

import java.nio.file.Path;
import java.util.List;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times each kind of work beside its peer, in one run. */
@Command(name = "speed", description = "Timings beside the peers.")
final class SpeedSuite extends Suite {
  @Option(
      names = "--python",
      required = true,
      paramLabel = "PYTHON",
      description = "With model2vec, gensim and fasttext.")
  String python;

  @Option(
      names = "--other-python",
      paramLabel = "PYTHON",
      description = "With another version of model2vec.")
  @Nullable String otherPython;

  @Option(
      names = "--other-java",
      paramLabel = "JDK",
      description = "Another JDK's folder, to compare labels with.")
  @Nullable Path otherJava;

  @Option(
      names = "--large-model",
      paramLabel = "DIR",
      description = "A model with many more concepts.")
  @Nullable Path largeModel;

  @Option(
      names = "--scale",
      paramLabel = "F",
      description = "Shrink the inputs, such as by 0.02, for a smoke run. It writes no page.")
  double scale = 1;

  @Override
  public Integer call() throws Exception {
    if (!(scale > 0 && scale <= 1)) {
      throw new BadInputException("--scale must be above 0 and at most 1, not " + scale);
    }
    dryRun |= scale < 1;
    Data data = new Data(folder);
    Timing timing = new Timing(scale);
    try (Scratch scratch = new Scratch()) {
      // The launcher's first run builds the command and its class archive.
      scratch.output(Scratch.dataless("--version"));
      Peer peer = new Peer(timing);
      LibrarySpeed library = new LibrarySpeed(data, timing, peer, scratch);
      CommandSpeed command =
          new CommandSpeed(
              data,
              timing,
              peer,
              scratch,
              otherPython == null ? List.of(python) : List.of(otherPython, python));
      BuildSpeed build = new BuildSpeed(data, timing, scratch, python);
      section("library", library::besidePeer);
      section("scaling", library::scaling);
      section("command", command::besidePeers);
      section("start-up", command::startUp);
      section("memory", command::memory);
      section("training", build::training);
      section("dump", build::dump);
      section("agreement", () -> library.agreement(otherJava));
      section("features", () -> new FeatureSpeed(data, timing, scratch).table(largeModel));
      section("profile", new StageProfile(data, timing)::table);
      section("kernels", () -> KernelBenchmarks.table(timing));
      return fill(
          "speed.md",
          " --python $PYTHON"
              + (otherPython == null ? "" : " --other-python $OLDER")
              + (otherJava == null ? "" : " --other-java $JDK")
              + (largeModel == null ? "" : " --large-model $LARGE"));
    }
  }
}
