package org.dataless.classifier;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.IndexOutput;
import org.dataless.classifier.decision.Recalibration;
import org.dataless.classifier.events.LearntTriggers;
import org.dataless.classifier.learn.LinearModel;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.store.CheckedFile;
import org.dataless.index.store.StringLists;
import org.jspecify.annotations.Nullable;

/**
 * The file of a saved classifier: a {@link CheckedFile} in Lucene's data types.
 *
 * <p>Layout: the model's id; the method's id, concepts and γ; the least score, a byte for
 * multi-label and the traversal's name; the number of labels and for each its name, descriptions,
 * examples, threshold and parent; a byte for whether {@link LinearModel} follows. Format 1 ends
 * there, and has scoring version 1. Format 2 goes on with the scoring version; the ids of the
 * stages; each label's exclusions; the examples that are out of scope; the least confidence; the
 * name of "other"; a byte each for events, literal labels and raw text; the glossary's terms and
 * then their definitions; the texts' language; a byte for whether {@link LearntTriggers} follow;
 * and the {@link Recalibration}. A number is a double, with NaN for none, and no parent or name is
 * the empty string.
 */
final class SavedClassifier {
  private static final String KIND = "classifier";
  private static final int VERSION = 2;
  private static final int LARGEST_FILE = 1 << 30;
  private static final Pattern HEADING = Pattern.compile(":(?!//)|：");

  private SavedClassifier() {}

  static byte[] write(ClassifierState state, EsaModel model) throws IOException {
    ScoringSettings settings = state.settings();
    if (settings.measure() != null) {
      throw new BadInputException("A classifier with a measure of your own cannot be saved");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    IndexOutput out = CheckedFile.create(bytes, KIND, VERSION);
    out.writeString(model.id());
    out.writeString(settings.method().id());
    writeNumber(out, settings.concepts());
    writeNumber(out, settings.gamma());
    writeNumber(out, state.rules().minScore());
    out.writeVInt(state.rules().multiLabel() ? 1 : 0);
    out.writeString(state.rules().traversal().name());
    out.writeVInt(state.labels().size());
    for (Label label : state.labels()) {
      out.writeString(label.name());
      StringLists.write(out, label.descriptions());
      StringLists.write(out, label.examples());
      writeNumber(out, label.threshold());
      out.writeString(label.parent() == null ? "" : label.parent());
    }
    LinearModel learnt = state.learnt().selfTraining();
    out.writeVInt(learnt == null ? 0 : 1);
    if (learnt != null) {
      learnt.write(out);
    }
    out.writeVInt(state.scoringVersion());
    StringLists.write(out, state.stages());
    for (Label label : state.labels()) {
      StringLists.write(out, label.exclusions());
    }
    StringLists.write(out, state.outOfScope());
    writeNumber(out, state.rules().minConfidence());
    out.writeString(Objects.requireNonNullElse(state.rules().other(), ""));
    out.writeVInt(state.rules().events() ? 1 : 0);
    out.writeVInt(state.literalLabels() ? 1 : 0);
    out.writeVInt(state.text().raw() ? 1 : 0);
    StringLists.write(out, List.copyOf(state.text().glossary().keySet()));
    StringLists.write(out, List.copyOf(state.text().glossary().values()));
    out.writeString(Objects.requireNonNullElse(state.text().language(), ""));
    LearntTriggers triggers = state.learnt().triggers();
    out.writeVInt(triggers == null ? 0 : 1);
    if (triggers != null) {
      triggers.write(out);
    }
    state.learnt().recalibration().write(out);
    CheckedFile.finish(out);
    return bytes.toByteArray();
  }

  static byte[] bytesOf(Path file) {
    try {
      if (Files.size(file) >= LARGEST_FILE) {
        throw new BadInputException(file + ": not a saved classifier: it is larger than 1 GiB");
      }
      return Files.readAllBytes(file);
    } catch (NoSuchFileException e) {
      throw new BadInputException(file + ": no such file", e);
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be read: " + e.getMessage(), e);
    }
  }

  static ClassifierState read(byte[] bytes, String name, EsaModel model) {
    CheckedFile file = CheckedFile.of(bytes, name, KIND, VERSION);
    int start = (int) file.start();
    DataInput in = new ByteArrayDataInput(bytes, start, bytes.length - start);
    try {
      String modelId = in.readString();
      if (!model.isCompatibleWith(modelId)) {
        throw new BadInputException(
            ("%s: saved with another model (%s) than this one (%s). Use that model, or make the"
                    + " classifier again.")
                .formatted(name, modelId, model.id()));
      }
      Method method = Method.parse(in.readString());
      Double concepts = readNumber(in);
      ScoringSettings settings =
          new ScoringSettings(
              method, concepts == null ? null : concepts.intValue(), readNumber(in), null);
      DecisionRules rules =
          DecisionRules.DEFAULT
              .withMinScore(readNumber(in))
              .withMode(in.readVInt() == 1, false)
              .with(Traversal.valueOf(in.readString()));
      List<Label> labels = new ArrayList<>();
      for (int left = in.readVInt(); left > 0; left--) {
        Label label =
            new Label(
                in.readString(), StringLists.read(in), StringLists.read(in), readNumber(in), null);
        String parent = in.readString();
        labels.add(parent.isEmpty() ? label : label.withParent(parent));
      }
      LinearModel learnt = in.readVInt() == 1 ? LinearModel.read(in, file.version()) : null;
      return file.version() == 1
          ? ofFirstRelease(labels, settings, rules, learnt)
          : readRest(in, labels, settings, rules, learnt);
    } catch (IOException | IndexOutOfBoundsException e) {
      throw new BadInputException(name + ": damaged: its contents end early", e);
    }
  }

  private static ClassifierState ofFirstRelease(
      List<Label> labels,
      ScoringSettings settings,
      DecisionRules rules,
      @Nullable LinearModel learnt) {
    // That release tagged events when a label listed alternatives.
    boolean events =
        rules.multiLabel()
            && settings.method() == Method.BLEND
            && learnt == null
            && labels.stream().anyMatch(SavedClassifier::listsAlternatives);
    return new ClassifierState(
        labels,
        List.of(),
        TextSettings.DEFAULT,
        settings,
        rules.withMode(rules.multiLabel(), events),
        List.of(),
        new Learning(learnt, null, Recalibration.NONE),
        /* literalLabels= */ true,
        /* scoringVersion= */ 1);
  }

  private static boolean listsAlternatives(Label label) {
    List<String> descriptions = label.descriptionsOrName();
    return label.examples().isEmpty()
        && (descriptions.size() > 1 || HEADING.matcher(descriptions.get(0)).find());
  }

  private static ClassifierState readRest(
      DataInput in,
      List<Label> labels,
      ScoringSettings settings,
      DecisionRules first,
      @Nullable LinearModel learnt)
      throws IOException {
    int scoringVersion = in.readVInt();
    List<String> stages = StringLists.read(in);
    for (int i = 0; i < labels.size(); i++) {
      labels.set(i, labels.get(i).withExclusions(StringLists.read(in)));
    }
    List<String> outOfScope = StringLists.read(in);
    DecisionRules rules = first.withMinConfidence(Double.longBitsToDouble(in.readLong()));
    String other = in.readString();
    rules = other.isEmpty() ? rules : rules.withOther(other);
    rules = rules.withMode(rules.multiLabel(), in.readVInt() == 1);
    boolean literalLabels = in.readVInt() == 1;
    boolean raw = in.readVInt() == 1;
    List<String> terms = StringLists.read(in);
    List<String> definitions = StringLists.read(in);
    Map<String, String> glossary = new TreeMap<>();
    for (int i = 0; i < terms.size(); i++) {
      glossary.put(terms.get(i), definitions.get(i));
    }
    String language = in.readString();
    return new ClassifierState(
        labels,
        outOfScope,
        new TextSettings(raw, glossary, language.isEmpty() ? null : language),
        settings,
        rules,
        stages,
        new Learning(
            learnt, in.readVInt() == 1 ? LearntTriggers.read(in) : null, Recalibration.read(in)),
        literalLabels,
        scoringVersion);
  }

  private static void writeNumber(DataOutput out, @Nullable Number number) throws IOException {
    out.writeLong(Double.doubleToLongBits(number == null ? Double.NaN : number.doubleValue()));
  }

  private static @Nullable Double readNumber(DataInput in) throws IOException {
    double number = Double.longBitsToDouble(in.readLong());
    return Double.isNaN(number) ? null : number;
  }
}
