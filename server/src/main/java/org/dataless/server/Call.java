package org.dataless.server;

import java.util.List;
import org.dataless.classifier.Prediction;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** A request whose body has arrived, and whose turn it is. */
final class Call {
  private final Request request;
  private final byte[] bytes;
  private final Capacity.Claim claim;

  Call(Request request, byte[] bytes, Capacity.Claim claim) {
    this.request = request;
    this.bytes = bytes;
    this.claim = claim;
  }

  byte[] bytes() {
    return bytes;
  }

  Body body() {
    return Body.parse(bytes);
  }

  @Nullable String parameter(String name) {
    return Request.extractQueryParameters(request).getValue(name);
  }

  String userAgent() {
    return String.valueOf(request.getHeaders().get(HttpHeader.USER_AGENT));
  }

  /** Returns the predictions for some texts, each made when it is reached. */
  Iterable<Prediction> classify(Classifiers.Prepared prepared, List<String> texts) {
    Limit.TEXTS.check(texts.size());
    if (Measuring.pairsWords(prepared.classifier().method())) {
      Limit.CHARACTER_PAIRS.check(
          prepared.characters() * texts.stream().mapToLong(String::length).sum());
    }
    return () ->
        texts.stream()
            .map(
                text -> {
                  claim.checkTime();
                  return prepared.classifier().classify(text);
                })
            .iterator();
  }
}
