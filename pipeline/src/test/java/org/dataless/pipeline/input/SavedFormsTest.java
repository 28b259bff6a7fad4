package org.dataless.pipeline.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dataless.classifier.Label;
import org.dataless.pipeline.labels.LabelSet;

/** However a file was saved, it reads as the clean one does. */
class SavedFormsTest {
  private static List<List<String>> read(Path file) {
    return Corpus.readAll(file, FieldChoice.OBVIOUS).stream()
        .map(d -> List.of(d.id(), d.text(), d.labels().get(0)))
        .toList();
  }

  private static List<List<String>> records(Saved saved) {
    return IntStream.range(0, 6)
        .mapToObj(
            i ->
                List.of(
                    "d" + i,
                    saved.sentence() + saved.oneOf(List.of(" ", "\n")) + saved.sentence(),
                    saved.oneOf(List.of("autos", "space"))))
        .toList();
  }

  @Property(seed = "1", tries = 150)
  void aTableGivesItsRecords(@ForAll long seed) throws IOException {
    Saved saved = new Saved(seed);
    List<List<String>> records = records(saved);
    assertThat(read(saved.table(List.of("id", "text", "label"), records))).isEqualTo(records);
  }

  @Property(seed = "2", tries = 100)
  void jsonGivesItsRecords(@ForAll long seed) throws IOException {
    Saved saved = new Saved(seed);
    List<List<String>> records = records(saved);
    List<String> objects =
        records.stream()
            .map(
                r ->
                    "{\"ID\": \"%s\", \"Text\": \"%s\", \"labels\": [\"%s\"]}"
                        .formatted(
                            r.get(0),
                            r.get(1).replace("\"", "\\\"").replace("\n", "\\n"),
                            r.get(2)))
            .toList();
    String text =
        saved.oneOf(
            List.of(
                String.join("\n", objects) + "\n",
                "\n" + String.join(" \n\n", objects),
                objects.stream().collect(joining(",\n", "[\n", "\n]\n")),
                objects.stream().collect(joining(",", "[", "]"))));
    assertThat(read(saved.file(text, saved.oneOf(List.of(".json", ".jsonl", ".txt")))))
        .isEqualTo(records);
  }

  @Property(seed = "3", tries = 100)
  void plainLinesGiveOneTextEach(@ForAll long seed) throws IOException {
    Saved saved = new Saved(seed);
    List<String> lines = List.of(saved.sentence(), saved.sentence(), saved.sentence());
    Path file = saved.file(String.join("\n\n", lines) + "\n", ".txt");
    assertThat(Corpus.readAll(file, FieldChoice.OBVIOUS)).map(Document::text).isEqualTo(lines);
  }

  @Property(seed = "4", tries = 150)
  void aLabelTableGivesItsLabels(@ForAll long seed) throws IOException {
    Saved saved = new Saved(seed);
    List<Label> labels =
        List.of(Label.of("topic", saved.sentence()), Label.of("café", saved.sentence()));
    Path file =
        saved.table(
            saved.oneOf(List.of(List.of(), List.of("label", "description"))),
            labels.stream().map(l -> List.of(l.name() + " ", l.descriptions().get(0))).toList());
    assertThat(new LabelSet().addFile(file).labels()).isEqualTo(labels);
  }

  @Property(seed = "5", tries = 100)
  void aHierarchyAndExamplesFindTheirLabels(@ForAll long seed) throws IOException {
    Saved saved = new Saved(seed);
    String example = saved.sentence();
    Path hierarchy =
        saved.table(
            saved.oneOf(List.of(List.of(), List.of("parent", "child"))),
            List.of(List.of("vehicles", " Autos"), List.of("vehicles", "bikes")));
    Path examples = saved.table(List.of("text", "labels"), List.of(List.of(example, "BIKES ")));
    LabelSet labels = new LabelSet().addOption("autos").addOption("bikes");
    assertThat(labels.addExamples(examples).addHierarchy(hierarchy).labels())
        .containsExactly(
            Label.of("autos").withParent("vehicles"),
            Label.of("bikes").withParent("vehicles").withExamples(List.of(example)),
            Label.of("vehicles"));
  }

  @Property(seed = "6", tries = 150)
  void aPairFileGivesItsPairs(@ForAll long seed) throws IOException {
    Saved saved = new Saved(seed);
    List<List<String>> rows =
        List.of(
            List.of("score", "goal", "7.5"),
            List.of(saved.sentence(), saved.sentence(), "0.25"),
            List.of(saved.sentence(), saved.sentence(), "-1.0"));
    List<String> header =
        saved.oneOf(List.of(List.of(), List.of("text1", "text2", "score"), List.of("x", "y", "z")));
    assertThat(PairFile.readAll(saved.table(header, rows)))
        .map(pair -> List.of(pair.first(), pair.second(), String.valueOf(pair.judgement())))
        .isEqualTo(rows);
  }
}
