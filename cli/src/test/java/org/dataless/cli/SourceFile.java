package org.dataless.cli;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A main source file of any module. Sources show what classes do not: the constants that the
 * compiler inlines, and the modules that are not on this one's class path.
 *
 * @param uses the classes that it imports or names in full, by their packages
 */
record SourceFile(String module, String packageName, String name, Map<String, Set<String>> uses) {
  private static final Path ROOT = Path.of("..");
  private static final Pattern USE =
      Pattern.compile(
          "(?m)^import (?:static )?([a-z0-9_.]+)\\.([A-Z]\\w*)|^(?!\\s*/?\\*)[^\"\\n]*?\\b(org\\.dataless[a-z.]*)\\.(@?[A-Z]\\w*)");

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
    Map<String, Set<String>> uses = new TreeMap<>();
    for (Matcher use = USE.matcher(text); use.find(); ) {
      int group = use.group(1) == null ? 3 : 1;
      uses.computeIfAbsent(use.group(group), absent -> new TreeSet<>()).add(use.group(group + 1));
    }
    uses.remove(packageName);
    return new SourceFile(
        module, packageName, file.getFileName().toString().replace(".java", ""), uses);
  }

  @Override
  public String toString() {
    return packageName + "." + name;
  }
}
