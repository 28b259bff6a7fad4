package org.dataless.server;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.index.BadInputException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** A request whose body has arrived, and whose turn it is. */
final class ApiRequest {
  /** Enough for a stage that works in batches, and few enough to keep an eye on the time. */
  private static final int TEXTS_PER_BATCH = 16;

  private final Request request;
  private final byte[] bytes;
  private final Capacity.Claim claim;

  ApiRequest(Request request, byte[] bytes, Capacity.Claim claim) {
    this.request = request;
    this.bytes = bytes;
    this.claim = claim;
  }

  byte[] bytes() {
    return bytes;
  }

  JsonBody body() {
    return JsonBody.parse(bytes);
  }

  @Nullable String parameter(String name) {
    return Request.extractQueryParameters(request).getValue(name);
  }

  /** Returns a parameter that is true or false, if it is given. */
  @Nullable Boolean flag(String name) {
    String value = parameter(name);
    if (value != null && !value.equals("true") && !value.equals("false")) {
      throw new BadInputException("'" + name + "' must be true or false");
    }
    return value == null ? null : Boolean.valueOf(value);
  }

  /**
   * Returns the name of the file that is sent or asked for. It serves only for its format and for
   * messages.
   */
  String fileName() {
    String name = parameter("name");
    if (name == null) {
      throw new BadInputException(
          "give the file's name, as in ?name=data.csv. It tells the format");
    }
    return name;
  }

  String userAgent() {
    return String.valueOf(request.getHeaders().get(HttpHeader.USER_AGENT));
  }

  /** Waits until this request may take so many more bytes of the heap. */
  void reserve(long more) {
    claim.reserve(more);
  }

  /** Refuses this request if it has used up its time. */
  void checkTime() {
    claim.checkTime();
  }

  /** Returns the predictions for some texts. */
  Iterator<Prediction> classify(Classifier classifier, List<String> texts) {
    Limit.checkPairs(classifier, texts);
    return inBatches(texts, classifier::classify);
  }

  /** Returns what {@code work} gives for each text, each batch made when it is reached. */
  <T> Iterator<T> inBatches(List<String> texts, Function<List<String>, List<T>> work) {
    return IntStream.iterate(0, from -> from < texts.size(), from -> from + TEXTS_PER_BATCH)
        .mapToObj(from -> texts.subList(from, Math.min(texts.size(), from + TEXTS_PER_BATCH)))
        .flatMap(
            batch -> {
              checkTime();
              return work.apply(batch).stream();
            })
        .iterator();
  }
}
