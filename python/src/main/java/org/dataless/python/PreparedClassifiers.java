package org.dataless.python;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Base64;
import java.util.Objects;
import org.dataless.classifier.Classifier;
import org.dataless.index.EsaModel;

/** The classifiers that Python has used lately, under the keys that it gave them. */
final class PreparedClassifiers {
  private static final int MOST_KEPT = 8;

  /** Python keeps each classifier's saved form, and sends it again when it is no longer here. */
  private final Cache<String, Classifier> kept =
      Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build();

  /** Tells Python to repeat its request with the saved classifier. */
  static final class NotPreparedException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  void put(BridgeRequest request, Classifier classifier) {
    kept.put(request.required("key", String.class), classifier);
  }

  /** Starts from a prepared classifier, for use on the threads of {@link BridgeRequest#map}. */
  Classifier.Builder find(BridgeRequest request, EsaModel model) {
    return kept
        .get(
            request.required("key", String.class),
            key -> load(request, model).threads(request.threads()).build())
        .toBuilder()
        .threads(1);
  }

  static Classifier.Builder load(BridgeRequest request, EsaModel model) {
    String saved = request.string("saved");
    if (saved == null) {
      throw new NotPreparedException();
    }
    String name = Objects.requireNonNullElse(request.string("saved_name"), "the saved classifier");
    return Classifier.load(model, Base64.getDecoder().decode(saved), name);
  }
}
