package org.dataless.index.concept;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.kernel.Vectors;

/** Finds concepts' neighbours: from the stored lists, or by a scan for a γ that is below them. */
public final class ConceptGraph {
  private final NeighbourFile stored;
  private final Lazy<TitleSpace> titles;

  /** Creates the graph; {@code source} is called at most once, by the first scan. */
  public ConceptGraph(NeighbourFile stored, Supplier<TitleSpace> source) {
    this.stored = stored;
    titles = new Lazy<>(source);
  }

  /** Returns each concept's neighbours with a positive cosine of {@code gamma} or more. */
  public Neighbours[] neighbours(int[] concepts, float gamma) {
    int[] missing = Arrays.stream(concepts).filter(c -> !stored.covers(c, gamma)).toArray();
    List<Neighbours> scans = missing.length == 0 ? List.of() : titles.get().scan(missing, gamma);
    Iterator<Neighbours> scanned = scans.iterator();
    Neighbours[] lists = new Neighbours[concepts.length];
    for (int i = 0; i < lists.length; i++) {
      int concept = concepts[i];
      lists[i] = stored.covers(concept, gamma) ? stored.read(concept, gamma) : scanned.next();
    }
    return lists;
  }

  /** Returns the cosine between two titles' vectors. */
  public float cosine(int first, int second) {
    return Math.min(1, Vectors.dot(titles.get().unit(first), titles.get().unit(second)));
  }

  /** Returns the length of a title's vector. */
  public float titleNorm(int concept) {
    return stored.titleNorm(concept);
  }
}
