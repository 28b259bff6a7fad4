package org.dataless.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.dataless.classifier.Classifier;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;

/** The running server. */
public final class Service implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final Duration IDLE = Duration.ofSeconds(30);
  private static final int SPARE_THREADS = 32;
  private static final int BACKLOG = 1024;

  private final Server server;
  private final URI uri;

  /**
   * Where to listen.
   *
   * @param port 0 for any that is free
   * @param otherNames the names to answer to, besides {@code host}, localhost and addresses
   */
  public record Address(String host, int port, List<String> otherNames) {}

  private Service(Server server, URI uri) {
    this.server = server;
    this.uri = uri;
  }

  /**
   * Starts listening.
   *
   * @param classifier serves the requests that give no labels
   * @param options those that the service was started with. The ones that no request may set, such
   *     as the encoder, hold for the requests that give labels too.
   * @param workers how many requests are worked on at once
   * @param log takes the lines that report an internal error
   */
  public static Service start(
      Address address,
      EsaModel model,
      @Nullable Classifier classifier,
      ClassifierOptions options,
      int workers,
      Consumer<String> log) {
    Capacity capacity = new Capacity(Capacity.PLACES, workers, Capacity.WORK_BYTES, PATIENCE);
    return start(address, model, classifier, options, capacity, log);
  }

  static Service start(
      Address address,
      EsaModel model,
      @Nullable Classifier classifier,
      ClassifierOptions options,
      Capacity capacity,
      Consumer<String> log) {
    List<String> names = new ArrayList<>(address.otherNames());
    names.add(address.host());
    ClassifierOptions local =
        options.without(ClassifierRequest.OPTIONS.toArray(ClassifierOption<?>[]::new));
    ClassifierCache classifiers =
        new ClassifierCache(model, classifier, local, ClassifierCache.BUDGET);
    Router router = new Router(new OriginGuard(names), capacity, classifiers::clear, log);
    addEndpoints(router, model, classifiers);

    Server server = new Server(new QueuedThreadPool(Capacity.PLACES + SPARE_THREADS));
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
    connector.setHost(address.host());
    connector.setPort(address.port());
    connector.setIdleTimeout(IDLE.toMillis());
    connector.setAcceptQueueSize(BACKLOG);
    server.addConnector(connector);
    server.setHandler(new GracefulHandler(router));
    server.setErrorHandler(Router::handleError);
    server.setStopTimeout(PATIENCE.multipliedBy(2).toMillis());
    String host = open(connector, address);
    LifeCycle.start(server);
    return new Service(server, URI.create("http://" + host + ":" + connector.getLocalPort() + "/"));
  }

  /** Binds the port, and returns the host for a URL. */
  private static String open(ServerConnector connector, Address address) {
    try {
      InetAddress host = InetAddress.getByName(address.host());
      connector.open();
      return host.isAnyLocalAddress() ? "localhost" : HostPort.normalizeHost(host.getHostAddress());
    } catch (UnknownHostException e) {
      throw new BadInputException("--host " + address.host() + ": no such host", e);
    } catch (IOException e) {
      throw new BadInputException(
          "cannot listen on %s port %s: %s. Choose another --port or --host"
              .formatted(
                  address.host(),
                  address.port(),
                  (e.getCause() == null ? e : e.getCause()).getMessage()),
          e);
    }
  }

  private static void addEndpoints(Router router, EsaModel model, ClassifierCache classifiers) {
    TextEndpoints texts = new TextEndpoints(model, classifiers);
    router.post("/classify", texts::classify);
    router.post("/similarity", texts::similarity);
    router.post("/concepts", texts::concepts);
    router.post("/evaluate", new EvaluationEndpoint(model, classifiers)::answer);
    router.post("/zero-shot", new ZeroShotEndpoint(classifiers)::answer);
    router.get("/health", new HealthEndpoint(model, classifiers)::answer);
    SurveyEndpoints survey = new SurveyEndpoints(model, classifiers);
    router.post("/discover", survey::discover);
    router.post("/review", survey::review);
    router.post("/shares", survey::shares);
    LabelEndpoints labels = new LabelEndpoints(model, classifiers);
    router.get("/labels", labels::started);
    router.post("/labels", labels::check);
    router.post("/read/labels", ReadEndpoints::labels);
    router.post("/read/glossary", ReadEndpoints::glossary);
    router.post("/read/texts", Limit.FILE, ReadEndpoints::texts);
    router.post("/write/texts", Limit.FILE, WriteEndpoint::answer);
    StaticFiles.addTo(router);
  }

  /** Returns the address of the workbench. */
  public URI uri() {
    return uri;
  }

  /** Waits until the service is closed. */
  public void join() throws InterruptedException {
    server.join();
  }

  /** Stops accepting requests, and finishes those that are open. */
  @Override
  public void close() {
    LifeCycle.stop(server);
  }
}
