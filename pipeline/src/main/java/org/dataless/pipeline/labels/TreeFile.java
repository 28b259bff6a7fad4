package org.dataless.pipeline.labels;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextLines;
import org.dataless.formats.catalog.FileFormat;
import org.dataless.formats.json.JsonTree;
import org.dataless.formats.record.TreeNode;
import org.dataless.formats.yaml.YamlTree;

/** Tells a file of settings in YAML or JSON from a table, and reads it. */
final class TreeFile {
  private static final Pattern START =
      Pattern.compile("---|labels:.*|nlu:|- .*|\\{.*|\\[\\s*([{\"].*)?");
  private static final Pattern MAP_LINE = Pattern.compile("[^\\t,;:]+:( [^\\t]*)?|(  |- )[^\\t]*");
  private static final Pattern COMMENT = Pattern.compile(" *#+( .*)?");

  private TreeFile() {}

  static boolean suits(InputFile file) {
    FileFormat named = FileFormat.named(file.extension());
    if (named != null) {
      return !named.isTable();
    }
    String first = firstLine(file);
    return file.extension().matches("ya?ml")
        || (START.matcher(first).matches() && !isMarkdownList(file))
        || (file.extension().isEmpty()
            && first.contains(":")
            && content(file).allMatch(MAP_LINE.asMatchPredicate()));
  }

  /** Returns whether a list has bold names, dashes or sublists as Markdown writes them. */
  private static boolean isMarkdownList(InputFile file) {
    return content(file).allMatch(line -> line.strip().startsWith("- "))
        && (file.extension().equals("md")
            || firstLine(file).matches("- (\\*\\*|`|[^:]+ [-–—] ).*")
            || (content(file).noneMatch(line -> line.contains(":"))
                && content(file).anyMatch(line -> line.startsWith("  "))));
  }

  static boolean isJson(InputFile file) {
    return !file.extension().startsWith("y") && firstLine(file).matches("[{\\[].*");
  }

  /** Returns how a line about what was read names the format. */
  static String layout(InputFile file) {
    return isJson(file) ? " (JSON)" : " (YAML)";
  }

  /** Returns the file's top-level values. */
  static List<TreeNode> read(InputFile file) throws IOException {
    file.requireText();
    String text = TextLines.FENCE.matcher(file.readAll()).replaceAll("");
    return isJson(file) ? JsonTree.read(file, text) : YamlTree.read(file, text);
  }

  private static String firstLine(InputFile file) {
    return content(file).findFirst().orElse("").strip();
  }

  /** Returns the first lines, without blank ones, comments and code fences. */
  private static Stream<String> content(InputFile file) {
    return file.preview()
        .firstLines()
        .lines()
        .filter(line -> !line.isBlank() && !COMMENT.matcher(line).matches())
        .filter(TextLines.FENCE.asMatchPredicate().negate());
  }
}
