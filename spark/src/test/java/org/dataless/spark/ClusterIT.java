package org.dataless.spark;

import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.spark.ExecutorLostFailure;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.dataless.index.kernel.Kernels;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the shaded jar on two executor JVMs, against the packaged command. */
@Timeout(600)
@TestMethodOrder(OrderAnnotation.class)
class ClusterIT {
  private static final Path EXAMPLES = Path.of("../resources/examples");
  private static final List<Process> executors = new ArrayList<>();

  @TempDir static Path folder;
  private static SparkSession spark;

  @BeforeAll
  @Timeout(600)
  static void start() throws Exception {
    spark =
        Sessions.on(LoopbackCluster.MASTER)
            .config("spark.jars", Path.of("target/dataless-spark.jar").toUri().toString())
            .getOrCreate();
    for (int id = 0; id < 2; id++) {
      Path home = Files.createDirectory(folder.resolve("executor" + id));
      executors.add(LoopbackCluster.startExecutor(spark.sparkContext(), id, home));
    }
    while (spark.sparkContext().getExecutorIds().size() < 2) {
      assertThat(executors).as(log(0) + log(1)).allMatch(Process::isAlive);
      Thread.sleep(100);
    }
  }

  @AfterAll
  static void stop() throws InterruptedException {
    spark.stop();
    for (Process executor : executors) {
      executor.destroyForcibly().waitFor();
    }
  }

  @Test
  void aSelfTrainedClassifierGivesTheCommandsAnswersAndIsPreparedOnceAnExecutor() throws Exception {
    Path news = EXAMPLES.resolve("news.csv");
    Path saved = folder.resolve("topics.bin");
    String expected =
        dataless(
            "classify",
            "--labels=" + EXAMPLES.resolve("topics.tsv"),
            "--hierarchy=" + EXAMPLES.resolve("hierarchy.tsv"),
            "--self-train",
            "--save=" + saved,
            news);
    List<Long> before = List.of(preparations(0), preparations(1));

    Dataset<Row> texts =
        spark.read().option("header", true).csv(news.toString()).select("id", "text");
    assertSameAnswers(
        label(new DatalessTransformer().setClassifier(saved.toString()), texts), expected);

    assertThat(preparations(0)).isEqualTo(before.get(0) + 1);
    assertThat(preparations(1)).isEqualTo(before.get(1) + 1);
  }

  @Test
  void aGermanModelReachesExecutorsThatCannotReadItsFolder() throws Exception {
    Path glossary =
        Files.writeString(
            folder.resolve("begriffe.csv"),
            """
            term,definition
            Rechnung,Die Zahlung von einem Betrag für Kunden
            Ausfall,Der Server ist gestört und die Leitung ist tot
            Urlaub,Freie Tage für Reisen an den Strand
            """);
    Path model = folder.resolve("modell");
    dataless("build", glossary, "--output=" + model, "--language=de", "--vectors=none");
    // Only the German stemmer ties these forms to the glossary's.
    Path texts =
        Files.writeString(
            folder.resolve("texte.jsonl"),
            """
            {"id": "1", "text": "Zahlungen"}
            {"id": "2", "text": "Leitungen"}
            """);
    String expected =
        dataless("classify", "--model=" + model, "--label=Rechnung", "--label=Ausfall", texts);
    assertThat(expected).containsSubsequence("\"label\":", "Rechnung", "\"label\":", "Ausfall");
    DatalessTransformer german =
        new DatalessTransformer().setModelPath(model.toString()).setLabels("Rechnung", "Ausfall");

    Dataset<Row> labelled = label(german, spark.read().json(texts.toString()));
    Files.move(model, folder.resolve("gone"));

    assertSameAnswers(labelled, expected);
  }

  @Test
  void theShadedJarFindsTheSimdKernels() throws Exception {
    Path probe =
        Files.writeString(
            folder.resolve("Probe.java"),
            """
            class Probe {
              public static void main(String[] args) {
                System.out.print(org.dataless.index.kernel.Kernels.BEST.name());
              }
            }
            """);
    assertThat(java("-cp", "target/dataless-spark.jar", probe)).isEqualTo(Kernels.BEST.name());
  }

  @Test
  void theShadedJarHoldsOnlyOurPackagesAndNamesItsLibrariesLicences() throws Exception {
    try (ZipFile jar = new ZipFile("target/dataless-spark.jar")) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .filteredOn(name -> name.endsWith(".class") && !name.startsWith("org/dataless/"))
          .isEmpty();
      assertThat(jar.getInputStream(jar.getEntry("META-INF/licenses/THIRD-PARTY.txt")))
          .asString(StandardCharsets.UTF_8)
          .containsSubsequence("org.jgrapht", "Eclipse Public License");
    }
  }

  @Test
  void theShadedJarReadsLabelFiles() throws Exception {
    Path probe =
        Files.writeString(
            folder.resolve("Labels.java"),
            """
            class Labels {
              public static void main(String[] args) {
                for (String file : args) {
                  System.out.print(org.dataless.pipeline.labels.LabelSet.read(java.nio.file.Path.of(file)).get(0).name() + " ");
                }
              }
            }
            """);
    Path workbook = folder.resolve("labels.xlsx");
    dataless("labels", "--label=space", "--label=cars", "--output=" + workbook);
    Path yaml = Files.writeString(folder.resolve("labels.yaml"), "food: bread\nsport:\n");
    assertThat(java("-cp", "target/dataless-spark.jar", probe, workbook, yaml))
        .isEqualTo("space food ");
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void everyRowComesOutOnceWhenAnExecutorIsKilledInMidJob() throws Exception {
    int rows = 2000;
    AtomicInteger finished = new AtomicInteger();
    AtomicInteger lost = new AtomicInteger();
    spark
        .sparkContext()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onTaskEnd(SparkListenerTaskEnd end) {
                if (end.reason() instanceof ExecutorLostFailure) {
                  lost.incrementAndGet();
                } else if (end.taskInfo().executorId().equals("0")
                    && finished.incrementAndGet() == 1) {
                  executors.get(0).destroyForcibly();
                }
              }
            });
    // The pause keeps tasks in flight at the moment of the kill.
    Dataset<Row> texts =
        spark
            .range(0, rows, 1, 20)
            .withColumn("pause", expr("java_method('java.lang.Thread', 'sleep', 5L)"))
            .withColumn("text", expr("if(id % 2 = 0, 'A rocket in orbit', 'The football match')"));
    String output = folder.resolve("survivor").toString();

    new DatalessTransformer().setLabels("space", "sport").transform(texts).write().parquet(output);

    spark.sparkContext().listenerBus().waitUntilEmpty();
    assertThat(lost).as("tasks that died with the executor").hasPositiveValue();
    Dataset<String> written =
        spark.read().parquet(output).select(expr("concat(id, label)")).as(Encoders.STRING());
    assertThat(written.collectAsList())
        .containsExactlyInAnyOrderElementsOf(
            LongStream.range(0, rows).mapToObj(i -> i + (i % 2 == 0 ? "space" : "sport")).toList());
  }

  private static Dataset<Row> label(DatalessTransformer transformer, Dataset<Row> texts) {
    transformer.setLabelsCol("labels").setScoresCol("scores").setPathCol("path");
    return transformer.transform(texts.repartition(12));
  }

  private static void assertSameAnswers(Dataset<Row> labelled, String expected) throws Exception {
    ObjectMapper json = new ObjectMapper();
    List<List<Object>> actual = new ArrayList<>();
    for (String line :
        labelled.select(expr("to_json(struct(*))")).as(Encoders.STRING()).collectAsList()) {
      actual.add(answer(json.readTree(line)));
    }
    List<JsonNode> lines = json.readerFor(JsonNode.class).<JsonNode>readValues(expected).readAll();
    assertThat(actual)
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(lines.stream().map(ClusterIT::answer).toList());
  }

  /** The command prints the shortest digits of each float. */
  private static List<Object> answer(JsonNode line) {
    List<Object> parts = new ArrayList<>();
    List.of("id", "label", "reason").forEach(name -> parts.add(name + line.path(name).asText("")));
    line.path("labels").forEach(label -> parts.add("labels" + label));
    line.path("path").forEach(label -> parts.add("path" + label));
    line.path("scores")
        .properties()
        .forEach(score -> parts.add(score.getKey() + score.getValue().floatValue()));
    return parts;
  }

  private static String log(int executor) throws Exception {
    return Files.readString(folder.resolve("executor" + executor).resolve("log"));
  }

  private static long preparations(int executor) throws Exception {
    return log(executor).lines().filter(line -> line.contains("Preparing classifier")).count();
  }

  private static String dataless(Object... args) throws Exception {
    List<Object> command = new ArrayList<>(List.of("-jar", "../cli/target/dataless.jar"));
    command.addAll(List.of(args));
    return java(command.toArray());
  }

  private static String java(Object... args) throws Exception {
    List<String> command =
        new ArrayList<>(List.of(LoopbackCluster.JAVA, "--add-modules=jdk.incubator.vector"));
    List.of(args).forEach(arg -> command.add(arg.toString()));
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    int exit = process.waitFor();
    assertThat(exit).as(Files.readString(err)).isZero();
    return Files.readString(out);
  }
}
