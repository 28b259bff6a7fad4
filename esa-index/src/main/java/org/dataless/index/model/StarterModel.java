package org.dataless.index.model;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.dataless.index.BadInputException;
import org.dataless.index.store.ExtraFiles;
import org.dataless.index.store.Manifest;
import org.jspecify.annotations.Nullable;

/** Unpacks the starter model from the class path, once, because only a file can be mapped. */
final class StarterModel {
  private static @Nullable Path temporary;

  private StarterModel() {}

  /** Opens the copy under {@code cache}, or else a private one that lasts as long as the JVM. */
  static synchronized ModelFiles open(Path cache) {
    try (InputStream in = resource(Manifest.FILE)) {
      byte[] manifest = in.readAllBytes();
      try {
        String name = "starter-" + Integer.toHexString(Arrays.hashCode(manifest));
        return openOrUnpack(cache.resolve(name), manifest);
      } catch (IOException readOnly) {
        if (temporary == null) {
          temporary = Files.createTempDirectory("dataless-starter");
          temporary.toFile().deleteOnExit();
          for (String name : ModelFiles.fileNames()) {
            temporary.resolve(name).toFile().deleteOnExit();
          }
        }
        return openOrUnpack(temporary, manifest);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot unpack the starter model: " + e.getMessage(), e);
    }
  }

  /** Returns this user's cache folder. */
  static Path cacheFolder() {
    Map<String, String> environment = System.getenv();
    if (!environment.getOrDefault("DATALESS_CACHE", "").isEmpty()) {
      return Path.of(environment.get("DATALESS_CACHE"));
    }
    for (String variable : new String[] {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
      if (!environment.getOrDefault(variable, "").isEmpty()) {
        return Path.of(environment.get(variable), "dataless");
      }
    }
    return Path.of(System.getProperty("user.home"), ".cache", "dataless");
  }

  private static ModelFiles openOrUnpack(Path folder, byte[] manifest) throws IOException {
    if (!folder.isAbsolute() && folder.startsWith("?")) {
      throw new IOException("This user has no home folder");
    }
    Path unpacked = folder.resolve(Manifest.FILE);
    try {
      if (Files.exists(unpacked) && Arrays.equals(Files.readAllBytes(unpacked), manifest)) {
        return ModelFiles.open(folder, ExtraFiles.STARTER);
      }
    } catch (BadInputException damaged) {
      // The copy is only a cache, so it is made again below.
    }
    Files.createDirectories(folder);
    for (String name : ModelFiles.fileNames()) {
      // Renamed into place, because another process may be unpacking or reading the same file.
      Path part = Files.createTempFile(folder, name, ".part");
      try (InputStream in = resource(name)) {
        Files.copy(in, part, REPLACE_EXISTING);
        Files.move(part, folder.resolve(name), ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(part);
      }
    }
    return ModelFiles.open(folder, ExtraFiles.STARTER);
  }

  private static InputStream resource(String name) {
    InputStream in = StarterModel.class.getResourceAsStream(ExtraFiles.STARTER_RESOURCES + name);
    if (in == null) {
      throw new BadInputException(
          "The starter model is not on the class path. Add org.dataless:starter-model as a"
              + " dependency, or open a model's folder.");
    }
    return in;
  }
}
