package org.dataless.builder.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.dataless.builder.run.Progress;
import org.dataless.builder.run.Workspace;
import org.dataless.index.BadInputException;

/**
 * One file of pages.
 *
 * @param glossary whether the user said that every page in it is an entry of their own
 */
public record Source(Path file, boolean glossary) {
  private static final String PACKED = "(\\.(bz2|gz|xz|zst))?";
  private static final Pattern DATA =
      Pattern.compile(
          "(?i)(.*\\.(xml(-p\\w+)?|jsonl?|ndjson|csv|tsv|parquet|xlsx)|wiki_\\d+)" + PACKED);
  private static final Pattern NOTE = Pattern.compile("(?i)(.*)\\.(txt|md)" + PACKED);

  /** What Wikimedia publishes beside a dump, and Hugging Face beside a data set. */
  private static final Pattern COMPANION =
      Pattern.compile(
          ".*(multistream-index\\d*\\.txt.*|(sha1|md5)sums\\.\\w+)|(dumpstatus|dataset_infos?)\\.json");

  /**
   * Returns a file, or the files under a folder in the order of their names. A folder's text and
   * Markdown files count only if it has no dump, extract or table.
   */
  public static List<Source> expand(Path path, boolean glossary, Progress progress) {
    if (!Files.exists(path)) {
      throw new BadInputException(path + ": no such file or folder");
    }
    boolean folder = Files.isDirectory(path);
    List<Path> all = folder ? visibleFiles(path) : List.of(path);
    List<Path> files = all.stream().filter(file -> !matches(COMPANION, file)).toList();
    if (folder) {
      Pattern kind = files.stream().anyMatch(file -> matches(DATA, file)) ? DATA : NOTE;
      files = files.stream().filter(file -> matches(kind, file)).toList();
      if (files.isEmpty()) {
        throw new BadInputException(
            path + ": holds no .xml, .jsonl, .csv, .tsv, .parquet, .xlsx, .txt or .md file");
      }
    }
    if (files.size() < all.size()) {
      Path first =
          all.stream().filter(Predicate.not(Set.copyOf(files)::contains)).findFirst().orElseThrow();
      int others = all.size() - files.size() - 1;
      progress.note("Not a source: " + first + (others > 0 ? " and " + others + " more" : ""));
    }
    return files.stream().map(file -> new Source(file, glossary)).toList();
  }

  private static List<Path> visibleFiles(Path folder) {
    try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return paths
          .filter(path -> !Files.isDirectory(path) && isVisible(folder.relativize(path)))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(folder + ": cannot be listed: " + e.getMessage(), e);
    }
  }

  private static boolean isVisible(Path relative) {
    return StreamSupport.stream(relative.spliterator(), false)
        .map(Path::toString)
        .noneMatch(name -> name.startsWith(".") || name.endsWith(Workspace.SUFFIX));
  }

  private static boolean matches(Pattern pattern, Path file) {
    return pattern.matcher(file.getFileName().toString()).matches();
  }

  /** Returns the file's size as it is stored, or 0 for a pipe. */
  public long size() {
    return file.toFile().length();
  }

  /** Returns a text that changes when the file does. A pipe's is never the same twice. */
  public String fingerprint() throws IOException {
    Object version =
        Files.isRegularFile(file) ? Files.getLastModifiedTime(file) : UUID.randomUUID();
    return file.toAbsolutePath().normalize() + " " + glossary + " " + size() + " " + version;
  }

  /** Returns the title that a text or Markdown file's name gives, or "" for any other file. */
  String noteTitle() {
    var name = NOTE.matcher(file.getFileName().toString());
    return name.matches() ? name.group(1).replace('_', ' ') : "";
  }
}
