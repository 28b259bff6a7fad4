package org.dataless.index.kernel;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Maps items on a pool of threads, and hands the results on in input order. */
public final class Workers {
  private static final int ITEMS_AHEAD_PER_THREAD = 4;

  private Workers() {}

  /** Returns the default number of threads. */
  public static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  /**
   * Applies {@code work} to every item. The calling thread reads the source, the sink is used by
   * one thread at a time, and at most four items a thread are in flight. The first failure in input
   * order is rethrown once all work has ended, and nothing after it reaches the sink. An item
   * should be a batch worth some tens of microseconds.
   */
  public static <T, R> void mapInOrder(
      Iterator<T> source, int threads, Function<T, R> work, Consumer<R> sink) {
    if (threads <= 1) {
      source.forEachRemaining(item -> sink.accept(work.apply(item)));
      return;
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    Semaphore room = new Semaphore(threads * ITEMS_AHEAD_PER_THREAD);
    // Each delivery waits for its own result and for the delivery before it.
    CompletableFuture<Void> delivered = CompletableFuture.completedFuture(null);
    AtomicBoolean failed = new AtomicBoolean();
    try {
      for (room.acquire(); !failed.get() && source.hasNext(); room.acquire()) {
        T item = source.next();
        CompletableFuture<R> result = CompletableFuture.supplyAsync(() -> work.apply(item), pool);
        delivered =
            delivered
                .thenAcceptBoth(result, (before, value) -> sink.accept(value))
                .whenComplete(
                    (done, failure) -> {
                      failed.compareAndSet(false, failure != null);
                      room.release();
                    });
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted");
    } finally {
      pool.shutdown();
      await(delivered);
    }
  }

  private static void await(CompletableFuture<Void> delivered) {
    try {
      delivered.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Returns {@code work} of each index below {@code count}, taking {@code batch} at a time. */
  public static <R> List<R> map(int count, int batch, int threads, IntFunction<R> work) {
    return mapBatches(
        IntStream.range(0, count).boxed().toList(),
        batch,
        threads,
        indexes -> indexes.stream().map(work::apply).toList());
  }

  /** Cuts a list into batches, and joins what {@code work} returns for each. */
  public static <T, R> List<R> mapBatches(
      List<T> items, int batch, int threads, Function<List<T>, List<R>> work) {
    int batches = (items.size() + batch - 1) / batch;
    List<R> results = new ArrayList<>(items.size());
    mapInOrder(
        IntStream.range(0, batches).iterator(),
        Math.min(threads, batches),
        b -> work.apply(items.subList(b * batch, Math.min(items.size(), (b + 1) * batch))),
        results::addAll);
    return results;
  }
}
