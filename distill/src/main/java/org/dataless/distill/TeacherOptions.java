package org.dataless.distill;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dataless.encoder.CachedEncoder;
import org.dataless.encoder.SentenceEncoder;
import org.dataless.encoder.TextEncoder;
import org.dataless.index.kernel.Workers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The options that choose the teachers and say how to run them. */
final class TeacherOptions {
  @Option(names = "--teachers", split = ",", description = "Any of: ${COMPLETION-CANDIDATES}.")
  private List<Teacher> teachers = List.of(Teacher.values());

  @Option(names = "--cache", description = "A folder that keeps the encodings for a rerun.")
  private @Nullable Path cache;

  @Option(
      names = "--threads",
      description = "Threads for reading and encoding.",
      showDefaultValue = Visibility.NEVER)
  int threads = Workers.cores();

  List<TextEncoder> open() {
    List<TextEncoder> encoders = new ArrayList<>();
    for (Teacher teacher : teachers) {
      TextEncoder encoder = SentenceEncoder.fromClassPath(teacher.resource);
      encoders.add(cache == null ? encoder : new CachedEncoder(encoder, cache));
    }
    return encoders;
  }
}
