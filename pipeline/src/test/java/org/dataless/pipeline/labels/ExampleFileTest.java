package org.dataless.pipeline.labels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.dataless.pipeline.input.FieldChoice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExampleFileTest {
  private static final String NLU =
      """
      version: "3.1"
      nlu:
      - intent: book
        examples: |
          - fly to [Rome](city) on [Monday]{"entity": "day"}
          - a [seat][{"entity": "a"}, {"entity": "b"}]
      - synonym: Rome
        examples: |
          - Roma
      - intent: greet
        examples:
        - text: |
            hello
          metadata: {mood: glad}
      """;

  private static LabelSet read(String name, String content, String labelField) {
    FieldChoice choice = new FieldChoice(List.of(), null, labelField, false);
    return new LabelSet().addExamples(content.getBytes(UTF_8), name, choice);
  }

  private static List<String> show(LabelSet labels) {
    return labels.labels().stream().map(label -> label.name() + "=" + label.examples()).toList();
  }

  @Test
  void spellingsOfOneLabelAreNotRivals() {
    LabelSet labels =
        read("a.csv", "text,label\na,space\nb,Space\nc,1.0\nd,1\ne,NA\nf,\ng,+ve\nh,'+ve", null);
    assertThat(show(labels)).containsExactly("space=[a, b]", "1=[c, d]", "+ve=[g, h]");
    assertThat(labels.outOfScope()).containsExactly("e", "f");
  }

  @Test
  void whatJoinsALabelsWordsDoesNotMakeARival() {
    assertThat(show(read("a.csv", "text,label\na,top up\nb,top_up\nc,Top-up.\nd,-1\ne,1", null)))
        .containsExactly("top up=[a, b, c]", "-1=[d]", "1=[e]");
  }

  @Test
  void aCommaIsPartOfANameUnlessItsPartsOccurApart() {
    String file = "text;label\na;arts, culture\nb;food, wine\nc;wine";
    assertThat(show(read("a.csv", file, null)))
        .containsExactly("arts, culture=[a]", "food=[b]", "wine=[b, c]");
  }

  @Test
  void aRepeatedHeaderAndATotalAreNoExamples() {
    assertThat(show(read("a.csv", "text,label\na,space\ntext,label\nb,food\nTotal,2", null)))
        .containsExactly("space=[a]", "food=[b]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "label,text/space,a/,b/food,c/,d | line 3: cannot tell whether this text has the label above",
        "label,text/space,a/Exported in May, | line 3: 'Exported in May' has no example"
      })
  void mergedCellsAndNotesAreRefused(String file, String cause) {
    assertThatThrownBy(() -> read("a.csv", file.replace('/', '\n'), null))
        .hasMessageContaining(cause);
  }

  @Test
  void aLabelMayBeCalledNa() {
    byte[] file = "text,label\na,NA".getBytes(UTF_8);
    assertThat(show(new LabelSet().addOption("NA").addExamples(file, "a.csv", FieldChoice.OBVIOUS)))
        .containsExactly("NA=[a]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text,label,score,reason,corrected\na,food,0.2,,space\nb,food,0.9,,\nc,food,0.1,,none",
        "text,label,runner_up,reason,answer\na,food,x,,space\nb,food,x,,\nc,food,x,,Other"
      })
  void aCorrectionBeatsOurOwnLabelAndAnEmptyOneTeachesNothing(String sheet) {
    LabelSet labels = read("a.csv", sheet, null);
    assertThat(show(labels)).containsExactly("space=[a]");
    assertThat(labels.outOfScope()).containsExactly("c");
    assertThat(labels.summaries().get(0)).contains("skipped 1 empty answer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text,label,score,reason,mine\na,food,0.2,,space",
        "text,label,gold\na,food,space"
      })
  void twoColumnsOfAnswersNeedAChoice(String sheet) {
    String last = sheet.substring(0, sheet.indexOf('\n')).replaceAll(".*,", "");
    assertThatThrownBy(() -> read("a.csv", sheet, null))
        .hasMessageContainingAll("'label' or '" + last + "'", "--label-field");
    assertThat(show(read("a.csv", sheet, last))).containsExactly("space=[a]");
    assertThatThrownBy(() -> read("a.csv", sheet, "typo")).hasMessageContaining("no field 'typo'");
  }

  @Test
  void ourOwnLabelIsNotPreferredToTheUsersCategory() {
    assertThatThrownBy(
            () -> read("a.csv", "text,category,label,score,reason\na,space,food,0.2,", null))
        .hasMessageContaining("'label' or 'category'");
  }

  @Test
  void rasasIntentsGiveExamplesWithoutEntityMarks() {
    List<String> expected = List.of("book=[fly to Rome on Monday, a seat]", "greet=[hello]");
    assertThat(show(read("nlu.yml", NLU, null))).isEqualTo(expected);
    assertThat(show(new LabelSet().addContent(NLU, "nlu.yml"))).isEqualTo(expected);
  }

  @Test
  void fastTextsLinesMayHaveSeveralLabels() {
    assertThat(show(read("train.txt", "__label__a __label__b one, two\n__label__b three\n", null)))
        .containsExactly("a=[one, two]", "b=[one, two, three]");
  }
}
