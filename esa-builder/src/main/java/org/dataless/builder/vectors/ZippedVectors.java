package org.dataless.builder.vectors;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/**
 * A vector file inside a zip archive, as GloVe is published. It may be named {@code a.zip/b.txt}.
 */
public final class ZippedVectors {
  static final String MAGIC = "PK\u0003\u0004";

  private ZippedVectors() {}

  /** Returns the file on disk that holds some vectors: the path itself, or the archive above it. */
  public static Path storedFile(Path vectors) {
    for (Path above = vectors; above != null; above = above.getParent()) {
      if (Files.isRegularFile(above)) {
        return above;
      }
    }
    return vectors;
  }

  /** Moves a stream of the archive to the entry that the path names, or else to its only one. */
  static InputStream open(InputStream stored, Path vectors) throws IOException {
    String name = entryName(vectors);
    ZipInputStream zip = new ZipInputStream(stored);
    for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
      if (entry.getName().equals(name)) {
        return zip;
      }
    }
    throw new IOException("the archive is damaged: it lists " + name + ", and does not hold it");
  }

  private static String entryName(Path vectors) throws IOException {
    Path archive = storedFile(vectors);
    List<String> names;
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      names = zip.stream().map(ZipEntry::getName).filter(ZippedVectors::mayHoldVectors).toList();
    }
    List<String> meant =
        names.stream()
            .filter(name -> archive.equals(vectors) || archive.resolve(name).equals(vectors))
            .toList();
    if (meant.size() != 1) {
      throw new IOException(
          names.isEmpty()
              ? "the archive holds no vectors"
              : "the archive holds %s. Name one, as in --vectors %s"
                  .formatted(String.join(", ", names), archive.resolve(names.get(0))));
    }
    return meant.get(0);
  }

  private static boolean mayHoldVectors(String name) {
    return !name.matches("(?i).*/|__MACOSX/.*|(.*/)?(\\.|readme|licen[cs]e|meta\\.json).*");
  }
}
