package org.dataless.cli;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final Set<String> LIBRARY = Set.of("esa-index", "classifier");
  private static final Set<String> FRONT_ENDS =
      Set.of("pipeline", "cli", "server", "spark", "python");
  private static final Set<String> PUBLIC_PACKAGES =
      Set.of(
          "org.dataless.index",
          "org.dataless.classifier",
          "org.dataless.classifier.evaluation",
          "org.dataless.classifier.survey");

  /** Classes of other packages that are public too, or that only our own modules may use. */
  private static final Set<String> SHARED_CLASSES =
      Set.of("Event", "TriggerEvaluation", "Workers", "Kernels");

  /** The modules that each may use. The benchmarks may use any. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          Map.entry("esa-index", ""),
          Map.entry("formats", "esa-index"),
          Map.entry("classifier", "esa-index"),
          Map.entry("esa-builder", "esa-index formats"),
          Map.entry("encoder", "esa-index classifier"),
          Map.entry("distill", "esa-index formats esa-builder classifier encoder"),
          Map.entry("pipeline", "esa-index formats classifier"),
          Map.entry("server", "esa-index formats classifier pipeline"),
          Map.entry("spark", "esa-index formats classifier pipeline"),
          Map.entry("python", "esa-index formats classifier pipeline"),
          Map.entry("cli", "esa-index formats classifier pipeline server esa-builder"));

  private static final Map<String, String> MODULE_OF_PACKAGE = new HashMap<>();
  private static List<SourceFile> sources;

  @BeforeAll
  static void readSources() throws IOException {
    sources = SourceFile.all();
    sources.forEach(source -> MODULE_OF_PACKAGE.put(source.packageName(), source.module()));
    assertThat(MODULE_OF_PACKAGE.values()).contains("spark", "distill", "benchmarks");
  }

  private static String moduleOf(String packageName) {
    return MODULE_OF_PACKAGE.getOrDefault(packageName, "");
  }

  private static void assertNoUse(BiPredicate<SourceFile, String> isForbidden) {
    assertThat(
            sources.stream()
                .flatMap(
                    s ->
                        s.uses().keySet().stream()
                            .filter(use -> isForbidden.test(s, use))
                            .map(use -> s + " uses " + use)))
        .isEmpty();
  }

  @Test
  void noPackagesDependOnEachOtherInACycle() {
    Graph<String, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
    sources.forEach(
        s ->
            s.uses()
                .keySet()
                .forEach(use -> Graphs.addEdgeWithVertices(graph, s.packageName(), use)));
    assertThat(new KosarajuStrongConnectivityInspector<>(graph).stronglyConnectedSets())
        .filteredOn(packages -> packages.size() > 1)
        .isEmpty();
  }

  @Test
  void modulesDependOneWay() {
    assertNoUse(
        (source, use) ->
            MODULE_OF_PACKAGE.containsKey(use)
                && !source.module().equals("benchmarks")
                && !source.module().equals(moduleOf(use))
                && !List.of(MAY_USE.get(source.module()).split(" ")).contains(moduleOf(use)));
  }

  @Test
  void frontEndsUseOnlyTheLibrarysPublicPackages() {
    assertNoUse(
        (source, use) ->
            FRONT_ENDS.contains(source.module())
                && LIBRARY.contains(moduleOf(use))
                && !PUBLIC_PACKAGES.contains(use)
                && !SHARED_CLASSES.containsAll(source.uses().get(use)));
  }

  @Test
  void theLibraryNeedsOnlyLuceneHppcAndJgrapht() {
    String allowed =
        "(java|jdk|org.(dataless|jspecify|apache.lucene|tartarus|jgrapht)|com.carrotsearch.hppc)(\\..*)?";
    assertNoUse((source, use) -> LIBRARY.contains(source.module()) && !use.matches(allowed));
  }

  @Test
  void simdOnnxAndSparkEachStayInOnePlace() {
    assertNoUse(
        (source, use) ->
            (use.startsWith("jdk.incubator") && !source.packageName().endsWith(".index.kernel"))
                || (use.startsWith("ai.onnxruntime") && !source.module().equals("encoder"))
                || (use.startsWith("org.apache.spark") && !source.module().equals("spark")));
  }

  @Test
  void aNameFindsOneClass() {
    assertThat(sources.stream().collect(groupingBy(SourceFile::name)).values())
        .filteredOn(namesakes -> namesakes.size() > 1)
        .isEmpty();
  }
}
