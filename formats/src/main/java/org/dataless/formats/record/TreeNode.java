package org.dataless.formats.record;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value of a JSON or YAML file that has been read whole. Words such as "no" and "007" stay as
 * they are written, and a key may occur twice.
 *
 * @param key its name, if it is an entry of a map; else ""
 * @param text a scalar's text; else ""
 * @param children a list's items or a map's entries
 */
public record TreeNode(long line, String key, Kind kind, String text, List<TreeNode> children) {
  /** The deepest nesting that is read. */
  public static final int DEEPEST = 200;

  /** What a node is. */
  public enum Kind {
    NULL,
    SCALAR,
    LIST,
    MAP
  }

  /** Returns whether this is a list or a map. */
  public boolean isCollection() {
    return kind == Kind.LIST || kind == Kind.MAP;
  }

  /** Returns a map's first entry with some key, or null. */
  public @Nullable TreeNode get(String wanted) {
    return children.stream().filter(child -> child.key.equals(wanted)).findFirst().orElse(null);
  }
}
