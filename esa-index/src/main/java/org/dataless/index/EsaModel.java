package org.dataless.index;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.ServiceLoader;

/**
 * Wikipedia concepts and word vectors, mapped from a folder. Immutable and thread-safe.
 *
 * <p>Opening verifies every file, so a damaged model is a {@link BadInputException} and never a
 * wrong answer. After {@link #close}, every use throws {@link IllegalStateException}, and so does
 * every classifier made from it.
 */
public abstract class EsaModel implements AutoCloseable {
  /** The number of concepts kept for a text, as in Song and Roth. */
  public static final int DEFAULT_CONCEPTS = 500;

  /** Internal: the library's own subclass is the only one that classifiers accept. */
  protected EsaModel() {}

  /** Internal: the service that opens models, so that this package needs none of the others. */
  public interface Provider {
    /** See {@link EsaModel#open}. */
    EsaModel open(Path folder);

    /** See {@link EsaModel#starter}. */
    EsaModel starter();
  }

  /** Opens the model in a folder that {@code dataless build} wrote. */
  public static EsaModel open(Path folder) {
    return provider().open(folder);
  }

  /**
   * Opens the English model of the artifact {@code org.dataless:starter-model}. The first call
   * unpacks it into the user's cache folder or, if that cannot be written, a temporary one.
   */
  public static EsaModel starter() {
    return provider().starter();
  }

  private static Provider provider() {
    return ServiceLoader.load(Provider.class, EsaModel.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException("The jar lacks esa-index's META-INF/services"));
  }

  /** Returns the manifest: sizes, sources, build settings and licence. */
  public abstract Map<String, String> manifest();

  /** Returns an id that two models share only if their contents are the same. */
  public final String id() {
    return entry("id");
  }

  /**
   * Returns whether a classifier that was saved with the model of this id works with this model. It
   * does if the id is this model's own, or that of a model which this one refines: one with the
   * same concepts and terms, whose words have the same rows here, on the same axes.
   */
  public final boolean isCompatibleWith(String id) {
    return id.equals(id())
        || List.of(manifest().getOrDefault("succeeds", "").split(" ", -1)).contains(id);
  }

  /** Returns the code of the model's language, such as "en". */
  public final String language() {
    return entry("language");
  }

  /** Returns the default γ: the least cosine at which two titles match. */
  public final double gamma() {
    return Double.parseDouble(entry("gamma"));
  }

  private String entry(String key) {
    return Objects.requireNonNull(manifest().get(key), key);
  }

  /** Returns the number of concepts. Their ids count from 0. */
  public abstract int conceptCount();

  /** Returns the title of a concept's article. */
  public abstract String title(int concept);

  /** Finds a concept by its title: as written or else in any case, with spaces or underscores. */
  public abstract OptionalInt concept(String title);

  /** Returns a text's {@link #DEFAULT_CONCEPTS} strongest concepts, strongest first. */
  public final SparseVector concepts(String text) {
    return concepts(text, DEFAULT_CONCEPTS);
  }

  /** Returns up to {@code limit} of a text's concepts, strongest first; none without evidence. */
  public abstract SparseVector concepts(String text, int limit);

  /** Returns the weighted mean of a text's word vectors at length 1, or zeros without evidence. */
  public abstract float[] vector(String text);

  /** Closes the model. Its memory is released once no call is still using it. */
  @Override
  public abstract void close();
}
