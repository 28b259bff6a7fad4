package org.dataless.encoder.hub;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.net.UnknownHostException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.dataless.index.BadInputException;

/**
 * Fetches a model into the cache that Hugging Face's clients share. A model that is there is used
 * as it is, without asking for a newer one, so that results do not change from one run to the next.
 *
 * <p>Layout of a model's folder: {@code refs/REVISION} holds a commit, {@code snapshots/COMMIT} has
 * its files, and {@code .no_exist/COMMIT} an empty file for each that it is known to lack.
 */
public final class Hub {
  static final String COMMIT = "[0-9a-f]{40}";

  private final HubEnvironment environment;
  private final Consumer<String> progress;

  /** Creates a client that follows the environment's variables, and reports lines of progress. */
  public Hub(Map<String, String> variables, Consumer<String> progress) {
    environment = new HubEnvironment(variables);
    this.progress = environment.showsProgress() ? progress : line -> {};
  }

  /**
   * Returns the folder of a model's files.
   *
   * @param required a file that the model must have
   * @param graphs ONNX files, of which the first that the model has is fetched
   * @param optional files to fetch if it has them
   */
  public Path fetch(HubName name, String required, List<String> graphs, List<String> optional) {
    Snapshot snapshot = new Snapshot(name);
    try {
      snapshot.readReference();
      if (!environment.offline()) {
        snapshot.complete(required, graphs, optional);
      } else if (!snapshot.has(required) || graphs.stream().noneMatch(snapshot::has)) {
        throw new BadInputException(
            "%s: not in the cache %s, and HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE forbids fetching it"
                .formatted(name.repository(), environment.cache()));
      }
      return snapshot.folder();
    } catch (FileSystemException e) {
      throw new BadInputException(
          "%s: cannot write to the hub's cache (%s). HF_HOME names another."
              .formatted(name.repository(), e.getMessage()),
          e);
    } catch (IOException e) {
      throw new BadInputException(
          "%s: cannot be fetched from %s: %s.%s"
              .formatted(
                  name.repository(),
                  environment.endpoint(),
                  e instanceof UnknownHostException ? "no such host" : e.getMessage(),
                  graphs.stream().anyMatch(snapshot::has)
                      ? " With HF_HUB_OFFLINE=1, the files in the cache are used as they are."
                      : ""),
          e);
    }
  }

  /** One revision of a model in the cache. */
  private final class Snapshot {
    private final HubName name;
    private final Path root;

    /** The commit or, while that is not known, the revision. */
    private String commit;

    Snapshot(HubName name) {
      this.name = name;
      root = environment.cache().resolve("models--" + name.repository().replace("/", "--"));
      commit = name.revision();
    }

    Path folder() {
      return root.resolve("snapshots").resolve(commit);
    }

    boolean has(String file) {
      return Files.exists(folder().resolve(file));
    }

    private Path reference() {
      return root.resolve("refs").resolve(name.revision());
    }

    void readReference() throws IOException {
      String named = Files.exists(reference()) ? Files.readString(reference()).strip() : "";
      commit = named.matches(COMMIT) ? named : commit;
    }

    void complete(String required, List<String> graphs, List<String> optional) throws IOException {
      if (!get(required)) {
        throw new BadInputException(
            "%s: no such folder, and the hub has no such model or revision with a %s"
                .formatted(name.repository(), required));
      }
      for (String file : optional) {
        get(file);
      }
      for (String graph : graphs) {
        if (get(graph)) {
          // Weights of over 2 GB do not fit in the graph's own file.
          get(graph + "_data");
          return;
        }
      }
      // A mirror may lack what the hub has, so the next run asks again.
      for (String graph : graphs) {
        Files.deleteIfExists(absence(graph));
      }
      throw new BadInputException(
          ("%s: %s has no ONNX file of this model (it lacks %s). Make one with 'optimum-cli export onnx"
                  + " --model %1$s FOLDER' and give that folder, or take a model that has one.")
              .formatted(name.repository(), environment.endpoint(), String.join(", ", graphs)));
    }

    private Path absence(String file) {
      return root.resolve(".no_exist").resolve(commit).resolve(file);
    }

    /** Fetches a file unless the cache knows of it, and returns whether the model has it. */
    private boolean get(String file) throws IOException {
      Path absence = absence(file);
      if (has(file) || Files.exists(absence)) {
        return has(file);
      }
      String path = "%s/resolve/%s/%s".formatted(name.repository(), commit, file);
      HubFile remote = new HubFile(environment, path);
      switch (remote.status()) {
        case 200 -> save(remote, file);
        case 404 -> {
          if (Files.isDirectory(folder())) {
            write(absence, "");
          }
        }
        case 401, 403 ->
            throw new BadInputException(
                ("%s: no such folder, and the hub refuses it (%s). Check the name. A private or"
                        + " gated model needs HF_TOKEN.")
                    .formatted(name.repository(), remote.status()));
        default -> throw new IOException("it answered " + remote.status());
      }
      return has(file);
    }

    private void save(HubFile remote, String file) throws IOException {
      if (!commit.matches(COMMIT)) {
        commit = remote.commit();
        write(reference(), commit);
      }
      if (file.contains(".onnx")) {
        progress.accept("Fetching %s/%s into %s".formatted(name.repository(), file, root));
      }
      remote.saveAs(folder().resolve(file), done -> progress.accept("  " + done));
    }

    /** Writes a small file in one step, because another program may be reading it. */
    private static void write(Path file, String text) throws IOException {
      Path part = Files.createDirectories(file.resolveSibling("")).resolve("." + UUID.randomUUID());
      Files.move(Files.writeString(part, text), file, ATOMIC_MOVE);
    }
  }
}
