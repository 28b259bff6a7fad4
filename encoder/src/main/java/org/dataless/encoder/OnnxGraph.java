package org.dataless.encoder;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.dataless.index.BadInputException;
import org.dataless.index.kernel.Vectors;

/** An encoder's network: token ids in, a unit vector a text out. Thread-safe until closed. */
final class OnnxGraph implements AutoCloseable {
  private static final String IDS = "input_ids";
  private static final String MASK = "attention_mask";
  private static final Set<String> INPUTS = Set.of(IDS, MASK, "token_type_ids");
  private static final String POOLED = "sentence_embedding";

  private final OrtEnvironment environment =
      OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
  private final Path file;
  private final Pooling pooling;
  private final OrtSession session;
  private final String output;

  OnnxGraph(Path file, EncoderSettings settings) {
    this.file = file;
    pooling = settings.pooling();
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      environment.setTelemetry(false);
      // The callers' threads each run a batch, which scales better than splitting one.
      options.setIntraOpNumThreads(1);
      options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      session = environment.createSession(file.toString(), options);
    } catch (OrtException e) {
      throw new BadInputException(
          "%s: damaged, or not an ONNX model. Fetch or export it again. (%s)"
              .formatted(file, reason(e)),
          e);
    }
    try {
      output = chooseOutput(settings.extraLayer());
    } catch (BadInputException unsuitable) {
      close();
      throw unsuitable;
    }
  }

  private String chooseOutput(String extraLayer) {
    Set<String> inputs = session.getInputNames();
    if (!inputs.contains(IDS) || !INPUTS.containsAll(inputs)) {
      throw unsuitable("its inputs are " + inputs.stream().limit(5).toList());
    } else if (session.getOutputNames().contains(POOLED)) {
      return POOLED;
    } else if (!extraLayer.isEmpty()) {
      throw unsuitable("the export lacks the model's " + extraLayer + " layer");
    }
    try {
      for (NodeInfo node : session.getOutputInfo().values()) {
        if (node.getInfo() instanceof TensorInfo tensor
            && tensor.getShape().length == 3
            && !node.getName().contains("logits")) {
          return node.getName();
        }
      }
    } catch (OrtException e) {
      throw unsuitable(reason(e));
    }
    throw unsuitable("it gives " + session.getOutputNames() + ", and no vectors");
  }

  /** Encodes texts of one length, which need no padding. */
  float[][] run(long[][] ids) {
    Map<String, OnnxTensor> inputs = new HashMap<>();
    try {
      for (String name : session.getInputNames()) {
        long[][] filled = new long[ids.length][ids[0].length];
        Arrays.stream(filled).forEach(row -> Arrays.fill(row, name.equals(MASK) ? 1 : 0));
        inputs.put(name, OnnxTensor.createTensor(environment, name.equals(IDS) ? ids : filled));
      }
      try (OrtSession.Result result = session.run(inputs, Set.of(output))) {
        return pool((OnnxTensor) result.get(0), ids.length);
      }
    } catch (OrtException e) {
      throw unsuitable("it fails on its tokenizer's output: " + reason(e));
    } finally {
      inputs.values().forEach(OnnxTensor::close);
    }
  }

  private float[][] pool(OnnxTensor tensor, int texts) {
    FloatBuffer buffer = tensor.getFloatBuffer();
    if (buffer == null || !buffer.hasRemaining()) {
      throw unsuitable("its output " + output + " holds no vectors");
    }
    float[] states = new float[buffer.remaining()];
    buffer.get(states);
    long[] shape = tensor.getInfo().getShape();
    int dimension = (int) shape[shape.length - 1];
    int tokens = states.length / texts / dimension;
    float[][] vectors = new float[texts][];
    for (int text = 0; text < texts; text++) {
      vectors[text] = pooling.pool(states, text * tokens * dimension, tokens, dimension);
      if (!Float.isFinite(Vectors.normalize(vectors[text]))) {
        throw new BadInputException(file + ": damaged: its vectors are not finite numbers");
      }
    }
    return vectors;
  }

  private BadInputException unsuitable(String cause) {
    return new BadInputException(file + ": not a usable sentence encoder: " + cause);
  }

  private static String reason(OrtException e) {
    return String.valueOf(e.getMessage()).replaceFirst("(?s).*? - message: ", "").strip();
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException("Cannot close " + file, e);
    }
  }
}
