package org.dataless.pipeline.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Stream;
import org.dataless.formats.InputFile;
import org.jspecify.annotations.Nullable;

/**
 * A file of a corpus.
 *
 * @param root the folder in which it was found; null if the user named the file itself
 */
record CorpusFile(Path path, @Nullable Path root) {
  private static final Set<String> CLUTTER =
      Set.of("thumbs.db", "desktop.ini", "__macosx", "_success");

  /** Returns the files of some inputs, folders in the order of their names, listed when reached. */
  static Iterator<CorpusFile> walk(List<Path> inputs) {
    Deque<CorpusFile> pending = new ArrayDeque<>();
    inputs.forEach(input -> pending.add(new CorpusFile(input, null)));
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        while (!pending.isEmpty() && pending.getFirst().isFolder()) {
          CorpusFile folder = pending.removeFirst();
          Path root = folder.root == null ? folder.path : folder.root;
          try (Stream<Path> children = Files.list(folder.path)) {
            children
                .filter(child -> !isHidden(child) && !leadsBack(child))
                .sorted(Comparator.reverseOrder())
                .forEach(child -> pending.addFirst(new CorpusFile(child, root)));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        }
        return !pending.isEmpty();
      }

      @Override
      public CorpusFile next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return pending.removeFirst();
      }
    };
  }

  /** Returns the folders from the root down to the file, such as "news/sport/". */
  String folders() {
    Path top = (root == null ? path : root).toAbsolutePath().normalize();
    Path parent = path.toAbsolutePath().normalize().resolve("..").normalize();
    return slashed(top.resolve("..").normalize().relativize(parent)) + "/";
  }

  /** Returns the path from the root, or as given if the root does not tell files apart. */
  String id(boolean fromRoot) {
    return slashed(fromRoot && root != null ? root.relativize(path) : path);
  }

  private static boolean isHidden(Path path) {
    String name = String.valueOf(path.getFileName());
    // Excel keeps a file "~$name" beside each workbook that is open.
    return name.startsWith(".")
        || name.startsWith("~$")
        || CLUTTER.contains(name.toLowerCase(Locale.ROOT));
  }

  /** A folder that cannot be listed passes as a file, to be reported as one that cannot be read. */
  private boolean isFolder() {
    return !path.equals(InputFile.STANDARD_INPUT)
        && Files.isDirectory(path)
        && Files.isReadable(path);
  }

  private static boolean leadsBack(Path link) {
    try {
      if (Files.isSymbolicLink(link)) {
        for (Path above = link.toAbsolutePath(); (above = above.getParent()) != null; ) {
          if (above.toRealPath().startsWith(link.toRealPath())) {
            return true;
          }
        }
      }
      return false;
    } catch (IOException dangling) {
      return false;
    }
  }

  private static String slashed(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }
}
