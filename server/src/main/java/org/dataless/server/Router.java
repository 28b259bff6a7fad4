package org.dataless.server;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.dataless.index.BadInputException;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.PreEncodedHttpField;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Takes each request past the guard and the limits to its endpoint, and answers errors in JSON. */
final class Router extends Handler.Abstract {
  private static final HttpFields EVERY_ANSWER =
      HttpFields.from(
          new PreEncodedHttpField("X-Content-Type-Options", "nosniff"),
          new PreEncodedHttpField("Cache-Control", "no-store"));
  private static final HttpFields PAGES =
      HttpFields.from(
          new PreEncodedHttpField(
              "Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
                  + " connect-src 'self'; base-uri 'none'; form-action 'none';"
                  + " frame-ancestors 'none'; require-trusted-types-for 'script'"),
          new PreEncodedHttpField("Cross-Origin-Resource-Policy", "same-origin"),
          new PreEncodedHttpField("Referrer-Policy", "same-origin"));

  private final Map<String, Supplier<Reply>> gets = new HashMap<>();
  private final Map<String, Post> posts = new HashMap<>();
  private final OriginGuard guard;
  private final Capacity capacity;
  private final Runnable freeMemory;
  private final Consumer<String> log;

  private record Post(Limit bodyLimit, Function<ApiRequest, Reply> endpoint) {}

  /** Runs {@code freeMemory} when the heap has run out in spite of the capacity. */
  Router(OriginGuard guard, Capacity capacity, Runnable freeMemory, Consumer<String> log) {
    this.freeMemory = freeMemory;
    this.guard = guard;
    this.capacity = capacity;
    this.log = log;
  }

  /**
   * Adds an endpoint that costs next to nothing, and so is answered however busy the service is.
   */
  void get(String path, Supplier<Reply> endpoint) {
    gets.put(path, endpoint);
  }

  void post(String path, Function<ApiRequest, Reply> endpoint) {
    post(path, Limit.BODY, endpoint);
  }

  void post(String path, Limit bodyLimit, Function<ApiRequest, Reply> endpoint) {
    posts.put(path, new Post(bodyLimit, endpoint));
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    Capacity.Claim claim = capacity.claim();
    Reply reply;
    try {
      guard.check(request);
      reply = route(request, response, claim);
    } catch (OutOfMemoryError e) {
      freeMemory.run();
      log.accept("a request was refused for want of memory. A larger -Xmx would help");
      reply =
          refuse(
              response,
              HttpStatus.SERVICE_UNAVAILABLE_503,
              "the service is short of memory. Try again shortly, or send less at once");
    } catch (IOException e) {
      boolean late = e.getCause() instanceof TimeoutException;
      int status = late ? HttpStatus.REQUEST_TIMEOUT_408 : HttpStatus.BAD_REQUEST_400;
      reply = refuse(response, status, "the body did not arrive whole");
    } catch (RuntimeException e) {
      reply = refuse(response, statusOf(e), String.valueOf(e.getMessage()));
    } finally {
      claim.endWork();
    }
    // The places stay taken until the answer is out, which bounds unread answers too.
    send(response, reply, Callback.from(claim::close, callback));
    return true;
  }

  /** Answers for Jetty, when it refuses a request by itself. */
  static boolean handleError(Request request, Response response, Callback callback) {
    int status = response.getStatus();
    Object message = request.getAttribute(ErrorHandler.ERROR_MESSAGE);
    String text = Objects.toString(message, HttpStatus.getMessage(status));
    send(response, refuse(response, status, text), callback);
    return true;
  }

  private Reply route(Request request, Response response, Capacity.Claim claim) throws IOException {
    String path = Request.getPathInContext(request);
    String method = request.getMethod();
    Supplier<Reply> get = gets.get(path);
    Post post = posts.get(path);
    if (post != null && method.equals("POST")) {
      // Waiting and working are not idleness. A read or a write that stalls still times out.
      request.addIdleTimeoutListener(timeout -> false);
      byte[] body =
          claim.start(Request.asInputStream(request), request.getLength(), post.bodyLimit());
      return post.endpoint().apply(new ApiRequest(request, body, claim));
    } else if (get != null && (method.equals("GET") || method.equals("HEAD"))) {
      response.getHeaders().add(PAGES);
      return get.get();
    } else if (get == null && post == null) {
      throw new RefusalException(
          HttpStatus.NOT_FOUND_404, "no such path. /openapi.json lists them");
    }
    String allowed = get == null ? "POST" : post == null ? "GET, HEAD" : "GET, HEAD, POST";
    response.getHeaders().put(HttpHeader.ALLOW, allowed);
    throw new RefusalException(HttpStatus.METHOD_NOT_ALLOWED_405, path + " takes " + allowed);
  }

  private int statusOf(RuntimeException failure) {
    if (failure instanceof RefusalException refusal) {
      return refusal.status();
    } else if (failure instanceof BadInputException) {
      return HttpStatus.BAD_REQUEST_400;
    } else if (failure instanceof HttpException http) {
      return http.getCode();
    }
    log.accept("internal error: " + failure);
    for (StackTraceElement frame : failure.getStackTrace()) {
      log.accept("    at " + frame);
    }
    return HttpStatus.INTERNAL_SERVER_ERROR_500;
  }

  private static Reply refuse(Response response, int status, String message) {
    response.setStatus(status);
    if (status == HttpStatus.SERVICE_UNAVAILABLE_503) {
      response.getHeaders().put(HttpHeader.RETRY_AFTER, "1");
    }
    return Reply.error(message);
  }

  private static void send(Response response, Reply reply, Callback callback) {
    response.getHeaders().add(EVERY_ANSWER).put(HttpHeader.CONTENT_TYPE, reply.type());
    response.write(true, reply.content().slice(), callback);
  }
}
