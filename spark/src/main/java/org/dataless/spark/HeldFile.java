package org.dataless.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A small file that the transformer has read, and keeps through copying and saving.
 *
 * @param name where it was read, for messages; its ending hints at the format
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record HeldFile(String name, byte[] bytes) implements Serializable {
  /** What a file is for. */
  enum Role {
    CLASSIFIER,
    LABELS,
    EXAMPLES,
    HIERARCHY,
    GLOSSARY
  }

  static HeldFile read(StoredFile file) {
    return new HeldFile(file.path().toString(), file.read());
  }

  /** Reads what {@link #save} wrote, or returns null if it wrote nothing for a role. */
  static @Nullable HeldFile load(StoredFile folder, Role role) {
    String stem = stem(role);
    return folder.list().stream()
        .filter(name -> name.startsWith(stem))
        .map(name -> read(folder.child(name)))
        .findFirst()
        .orElse(null);
  }

  /** Writes this into a saved transformer's folder. */
  void save(StoredFile folder, Role role) throws IOException {
    folder.child(stem(role) + (role == Role.CLASSIFIER ? "bin" : fileName())).write(bytes);
  }

  private String fileName() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  private static String stem(Role role) {
    return role.name().toLowerCase(Locale.ROOT) + ".";
  }
}
