package org.dataless.index.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import org.dataless.index.BadInputException;

/**
 * {@code manifest.txt}: what a model holds and how it was made.
 *
 * <p>Layout: UTF-8 lines of {@code key = value}. The first has the format version, and the last the
 * CRC-32 of those before it. Each {@code file.} entry has the size and checksum of one component,
 * which catches a folder mixed from two builds.
 */
public final class Manifest {
  /** The file's name. */
  public static final String FILE = "manifest.txt";

  /** The key of the format version. */
  public static final String FORMAT = "dataless-model-format";

  private static final String EQUALS = " = ";

  private Manifest() {}

  /** Returns whether a folder holds a model of any version, whole or damaged. */
  public static boolean isModel(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    return Files.isRegularFile(file)
        && new String(Files.readAllBytes(file), UTF_8).startsWith(FORMAT + EQUALS);
  }

  public static void write(Path folder, Map<String, String> entries) throws IOException {
    StringBuilder text = new StringBuilder(FORMAT + EQUALS + CheckedFile.VERSION + "\n");
    entries.forEach(
        (key, value) -> text.append((key + EQUALS + value).replaceAll("\\R", " ")).append('\n'));
    Files.writeString(folder.resolve(FILE), text + checksumLine(text.toString()));
  }

  public static Map<String, String> read(Path folder) {
    Path file = folder.resolve(FILE);
    if (!Files.isRegularFile(file)) {
      String cause = Files.exists(folder) ? "not a model: it has no " + FILE : "no such model";
      throw new BadInputException(folder + ": " + cause + ". 'dataless build' makes one.");
    }
    String text;
    try {
      // A checkout or a copy on Windows may have changed the line ends.
      text = new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be read: " + e.getMessage(), e);
    }
    Map<String, String> entries = new LinkedHashMap<>();
    String body = text.substring(0, text.lastIndexOf('\n', text.length() - 2) + 1);
    for (String line : body.split("\n", -1)) {
      int split = line.indexOf(EQUALS);
      if (split > 0) {
        entries.put(line.substring(0, split), line.substring(split + EQUALS.length()));
      }
    }
    String format = entries.getOrDefault(FORMAT, "");
    if (format.matches("\\d{1,9}") && Integer.parseInt(format) > CheckedFile.VERSION) {
      throw CheckedFile.tooNew(file.toString(), Integer.parseInt(format), CheckedFile.VERSION);
    }
    if (format.isEmpty() || !text.equals(body + checksumLine(body))) {
      throw new BadInputException(file + ": damaged or edited: its checksum does not match");
    }
    return Collections.unmodifiableMap(entries);
  }

  private static String checksumLine(String body) {
    CRC32 crc = new CRC32();
    crc.update(body.getBytes(UTF_8));
    return "checksum" + EQUALS + Long.toHexString(crc.getValue()) + "\n";
  }
}
