package org.dataless.index.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void resultsComeInInputOrderAndLittleIsReadAhead(int threads) {
    AtomicInteger read = new AtomicInteger();
    List<Integer> results = new ArrayList<>();
    Workers.mapInOrder(
        Stream.generate(read::getAndIncrement).limit(3000).iterator(),
        threads,
        item -> {
          // Uneven work, so that items overtake each other.
          LockSupport.parkNanos(item % 17 == 0 ? 200_000 : 0);
          return item * 2;
        },
        result -> {
          assertThat(read.get() - results.size()).isLessThanOrEqualTo(4 * threads);
          results.add(result);
        });
    assertThat(results).isEqualTo(IntStream.range(0, 3000).mapToObj(i -> i * 2).toList());
  }

  @Test
  void aFailureInTheWorkReachesTheCallerAndEndsAnEndlessSource() {
    assertThatThrownBy(
            () ->
                Workers.mapInOrder(
                    Stream.iterate(50, i -> i - 1).iterator(), 3, i -> 1 / i, result -> {}))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void noWorkIsStillRunningWhenAFailureIsRethrown() {
    AtomicInteger running = new AtomicInteger();
    IntFunction<Integer> work =
        item -> {
          running.incrementAndGet();
          LockSupport.parkNanos(item == 0 ? 5_000_000 : 30_000_000);
          running.decrementAndGet();
          return 1 / item;
        };
    assertThatThrownBy(() -> Workers.map(8, 1, 4, work)).isInstanceOf(ArithmeticException.class);
    assertThat(running).hasValue(0);
  }

  @Test
  void nothingIsDeliveredAfterTheSinkFails() {
    AtomicInteger calls = new AtomicInteger();
    Consumer<Integer> sink =
        result -> {
          if (calls.incrementAndGet() == 5) {
            throw new IllegalStateException("disk full");
          }
        };
    assertThatThrownBy(
            () -> Workers.mapInOrder(IntStream.range(0, 999).iterator(), 4, i -> i, sink))
        .hasMessage("disk full");
    assertThat(calls).hasValue(5);
  }
}
