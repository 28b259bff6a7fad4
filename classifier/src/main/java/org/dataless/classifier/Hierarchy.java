package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The labels as a checked forest. A node is a label's index; a flat list is all leaves. */
final class Hierarchy {
  static final int NONE = -1;

  private final List<Label> labels;
  private final int[] parents;
  private final List<List<Integer>> children = new ArrayList<>();
  private final List<Integer> roots = new ArrayList<>();

  /** Parents before their children. */
  private final List<Integer> order = new ArrayList<>();

  private final int[] leaves;
  private final int[] branches;

  Hierarchy(List<Label> labels) {
    this.labels = labels;
    Map<String, Integer> nodes = new HashMap<>();
    for (Label label : labels) {
      if (nodes.put(label.name(), nodes.size()) != null) {
        throw new BadLabelException(label.name(), "Two labels are named '" + label.name() + "'");
      }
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
    leaves = IntStream.range(0, parents.length).filter(n -> children.get(n).isEmpty()).toArray();
    branches = IntStream.range(0, parents.length).filter(n -> !children.get(n).isEmpty()).toArray();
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

  /** Returns the nodes without children. A scorer's columns are in this order. */
  int[] leaves() {
    return leaves;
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
    for (int level = 0, next = 0; level < levels; level++) {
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
