package org.dataless.index.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LookupTest {
  @Property(seed = "1", tries = 100)
  void aHashIndexFindsWhatAMapFinds(@ForAll @IntRange(max = 300) int size, @ForAll long seed) {
    long[] hashes = new Random(seed).longs(2L * size, -size, size + 1).toArray();
    HashIndex index = new HashIndex(size);
    Map<Long, Integer> map = new HashMap<>();
    for (int i = 0; i < size; i++) {
      index.putIfAbsent(hashes[i], i);
      map.putIfAbsent(hashes[i], i);
    }

    assertThat(index.getAll(hashes, hashes.length))
        .containsExactly(Arrays.stream(hashes).mapToInt(h -> map.getOrDefault(h, -1)).toArray());
  }

  @Property(seed = "2", tries = 100)
  void aBagHasEachIdsHeaviestPlaceAndDampedCount(
      @ForAll @IntRange(max = 400) int length, @ForAll long seed) {
    Random random = new Random(seed);
    int[] ids = random.ints(length, -2, 1 + random.nextInt(2000)).toArray();
    double[] weights = random.ints(length, 1, 3).mapToDouble(halves -> halves / 2.0).toArray();
    Bag bag = new Bag(ids, length, place -> weights[place]);

    int[] distinct = Arrays.stream(ids).filter(id -> id >= 0).distinct().toArray();
    assertThat(bag.size()).isEqualTo(distinct.length);
    assertThat(bag.indexOf(2001)).isEqualTo(-1);
    for (int index = 0; index < distinct.length; index++) {
      int id = distinct[index];
      int[] places = IntStream.range(0, length).filter(place -> ids[place] == id).toArray();
      int first =
          Arrays.stream(places).reduce((a, b) -> weights[b] > weights[a] ? b : a).orElseThrow();
      double count = Arrays.stream(places).mapToDouble(p -> weights[p]).sum() / weights[first];
      double damped = 1 + (Math.log(Math.floor(count)) + Math.log(Math.ceil(count))) / 2;

      assertThat(List.of(bag.id(index), bag.indexOf(id), bag.first(index)))
          .containsExactly(id, index, first);
      assertThat((double) bag.dampedCount(index)).isCloseTo(weights[first] * damped, within(1e-5));
    }
  }
}
