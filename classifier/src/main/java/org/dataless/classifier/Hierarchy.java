package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The labels as a checked forest. A node is a label's index; a flat list is all leaves. */
final class Hierarchy {
  static final int NONE = -1;

  private final List<Label> labels;
  private final int[] parents;
  private final List<List<Integer>> children = new ArrayList<>();
  private final List<Integer> roots = new ArrayList<>();

  /** Parents before their children. */
  private final List<Integer> order = new ArrayList<>();

  /** By column: its node. By node: its column, or {@link #NONE}. */
  private final int[] scored;

  private final int[] columns;
  private final int[] branches;

  /** The labels' names must be distinct. */
  Hierarchy(List<Label> labels, boolean scoresParents) {
    this.labels = labels;
    Map<String, Integer> nodes = new HashMap<>();
    for (Label label : labels) {
      nodes.put(label.name(), nodes.size());
      children.add(new ArrayList<>());
    }
    parents = new int[labels.size()];
    for (int node = 0; node < parents.length; node++) {
      String parent = labels.get(node).parent();
      if (parent != null && !nodes.containsKey(parent)) {
        throw new BadLabelException(
            name(node),
            "The parent of label '%s' is '%s', which is no label".formatted(name(node), parent));
      }
      parents[node] = nodes.getOrDefault(parent, NONE);
      (parent == null ? roots : children.get(parents[node])).add(node);
    }
    order.addAll(roots);
    for (int i = 0; i < order.size(); i++) {
      order.addAll(children.get(order.get(i)));
    }
    if (order.size() < parents.length) {
      throw cycle();
    }
    scored =
        IntStream.range(0, parents.length)
            .filter(n -> children.get(n).isEmpty() || (scoresParents && isDescribed(labels.get(n))))
            .toArray();
    columns = new int[parents.length];
    Arrays.fill(columns, NONE);
    for (int column = 0; column < scored.length; column++) {
      columns[scored[column]] = column;
    }
    branches = IntStream.range(0, parents.length).filter(n -> !children.get(n).isEmpty()).toArray();
  }

  private static boolean isDescribed(Label label) {
    return !label.descriptions().isEmpty() || !label.examples().isEmpty();
  }

  private BadLabelException cycle() {
    int start = IntStream.range(0, parents.length).filter(n -> !order.contains(n)).min().orElse(0);
    for (int step = 0; step < parents.length; step++) {
      start = parents[start];
    }
    List<String> names = new ArrayList<>(List.of(name(start)));
    for (int node = parents[start]; node != start; node = parents[node]) {
      names.add(name(node));
    }
    names.add(name(start));
    return new BadLabelException(
        name(start), true, "The hierarchy has a cycle: " + String.join(" is under ", names));
  }

  List<Label> labels() {
    return labels;
  }

  String name(int node) {
    return labels.get(node).name();
  }

  boolean isFlat() {
    return branches.length == 0;
  }

  /** Returns the number of labels that are scored: the leaves, and the described parents. */
  int columns() {
    return scored.length;
  }

  /** Returns those labels, in the order of a scorer's columns. */
  List<Label> scoredLabels() {
    return Arrays.stream(scored).mapToObj(labels::get).toList();
  }

  int node(int column) {
    return scored[column];
  }

  /** Returns a node's column, or {@link #NONE}. */
  int column(int node) {
    return columns[node];
  }

  /** Returns the node with a name, or {@link #NONE}. */
  int find(String name) {
    return IntStream.range(0, labels.size())
        .filter(n -> name(n).equals(name))
        .findFirst()
        .orElse(NONE);
  }

  int parent(int node) {
    return parents[node];
  }

  /** Returns, by column, what its label and those above it exclude. */
  List<List<String>> exclusions() {
    List<List<String>> byNode = new ArrayList<>(Collections.nCopies(labels.size(), List.of()));
    for (int node : order) {
      List<String> above = parents[node] == NONE ? List.of() : byNode.get(parents[node]);
      List<String> own = labels.get(node).exclusions();
      byNode.set(
          node,
          own.isEmpty() ? above : Stream.concat(above.stream(), own.stream()).distinct().toList());
    }
    return Arrays.stream(scored).mapToObj(byNode::get).toList();
  }

  /** Returns the nodes with children. */
  int[] branches() {
    return branches;
  }

  /** Returns the children of a node, or the roots for {@link #NONE}. */
  List<Integer> children(int node) {
    return node == NONE ? roots : children.get(node);
  }

  /** Returns every node, parents before their children. */
  List<Integer> topDown() {
    return order;
  }

  /** Returns a node and those up to {@code levels} under it, level by level. */
  List<Integer> subtree(int node, int levels) {
    List<Integer> nodes = new ArrayList<>(List.of(node));
    for (int level = 0, next = 0; level < levels && next < nodes.size(); level++) {
      for (int end = nodes.size(); next < end; next++) {
        nodes.addAll(children.get(nodes.get(next)));
      }
    }
    return nodes;
  }

  /** Returns the names from a root down to a node. */
  List<String> path(int node) {
    List<String> names = new ArrayList<>();
    for (int step = node; step != NONE; step = parents[step]) {
      names.add(name(step));
    }
    Collections.reverse(names);
    return List.copyOf(names);
  }
}
