package org.dataless.formats.yaml;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextLines;
import org.dataless.formats.record.TreeNode;
import org.dataless.formats.record.TreeNode.Kind;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads YAML 1.2 whole. Aliases are refused, as a small file could unfold into a huge one. */
public final class YamlTree {
  private static final Set<String> NULLS = Set.of("", "~", "null");

  private final InputFile file;
  private final Iterator<Event> events;

  private YamlTree(InputFile file, String text) {
    this.file = file;
    LoadSettings settings = LoadSettings.builder().setCodePointLimit(TextLines.LONGEST).build();
    events = new Parse(settings).parseString(text).iterator();
  }

  /** Returns the documents in a file's text. */
  public static List<TreeNode> read(InputFile file, String text) {
    try {
      YamlTree tree = new YamlTree(file, text);
      List<TreeNode> documents = new ArrayList<>();
      while (tree.events.hasNext()) {
        if (tree.events.next() instanceof NodeEvent start) {
          documents.add(tree.node(start, "", line(start.getStartMark()), 0));
        }
      }
      return documents;
    } catch (MarkedYamlEngineException e) {
      throw file.refuse(line(e.getProblemMark()), "bad YAML: " + e.getProblem());
    } catch (YamlEngineException e) {
      throw file.refuse(0, "bad YAML: " + e.getMessage());
    }
  }

  private TreeNode node(Event start, String key, long line, int depth) {
    if (start instanceof AliasEvent) {
      throw file.refuse(line, "aliases are not supported. Write the text out");
    } else if (depth > TreeNode.DEEPEST) {
      throw file.refuse(line, "is nested deeper than the limit of " + TreeNode.DEEPEST);
    } else if (start instanceof ScalarEvent scalar) {
      return scalar.isPlain() && NULLS.contains(scalar.getValue())
          ? new TreeNode(line, key, Kind.NULL, "", List.of())
          : new TreeNode(line, key, Kind.SCALAR, scalar.getValue(), List.of());
    }
    boolean map = start instanceof MappingStartEvent;
    List<TreeNode> children = new ArrayList<>();
    for (Event next = events.next(); !(next instanceof CollectionEndEvent); next = events.next()) {
      long at = line(next.getStartMark());
      if (!map) {
        children.add(node(next, "", at, depth + 1));
      } else if (next instanceof ScalarEvent name) {
        children.add(node(events.next(), name.getValue(), at, depth + 1));
      } else {
        throw file.refuse(at, "bad YAML: a key must be a text");
      }
    }
    return new TreeNode(line, key, map ? Kind.MAP : Kind.LIST, "", children);
  }

  private static long line(Optional<Mark> mark) {
    return mark.map(at -> at.getLine() + 1).orElse(0);
  }
}
