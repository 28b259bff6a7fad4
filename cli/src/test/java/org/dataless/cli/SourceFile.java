package org.dataless.cli;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A main source file of any module. Sources show what classes do not: the constants that the
 * compiler inlines, and the modules that are not on this one's class path.
 *
 * @param uses the packages that it imports from or names in full
 */
record SourceFile(String module, String packageName, String name, Set<String> uses) {
  private static final Path ROOT = Path.of("..");
  private static final Pattern USE =
      Pattern.compile(
          "(?m)^import (?:static )?([a-z0-9_.]+)\\.[A-Z]|^(?!\\s*/?\\*)[^\"\\n]*?\\b(org\\.dataless[a-z.]*)\\.[A-Z@]");

  static List<SourceFile> all() throws IOException {
    List<SourceFile> sources = new ArrayList<>();
    try (DirectoryStream<Path> modules = Files.newDirectoryStream(ROOT)) {
      for (Path module : modules) {
        for (Path file : javaFilesIn(module.resolve("src/main"))) {
          sources.add(read(module.getFileName().toString(), file));
        }
      }
    }
    return sources;
  }

  private static List<Path> javaFilesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder) : Stream.of()) {
      return files
          .filter(f -> f.toString().endsWith(".java") && !f.toString().endsWith("-info.java"))
          .toList();
    }
  }

  private static SourceFile read(String module, Path file) throws IOException {
    String text = Files.readString(file);
    String packageName = text.replaceFirst("(?s).*?package ([\\w.]+);.*", "$1");
    Set<String> uses = new TreeSet<>();
    USE.matcher(text).results().forEach(use -> uses.add(use.group(use.group(1) == null ? 2 : 1)));
    uses.remove(packageName);
    return new SourceFile(
        module, packageName, file.getFileName().toString().replace(".java", ""), uses);
  }

  @Override
  public String toString() {
    return packageName + "." + name;
  }
}
