package org.dataless.classifier;

import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Internal: the optional module {@code org.dataless:encoder}, as a service. It is looked for only
 * when a classifier needs it, so this library does not depend on ONNX Runtime.
 */
public abstract class EncoderModule {
  /** The name of the encoder's stage, and of its part in an explanation. */
  public static final String PART = "encoder";

  /** See {@link Classifier.Builder#encoderEffort}. */
  public static final double DEFAULT_EFFORT = 0.5;

  /** An encoder that is ready for use. */
  public interface Opened {
    /** Returns the name that finds it again. */
    String name();

    /** Returns a checksum of its weights and settings, without spaces. */
    String checksum();

    /** See {@link Stage#prepare}. */
    Stage.Rescorer prepare(List<Label> labels, double effort, int threads);
  }

  /** Opens a folder, a file or a model of the hub, which it fetches only if it may. */
  protected abstract Opened open(String folderOrName, boolean mayFetch);

  /** What a saved classifier records of its encoder. */
  private record Identity(String checksum, double effort, String name) {
    static @Nullable Identity among(List<String> stageIds) {
      return stageIds.stream()
          .filter(id -> id.matches("(?s)" + PART + " \\w+ \\d\\.\\d+(E-\\d+)? .+"))
          .map(id -> id.split(" ", 4))
          .map(parts -> new Identity(parts[1], Double.parseDouble(parts[2]), parts[3]))
          .findFirst()
          .orElse(null);
    }
  }

  private record EncoderStage(Opened encoder, Identity identity) implements Stage {
    @Override
    public String name() {
      return PART;
    }

    @Override
    public String id() {
      return "%s %s %s %s".formatted(PART, identity.checksum, identity.effort, identity.name);
    }

    @Override
    public Rescorer prepare(List<Label> labels, int threads) {
      return encoder.prepare(labels, identity.effort, threads);
    }
  }

  /**
   * Makes the first of a classifier's stages the encoder that was asked for or, if none was, the
   * one that the classifier had.
   *
   * @param savedIds the ids of the stages of the classifier that the builder started from
   */
  static void addStage(
      List<Stage> stages, List<String> savedIds, @Nullable String name, @Nullable Double effort) {
    Identity saved = Identity.among(savedIds);
    if (effort != null && !(effort >= 0 && effort <= 1)) {
      throw new BadInputException("The encoder's effort must be from 0 to 1, not " + effort);
    } else if (effort != null && saved != null && effort != saved.effort) {
      throw new BadInputException(
          "This classifier keeps its encoder's effort of %s. To change it, make it again."
              .formatted(saved.effort));
    } else if (effort != null && saved == null && name == null) {
      throw new BadInputException("The encoder's effort is set, but there is no encoder");
    }
    boolean present = !stages.isEmpty() && stages.get(0) instanceof EncoderStage;
    if (name == null && (saved == null || present)) {
      return;
    }
    Opened encoder = name != null ? find().open(name, true) : reopen(Objects.requireNonNull(saved));
    if (saved != null && !saved.checksum.equals(encoder.checksum())) {
      throw new BadInputException(
          ("This classifier was saved with the encoder %s (checksum %s), and %s has other weights"
                  + " or settings (%s). Use the same files, or make the classifier again.")
              .formatted(saved.name, saved.checksum, encoder.name(), encoder.checksum()));
    }
    double chosen = effort == null ? DEFAULT_EFFORT : Math.abs(effort);
    Identity own = new Identity(encoder.checksum(), chosen, encoder.name());
    if (present) {
      stages.remove(0);
    }
    stages.add(0, new EncoderStage(encoder, saved == null ? own : saved));
  }

  /** A file never starts a download: only a name that the caller gives does. */
  private static Opened reopen(Identity saved) {
    EncoderModule module = find();
    try {
      return module.open(saved.name, false);
    } catch (BadInputException e) {
      throw new BadInputException(
          ("This classifier was saved with the encoder %s, which is missing or damaged here. Give"
                  + " its name or folder with --encoder, or with encoder() in Java.")
              .formatted(saved.name),
          e);
    }
  }

  private static EncoderModule find() {
    return ServiceLoader.load(EncoderModule.class, EncoderModule.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "An encoder needs the optional encoder module. In a clone, pass --encoder;"
                        + " beside dataless.jar, put dataless-encoder.jar; in Maven, add"
                        + " org.dataless:encoder. See docs/encoder.md."));
  }
}
