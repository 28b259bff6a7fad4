package org.dataless.encoder;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.EncoderModule;
import org.dataless.classifier.Label;
import org.dataless.classifier.Stage;

/** Internal: the service through which a classifier opens its encoder. */
public final class OnnxModule extends EncoderModule {
  /** By the name given. Classifiers share an encoder for as long as one of them is in use. */
  private static final Map<String, WeakReference<Opened>> OPENED = new HashMap<>();

  private record Shared(SentenceEncoder encoder, CentredEncoder centred) implements Opened {
    @Override
    public String name() {
      return encoder.name();
    }

    @Override
    public String checksum() {
      return encoder.id();
    }

    @Override
    public Stage.Rescorer prepare(List<Label> labels, double effort, int threads) {
      return new SecondOpinion(centred, labels, effort, threads);
    }
  }

  @Override
  protected Opened open(String folderOrName, boolean mayFetch) {
    synchronized (OPENED) {
      WeakReference<Opened> earlier = OPENED.get(folderOrName);
      Opened opened = earlier == null ? null : earlier.get();
      if (opened == null) {
        SentenceEncoder encoder = SentenceEncoder.open(folderOrName, mayFetch);
        opened = new Shared(encoder, new CentredEncoder(encoder));
        OPENED.put(folderOrName, new WeakReference<>(opened));
      }
      return opened;
    }
  }
}
