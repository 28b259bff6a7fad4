package org.dataless.index.model;

import java.nio.file.Path;
import org.dataless.index.EsaModel;

/** Opens models for {@link EsaModel}, which finds this class as a service. */
public final class MappedModelProvider implements EsaModel.Provider {
  @Override
  public EsaModel open(Path folder) {
    return new MappedModel(ModelFiles.open(folder));
  }

  @Override
  public EsaModel starter() {
    return new MappedModel(StarterModel.open(StarterModel.cacheFolder()));
  }
}
