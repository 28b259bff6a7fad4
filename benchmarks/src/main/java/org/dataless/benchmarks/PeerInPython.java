package org.dataless.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.dataless.classifier.Prediction;

/** A model of the hub, run by its own Python library. Its answers are kept for the next run. */
record PeerInPython(String model, String python) {
  private static final Path SCRIPT = Suite.ROOT.resolve("benchmarks/python/encoder_peers.py");

  List<Prediction> predict(Task task) throws IOException, InterruptedException {
    List<String> labels =
        task.labels().stream().map(label -> String.join(" ", label.descriptionsOrName())).toList();
    String key = DigestUtils.sha256Hex(List.of(model, labels, task.texts()).toString());
    Path answers = Files.createDirectories(Encoder.CACHE).resolve(key + ".labels");
    if (!Files.exists(answers)) {
      Process peer = Scratch.command(python, SCRIPT, model).redirectError(Redirect.INHERIT).start();
      new ObjectMapper()
          .writeValue(peer.getOutputStream(), Map.of("labels", labels, "texts", task.texts()));
      byte[] printed = peer.getInputStream().readAllBytes();
      if (peer.waitFor() != 0) {
        throw new IOException(SCRIPT + " failed on " + model);
      }
      Files.write(answers, printed);
    }
    return Files.readAllLines(answers).stream()
        .map(
            best -> {
              float[] scores = new float[labels.size()];
              scores[Integer.parseInt(best)] = 1;
              return task.prediction(scores);
            })
        .toList();
  }
}
