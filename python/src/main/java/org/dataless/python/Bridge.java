package org.dataless.python;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.jspecify.annotations.Nullable;

/**
 * Answers the Python package over standard input and output, one request at a time.
 *
 * <p>Both sides send frames: a big-endian length of four bytes, then that many bytes. The length -1
 * ends a message. A request is a JSON object that names an {@code action}, then batches of texts as
 * JSON arrays. A reply is a JSON object, with {@code error} and {@code message} on a failure, then
 * whatever frames the action gives. The reply waits for the request's end, so Python needs no
 * thread to read it, while work starts with the first batch.
 */
public final class Bridge {
  private final PreparedClassifiers prepared = new PreparedClassifiers();
  private final ClassifierActions classifiers = new ClassifierActions(prepared);
  private final SurveyActions surveys = new SurveyActions(prepared);
  private final Map<String, EsaModel> models = new HashMap<>();

  private Bridge() {}

  /** Serves until standard input closes. */
  public static void main(String[] args) throws IOException {
    DataOutputStream out =
        new DataOutputStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
    System.setOut(System.err);
    FrameReader frames = FrameReader.start(System.in);
    Bridge bridge = new Bridge();
    while (true) {
      Iterator<byte[]> message = frames.nextMessage();
      BridgeReply reply = bridge.reply(message);
      message.forEachRemaining(unread -> {});
      reply.writeTo(out);
    }
  }

  private BridgeReply reply(Iterator<byte[]> message) {
    try {
      BridgeRequest request = BridgeRequest.of(message);
      return perform(request, model(request.string("model")));
    } catch (BadInputException e) {
      return BridgeReply.failure("input", String.valueOf(e.getMessage()));
    } catch (PreparedClassifiers.NotPreparedException e) {
      return BridgeReply.failure("unprepared", "");
    } catch (OutOfMemoryError e) {
      return BridgeReply.failure(
          "memory", "Java is out of memory. Give it more, as in JAVA_OPTS=-Xmx4g");
    } catch (IOException | UncheckedIOException e) {
      return BridgeReply.failure("file", e.toString());
    } catch (RuntimeException e) {
      return BridgeReply.failure(
          "internal", "internal error: " + e + " at " + List.of(e.getStackTrace()));
    }
  }

  private BridgeReply perform(BridgeRequest request, EsaModel model) throws IOException {
    return switch (request.required("action", String.class)) {
      case "check" -> check(request);
      case "prepare" -> classifiers.prepare(request, model);
      case "save" -> classifiers.save(request, model);
      case "classify" -> classifiers.classify(request, model);
      case "probabilities" -> classifiers.probabilities(request, model);
      case "accuracy" -> classifiers.accuracy(request, model);
      case "discover" -> surveys.discover(request, model);
      case "shares" -> surveys.shares(request, model);
      case "review" -> surveys.review(request, model);
      case "vectors" -> VectorActions.vectors(request, model);
      case "concepts" -> VectorActions.concepts(request, model);
      case "titles" -> VectorActions.titles(model);
      case "pairs" -> VectorActions.pairs(request, model);
      case "similarities" -> VectorActions.similarities(request, model);
      case "search" -> VectorActions.search(request, model);
      default -> throw new IllegalArgumentException("unknown action");
    };
  }

  private static BridgeReply check(BridgeRequest request) {
    request.options();
    return new BridgeReply(Map.of());
  }

  private EsaModel model(@Nullable String folder) {
    return models.computeIfAbsent(
        String.valueOf(folder),
        key -> folder == null ? EsaModel.starter() : EsaModel.open(Path.of(folder)));
  }
}
