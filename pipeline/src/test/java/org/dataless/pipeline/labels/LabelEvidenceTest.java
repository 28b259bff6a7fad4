package org.dataless.pipeline.labels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import org.dataless.classifier.Label;
import org.dataless.formats.table.TableOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Label files are read on evidence, or refused with the cause. ⏎ is a line break, and ⇥ a tab. */
class LabelEvidenceTest {
  private static byte[] bytes(String content) {
    return content.replace("⏎", "\n").replace("⇥", "\t").getBytes(UTF_8);
  }

  private static LabelSet read(String name, String content, Boolean header) {
    return new LabelSet(new TableOptions(header, null)).addContent(bytes(content), name);
  }

  private static String show(List<Label> labels) {
    return labels.stream()
        .map(l -> l.name() + l.descriptions() + (l.examples().isEmpty() ? "" : l.examples()))
        .reduce((a, b) -> a + " " + b)
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.csv  | label,description1,description2⏎a,b,c⏎d,e,NA     | a[b, c] d[e]
          a.csv  | Label;Example 1;Example 2⏎a;b;c                  | a[][b, c]
          a.csv  | Label;Short description;Team⏎a;b;c               | a[b]
          a.csv  | Department,Responsibilities⏎Billing,Invoices     | Billing[Invoices]
          a.csv  | Code,Meaning⏎A1,late parcels                     | A1[late parcels]
          a.csv  | Kategorie;Beschreibung⏎Sport;Tore                | Sport[Tore]
          a.csv  | code,label,description⏎A1,late,slow parcels      | late[slow parcels]
          a.csv  | billing;invoices, charges⏎delivery;shipping, parcels | billing[invoices, charges] delivery[shipping, parcels]
          a.txt  | billing;invoices, charges⏎delivery;shipping, parcels | billing[invoices, charges] delivery[shipping, parcels]
          a.csv  | ,label,description⏎0,a,b⏎1,c,d                   | a[b] c[d]
          a.csv  | ,0⏎0,space⏎1,sport                               | space[] sport[]
          a.csv  | ,0⏎space,orbits⏎sport,goals                      | space[orbits] sport[goals]
          a.txt  | "label" "description"⏎"1" "a" "b c"⏎"2" "d" NA   | a[b c] d[]
          a.csv  | space,0⏎sport,1                                  | space[] sport[]
          a.tsv  | code⏎design⏎docs                                 | code[] design[] docs[]
          a.tsv  | jobs⇥job description⏎pay⇥wages                   | jobs[job description] pay[wages]
          a.json | {"categories":["space","sport"]}                 | space[] sport[]
          a.json | {"version":2,"labels":["space","sport"]}         | space[] sport[]
          a.json | {"space":0,"sport":1}                            | space[] sport[]
          a.yml  | topics: [news]⏎other: [misc]                     | topics[news] other[misc]
          a.csv  | label,description,n⏎a,b,12⏎c,d,"1,030"⏎Total,,"1,042" | a[b] c[d]
          a.csv  | a,b⏎c,d⏎⏎Summe:,2                               | a[b] c[d]
          a.txt  | a⏎b⏎Total: 2 labels                             | a[] b[]
          a.csv  | label,description,n⏎a,b,3⏎c,d,4⏎All,every one,7  | a[b] c[d]
          a.csv  | label,n⏎a,1⏎b,2⏎Total,3                         | a[] b[]
          a.csv  | a,b⏎c,d⏎Total,2 labels                          | a[b] c[d]
          a.tsv  | #metoo movement⇥abuse⏎sport⇥golf                | #metoo movement[abuse] sport[golf]
          a.tsv  | a⇥b⏎c⇥d⏎none of the 2024 topics                 | a[b] c[d] none of the 2024 topics[]
          a.txt  | a: "b", c⏎d: e                                  | a["b", c] d[e]
          a.csv  | tax,0⏎tip,1⏎total,2                             | tax[] tip[] total[]
          a.csv  | label,threshold⏎tax,0.2⏎total,0.5               | tax[] total[]
          a.csv  | tax,duty paid⏎total,amount due                  | tax[duty paid] total[amount due]
          a.csv  | a,b c⏎d,e f⏎⏎everything else                    | a[b c] d[e f] everything else[]
          a.txt  | ` Area | Covers⏎------+-------⏎ a | b, c⏎ d | e⏎(2 rows)` | a[b, c] d[e]
          a.md   | `| Label | Description |⏎|:--|---|⏎| a | b, c |⏎| d | e |` | a[b, c] d[e]
          a.csv  | label,description⏎a,b⏎label,description⏎c,d     | a[b] c[d]
          a.txt  | 1. a⏎2. b                                       | a[] b[]
          a.txt  | 10. a⏎20. b                                     | 10. a[] 20. b[]
          a.txt  | Topics:⏎• a - b, c⏎• d - e⏎• other              | a[b, c] d[e] other[]
          a.txt  | a: b, c⏎d: e, f                                 | a[b, c] d[e, f]
          a.txt  | a=b c⏎d=e                                       | a[b c] d[e]
          a.txt  | sport: golf⏎sport: polo                         | sport: golf[] sport: polo[]
          a.csv  | life: die,a death⏎war: attack,a raid            | life: die[a death] war: attack[a raid]
          a.md   | ## Topics⏎⏎- **a**: b⏎- **c:** d                | a[b] c[d]
          a.txt  | #our labels⏎#a⏎#b                               | #a[] #b[]
          a.csv  | label,description⏎a,-⏎b,TBD⏎c,d                 | a[] b[] c[d]
          a.csv  | label,What it covers⏎a,b c⏎d,e f                | a[b c] d[e f]
          a.csv  | label,owner⏎a,Ann⏎b,Ben                         | a[] b[]
          a.csv  | label,share,shown⏎a,30%,TRUE⏎b,70%,FALSE        | a[] b[]
          a.csv  | label,description,number of examples⏎a,b,12     | a[b]
          a.csv  | label,definition,inclusion criteria⏎a,b,c       | a[b, c]
          a.yml  | io: "input\\/output"                             | io[input/output]
          """)
  void aFileWithEvidenceGivesItsLabels(String name, String content, String labels) {
    assertThat(show(read(name, content, null).labels())).isEqualTo(labels);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.txt  | space, sport, food                   | a list of labels, or one label
          a.csv  | space,sport,food                     | a list of labels, or one label
          a.json | {"themes":["space","sport"]}         | 'themes' is one label, or holds a list
          a.json | {"space":0.5,"sport":0.25}           | numbers for descriptions
          a.yml  | labels:                              | has no labels
          a.txt  | labels:                              | has no labels
          a.yml  | labels: space, sport                 | expected a list of labels
          a.csv  | a b c,x⏎d e f,y⏎g h i,z              | the first column looks like descriptions
          a.csv  | a,b⏎c,d⏎Source: support team        | line 3: cannot tell whether this is a note
          a.csv  | a,b⏎c,d⏎Total                       | line 3: cannot tell whether this is a note
          a.txt  | a⏎b⏎⏎Updated 2024-03-01             | line 4: cannot tell whether this is a note
          a.txt  | * a⏎* b⏎Ask Ann about these         | line 3: is not an item
          a.txt  | Billing⏎  refunds⏎  invoices         | line 2: is indented
          a.txt  | - Billing⏎  - Refund⏎- Delivery      | line 2: is indented
          a.txt  | a: b⏎  and c⏎d: e                   | line 2: is indented
          a.txt  | a⏎b c d⏎⏎e⏎f g h                    | line 2: cannot tell whether this is a label
          a.csv  | a,b;c⏎d,e;f                          | the separator is ',' or ';'
          a.csv  | Label,Covers,Scope⏎a,b c,d e         | could be in 'Covers' or 'Scope'
          """)
  void aFileWithTwoReadingsIsRefused(String name, String content, String cause) {
    assertThatThrownBy(() -> read(name, content, null)).hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Afdeling;Taken⏎Facturen;Rekeningen en kosten⏎Levering;Pakketten en post",
        "Area,What it covers⏎billing,invoices⏎delivery,parcels",
        "bucket,scope⏎billing,invoices and charges⏎delivery,late parcels",
        "Ref,Sense⏎A1,Billing⏎B2,Delivery"
      })
  void aFirstRowThatStandsOutIsAskedAbout(String content) {
    assertThatThrownBy(() -> read("a.csv", content, null))
        .hasMessageContainingAll("a.csv line 1", "--header", "--no-header");
    assertThat(read("a.csv", content, true).labels()).hasSize(2);
    assertThat(read("a.csv", content, false).labels()).hasSize(3);
  }

  @Test
  void theCorpussHeaderOptionLeavesAClearLabelFileAlone() {
    assertThat(read("a.tsv", "space⇥rockets and planets⏎sport⇥goals", true).labels()).hasSize(2);
    assertThat(read("a.tsv", "label⇥description⏎sport⇥goals", false).labels()).hasSize(1);
  }

  @Test
  void aLabelMayExcludeTopics() {
    Label label = Label.of("pay").withExclusions(List.of("refunds"));
    assertThat(read("a.csv", "label,Exclude 1⏎pay,refunds", null).labels()).containsExactly(label);
    assertThat(read("a.csv", "label,Negative examples⏎pay,refunds", null).labels())
        .containsExactly(label);
    assertThat(read("a.yml", "pay: {exclude: [refunds]}", null).labels()).containsExactly(label);
  }

  @Test
  void theSummaryNamesTheIgnoredColumns() {
    assertThat(read("a.csv", "Label;Short description;Team⏎a;b;c", null).summaries())
        .containsExactly("Read 1 label from a.csv (separated by ';', header); ignored 'Team'");
    assertThat(read("a.csv", "label,n⏎a,5⏎Total,5", null).summaries().get(0))
        .contains("without the row 'Total'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ",parent,child⏎0,science,space",
        "\"parent\" \"child\"⏎\"1\" \"science\" \"space\"",
        "label,parent,description⏎science,,all of it⏎space,science,orbits",
        "Level 1;Level 2⏎science;space",
        "parent,child,texts⏎science,space,7⏎Total,,7",
        "science > space",
        "science,space⏎SCIENCE,Space"
      })
  void aHierarchysIndexAndRemarksAreNoLabels(String content) {
    assertThat(new LabelSet().addHierarchy(bytes(content), "a.csv").labels())
        .containsExactly(Label.of("science"), Label.of("space").withParent("science"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a: {b: [c], d: }", "a:⏎- b: [c]⏎- d", "{\"a\":[\"b\",\"d\"],\"b\":[\"c\"]}"})
  void aHierarchyMayNestChildrenUnderTheirParents(String content) {
    assertThat(new LabelSet().addHierarchy(bytes(content), "a.yml").labels())
        .containsExactlyInAnyOrder(
            Label.of("a"),
            Label.of("b").withParent("a"),
            Label.of("c").withParent("b"),
            Label.of("d").withParent("a"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.yml | space: science | a list of its children",
        "a.csv | id,name,parent_id⏎1,science,⏎2,space,1 | by their ids"
      })
  void aHierarchyWithTwoReadingsIsRefused(String name, String content, String cause) {
    assertThatThrownBy(() -> new LabelSet().addHierarchy(bytes(content), name))
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.tsv   | PO⇥purchase order⏎SLA⇥a promise, kept
          a.csv   | ,term,definition,by⏎0,PO,purchase order,x⏎1,SLA,"a promise, kept",y
          a.txt   | PO - purchase order⏎SLA - a promise, kept
          a.csv   | Short form;Long form⏎PO;purchase order⏎SLA;a promise, kept⏎Total;2
          a.yml   | PO: purchase order⏎SLA: a promise, kept
          a.json  | {"terms":[{"term":"PO","meaning":"purchase order"},{"SLA":"a promise, kept"}]}
          """)
  void aGlossaryGivesItsDefinitions(String name, String content) {
    assertThat(GlossaryFile.read(name, bytes(content)))
        .containsExactly(entry("PO", "purchase order"), entry("SLA", "a promise, kept"));
  }
}
