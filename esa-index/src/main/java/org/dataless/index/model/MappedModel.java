package org.dataless.index.model;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.SparseVector;
import org.dataless.index.kernel.Lazy;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link EsaModel}: memory-mapped {@link ModelFiles}. */
final class MappedModel extends EsaModel {
  private volatile @Nullable ModelFiles files;
  private final Lazy<Map<String, List<Integer>>> conceptsByTitle =
      new Lazy<>(
          () ->
              IntStream.range(0, conceptCount())
                  .boxed()
                  .collect(Collectors.groupingBy(id -> fold(title(id)))));

  MappedModel(ModelFiles files) {
    this.files = files;
  }

  ModelFiles files() {
    ModelFiles open = files;
    if (open == null) {
      throw new IllegalStateException("The model is closed");
    }
    return open;
  }

  @Override
  public Map<String, String> manifest() {
    return files().manifest();
  }

  @Override
  public int conceptCount() {
    return files().titles().size();
  }

  @Override
  public String title(int concept) {
    return files().titles().get(concept);
  }

  @Override
  public OptionalInt concept(String title) {
    List<Integer> alike = conceptsByTitle.get().getOrDefault(fold(title), List.of());
    OptionalInt exact =
        alike.stream()
            .mapToInt(id -> id)
            .filter(id -> title(id).equals(title.replace('_', ' ')))
            .findFirst();
    return exact.isPresent() ? exact : alike.stream().mapToInt(id -> id).findFirst();
  }

  private static String fold(String title) {
    return title.replace('_', ' ').strip().toLowerCase(Locale.ROOT);
  }

  @Override
  public SparseVector concepts(String text, int limit) {
    if (limit < 1) {
      throw new BadInputException("The number of concepts must be at least 1, not " + limit);
    }
    ModelFiles model = files();
    return model.mapper().map(model.lexicon().analyze(text).termBag(), limit).strongest(limit);
  }

  @Override
  public float[] vector(String text) {
    ModelFiles model = files();
    return new TextVector(model, model.lexicon().analyze(text)).unit();
  }

  @Override
  public void close() {
    files = null;
  }
}
