package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Kernels;
import org.dataless.index.kernel.Vectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** JMH benchmarks of the {@link Kernels}, on vectors of 256 dimensions. */
@State(Scope.Thread)
public class KernelBenchmarks {
  private static final int DIMENSION = 256;
  private static final int LABELS = 20;

  private final Random random = new Random(1);
  private final float[] vector = randomVector();
  private final float[] sum = randomVector();
  private final byte[][] rows = new byte[32][DIMENSION];
  private final ColumnMatrix labels =
      new ColumnMatrix(Stream.generate(this::randomVector).limit(LABELS).toList(), DIMENSION);

  /** A dot product, as in training. */
  @Benchmark
  public float dot() {
    return Kernels.BEST.dot(vector, 0, sum, 0, DIMENSION);
  }

  /** One update of a row in training. */
  @Benchmark
  public float[] addFloats() {
    Vectors.add(sum, 1e-6f, vector);
    return sum;
  }

  /** Thirty-two words' stored rows, added to a text's vector. */
  @Benchmark
  public float[] addBytes() {
    Kernels.BEST.addRows(sum, vector, rows, rows.length);
    return sum;
  }

  /** A text's vector against 20 labels. */
  @Benchmark
  public float[] dotsWithLabels() {
    return labels.dots(vector);
  }

  private float[] randomVector() {
    float[] values = new float[DIMENSION];
    for (int i = 0; i < values.length; i++) {
      values[i] = random.nextFloat();
    }
    return values;
  }

  static MarkdownTable table(Timing timing) throws RunnerException {
    Map<String, List<String>> rows = new LinkedHashMap<>();
    TimeValue iteration = TimeValue.milliseconds(timing.scaled(200));
    for (List<String> flags : List.of(LibrarySpeed.SIMD, List.<String>of())) {
      Runner runner =
          new Runner(
              new OptionsBuilder()
                  .include(KernelBenchmarks.class.getName())
                  .mode(Mode.AverageTime)
                  .timeUnit(TimeUnit.NANOSECONDS)
                  .warmupIterations(10)
                  .warmupTime(iteration)
                  .measurementIterations(3)
                  .measurementTime(iteration)
                  .forks(1)
                  .jvmArgs(flags.toArray(String[]::new))
                  .shouldFailOnError(true)
                  .verbosity(VerboseMode.SILENT)
                  .build());
      for (RunResult result : runner.run()) {
        rows.computeIfAbsent(result.getPrimaryResult().getLabel(), name -> new ArrayList<>())
            .add(MarkdownTable.number(result.getPrimaryResult().getScore(), 1));
      }
    }
    MarkdownTable table = new MarkdownTable("Kernel", "SIMD, ns", "With no JVM flag, ns");
    rows.forEach((name, cells) -> table.row("`" + name + "`", cells));
    return table;
  }
}
