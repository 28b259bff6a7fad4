package org.dataless.spark;

import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.classifier.Prediction;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Lexicon;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatalessTransformerTest {
  private static final String SHUTTLE = "The shuttle reached orbit around the moon.";
  private static final EsaModel MODEL = EsaModel.starter();

  private final SparkSession spark = Sessions.local();
  @TempDir Path folder;

  private static DatalessTransformer topics() {
    return new DatalessTransformer().setLabels("space", "autos").setDescriptions("", "cars");
  }

  private static Classifier.Builder library() {
    return Classifier.builder(MODEL).label("space").label("autos", "cars");
  }

  private Dataset<Row> texts(String... texts) {
    return spark.createDataset(Arrays.asList(texts), Encoders.STRING()).toDF("text");
  }

  @Test
  void aRowThatCannotBeLabelledIsKeptWithItsReason() {
    Dataset<Row> tooLong =
        spark
            .range(1)
            .select(expr("repeat('x', int(id) + %s)".formatted(Lexicon.LONGEST_TEXT + 1)));
    List<Row> rows =
        topics()
            .transform(texts(SHUTTLE, null, "", "qzxjv").union(tooLong))
            .drop("text", "confidence")
            .collectAsList();
    assertThat(rows)
        .extracting(row -> row.getString(0))
        .containsExactly("space", null, null, null, null);
    assertThat(rows.get(0).get(1)).isEqualTo(library().build().classify(SHUTTLE).score());
    assertThat(rows.subList(1, 5)).allMatch(row -> row.isNullAt(1));
    assertThat(rows.stream().map(row -> row.getString(2)).toList().toString())
        .containsSubsequence("[null, ", "is null", "no evidence", "no evidence", "the limit is");
  }

  @Test
  void settingsAndOptionalColumnsGiveTheLibrarysPrediction() {
    DatalessTransformer transformer =
        topics()
            .setMethod("max")
            .setConcepts(50)
            .setGamma(0.9)
            .setMultiLabel(true)
            .setMinScore(-1)
            .setTop(1)
            .setInputCol("the.text")
            .setReasonCol("")
            .setConfidenceCol("")
            .setLabelsCol("all.labels")
            .setScoresCol("scores")
            .setExplanationCol("why");
    Prediction expected =
        library()
            .method(Method.MAX)
            .concepts(50)
            .gamma(0.9)
            .multiLabel(true)
            .minScore(-1)
            .top(1)
            .explain(true)
            .build()
            .classify(SHUTTLE);
    Dataset<Row> input = texts(SHUTTLE).toDF("the.text");

    Dataset<Row> result = transformer.transform(input);

    assertThat(result.schema()).isEqualTo(transformer.transformSchema(input.schema()));
    assertThat(result.columns())
        .containsExactly("the.text", "label", "score", "all.labels", "scores", "why");
    Row row = result.first();
    assertThat(row.<String>getList(3)).isEqualTo(expected.labels());
    assertThat(row.<String, Double>getJavaMap(4)).isEqualTo(expected.scores());
    assertThat(row.getStruct(5).<Row>getList(1).get(0).getString(0))
        .isEqualTo(expected.explanation().words().get(0).word());
  }

  @Test
  void aSavedPipelineOutlivesItsClassifiersFileAndCanBeSavedOverItself() throws IOException {
    Classifier classifier = library().method(Method.COSINE).build();
    Path file = folder.resolve("topics.bin");
    try (OutputStream out = Files.newOutputStream(file)) {
      classifier.save(out);
    }
    PipelineStage[] stages = {
      new DatalessTransformer().setClassifier(file.toString()).copy(ParamMap.empty()),
      topics().setOutputCol("second").setScoreCol("").setReasonCol("")
    };
    Files.delete(file);
    String path = folder.resolve("pipeline").toString();

    new Pipeline().setStages(stages).fit(texts(SHUTTLE)).save(path);
    PipelineModel.load(path).write().overwrite().save(path);

    Row row = PipelineModel.load(path).transform(texts(SHUTTLE)).first();
    assertThat(row.<Double>getAs("score")).isEqualTo(classifier.classify(SHUTTLE).score());
    assertThat(row.<String>getAs("second")).isEqualTo("space");
  }

  @Test
  void labelFilesAreReadOnceAndSavedWithThePipeline() throws IOException {
    Path labels = Files.writeString(folder.resolve("labels.yaml"), "space:\nautos: cars\nfood:\n");
    Path parents =
        Files.writeString(folder.resolve("tree.tsv"), "science\tspace\nlife\tautos\nlife\tfood\n");
    String path = folder.resolve("saved").toString();
    new DatalessTransformer()
        .setLabelFile(labels.toString())
        .setHierarchy(parents.toString())
        .setTopDown(true)
        .setPathCol("path")
        .setExplanationCol("why")
        .save(path);
    Files.delete(labels);
    Files.delete(parents);

    Row row =
        DatalessTransformer.load(path)
            .transform(texts(SHUTTLE))
            .selectExpr(
                "path",
                "why.words[0]",
                "aggregate(map_values(why.parts), 0d, (a, b) -> a + b) - score")
            .first();
    assertThat(row.<String>getList(0)).containsExactly("science", "space");
    List<Integer> span =
        scala.jdk.javaapi.CollectionConverters.asJava(
            row.getStruct(1).<scala.collection.Seq<Integer>>getList(2).get(0));
    assertThat(SHUTTLE.substring(span.get(0), span.get(1))).isEqualTo(row.getStruct(1).get(0));
    assertThat(Math.abs(row.getDouble(2))).isLessThan(1e-4);
  }

  @Test
  void cleaningGlossariesAndRejectionReachTheExecutors() throws IOException {
    Path glossary =
        Files.writeString(folder.resolve("terms.csv"), "term,definition\nZorbix,our sports car\n");
    List<String> texts =
        List.of("Zorbix", "<p class='rocket'>engine</p>", "Bake the bread with garlic");
    Classifier expected =
        library()
            .glossary(Map.of("Zorbix", "our sports car"))
            .raw(true)
            .other("rest")
            .minConfidence(0.1)
            .build();
    Dataset<Row> result =
        topics()
            .setGlossary(glossary.toString())
            .setRaw(true)
            .setOther("rest")
            .setMinConfidence(0.1)
            .transform(texts(texts.toArray(String[]::new)).withColumn("confidence", expr("1")));
    assertThat(result.select("label", "predicted_confidence").collectAsList())
        .isEqualTo(
            expected.classify(texts).stream()
                .map(p -> RowFactory.create(p.label(), p.confidence()))
                .toList());
    assertThat(result.first().<String>getAs("label")).isEqualTo("autos");
  }

  @Test
  void eventsAndLanguagesHaveColumns() {
    DatalessTransformer tagger = new DatalessTransformer().setLabels("attack").setEvents(true);
    Row event =
        tagger
            .transform(texts("Rebels attacked the town."))
            .selectExpr("inline(events)")
            .drop("score")
            .first();
    assertThat(event).isEqualTo(RowFactory.create("attack", 7, 15, "attacked"));
    Row german =
        topics()
            .setLanguage("de")
            .setLanguageCol("language")
            .transform(texts("Rakete"))
            .select("label", "language")
            .first();
    assertThat(german).isEqualTo(RowFactory.create("space", "de"));
  }

  @Test
  void aFaultInALabelFileNamesTheUsersFile() throws IOException {
    Path parents = Files.writeString(folder.resolve("tree.tsv"), "science\tsprot\n");
    assertRefused(topics().setHierarchy(parents.toString()), parents + " line 1", "sprot");
  }

  @Test
  void everyOptionAndFieldHasASetter() {
    List<String> setters =
        Arrays.stream(DatalessTransformer.class.getMethods()).map(m -> m.getName()).toList();
    for (var parameter : topics().params()) {
      assertThat(setters).anyMatch(("set" + parameter.name())::equalsIgnoreCase);
    }
  }

  @Test
  void aFaultIsNamedBeforeAnyTaskRuns() {
    assertRefused(topics().setInputCol("body"), "no column 'body'", "The columns are 'text'");
    assertRefused(topics().setOutputCol("TEXT"), "already a column 'TEXT'", "outputCol");
    assertRefused(topics().setScoreCol("label"), "already a column 'label'", "scoreCol");
    assertRefused(new DatalessTransformer(), "either labels or a saved classifier");
    assertRefused(topics().setClassifier(library().build()), "either labels or a saved");
    assertRefused(topics().setDescriptions("cars"), "each of the 2 labels");
    assertRefused(topics().setDescriptions("???", "cars"), "space", "???");
    assertRefused(topics().setMethod("magic"), "Unknown method 'magic'");
    assertRefused(topics().setModelPath(folder.toString()), "manifest.txt: no such file");
    assertThatThrownBy(() -> topics().transform(spark.range(1).toDF("text")))
        .hasMessage("The column 'text' holds bigint, not text");
  }

  @Test
  void aDamagedModelIsNamedByItsOwnFolderAndWorksOnceMended() throws IOException {
    PathUtils.copyDirectory(
        Path.of("../resources/src/main/resources/org/dataless/starter"), folder);
    Path concepts = folder.resolve("concepts.bin");
    byte[] whole = Files.readAllBytes(concepts);
    DatalessTransformer transformer = topics().setModelPath(folder.toString());

    Files.write(concepts, Arrays.copyOf(whole, 1000));
    assertRefused(transformer, concepts.toString());

    Files.write(concepts, whole);
    assertThat(transformer.transform(texts(SHUTTLE)).first().getString(1)).isEqualTo("space");
  }

  private void assertRefused(DatalessTransformer transformer, String... words) {
    assertThatThrownBy(() -> transformer.transform(texts(SHUTTLE)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(words);
  }
}
