package org.dataless.classifier.decision;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/**
 * What right answers have shown about a classifier's confidence: a line through its log odds (Platt
 * scaling), and an offset for each label that is right more or less often than the rest. Priors
 * keep a few answers from changing much.
 *
 * <p>Layout: slope and intercept; the number of offsets; each one's label and value. Numbers are
 * doubles.
 */
public record Recalibration(double slope, double intercept, Map<String, Double> offsets) {
  /** Changes nothing. */
  public static final Recalibration NONE = new Recalibration(1, 0, Map.of());

  /** The priors' precision, which is worth about fifteen answers. */
  private static final double PRECISION = 3;

  /** A label that was given, its confidence without recalibration, and whether it was right. */
  public record Verdict(String label, double confidence, boolean right) {}

  /** Learns from verdicts. */
  public static Recalibration fit(List<Verdict> verdicts) {
    List<Logistic.Observation> cases =
        verdicts.stream()
            .map(
                one ->
                    new Logistic.Observation(
                        new double[] {Logistic.logOdds(one.confidence), 1}, one.right, 1))
            .toList();
    double[] line = Logistic.fit(cases, new double[] {1, 0}, new double[] {PRECISION, PRECISION});
    Recalibration shared = new Recalibration(Math.max(0.05, line[0]), line[1], Map.of());
    Map<String, Double> offsets = new TreeMap<>();
    verdicts.stream()
        .collect(Collectors.groupingBy(Verdict::label))
        .forEach((label, own) -> offsets.put(label, shared.offset(own)));
    return new Recalibration(shared.slope, shared.intercept, Collections.unmodifiableMap(offsets));
  }

  private double offset(List<Verdict> own) {
    List<Logistic.Observation> cases =
        own.stream()
            .map(
                one ->
                    new Logistic.Observation(
                        new double[] {logOdds(one.label, one.confidence), 1}, one.right, 1))
            .toList();
    return Logistic.fit(cases, new double[] {1, 0}, new double[] {Logistic.FIXED, PRECISION})[1];
  }

  /** Returns a label's confidence as the answers correct it. */
  public double apply(String label, double confidence) {
    return offsets.isEmpty() ? confidence : Logistic.chance(logOdds(label, confidence));
  }

  private double logOdds(String label, double confidence) {
    return slope * Logistic.logOdds(confidence) + intercept + offsets.getOrDefault(label, 0.0);
  }

  /** Writes it. */
  public void write(DataOutput out) throws IOException {
    out.writeLong(Double.doubleToLongBits(slope));
    out.writeLong(Double.doubleToLongBits(intercept));
    out.writeVInt(offsets.size());
    for (Map.Entry<String, Double> offset : offsets.entrySet()) {
      out.writeString(offset.getKey());
      out.writeLong(Double.doubleToLongBits(offset.getValue()));
    }
  }

  /** Reads what {@link #write} wrote. */
  public static Recalibration read(DataInput in) throws IOException {
    double slope = Double.longBitsToDouble(in.readLong());
    double intercept = Double.longBitsToDouble(in.readLong());
    Map<String, Double> offsets = new TreeMap<>();
    for (int left = in.readVInt(); left > 0; left--) {
      offsets.put(in.readString(), Double.longBitsToDouble(in.readLong()));
    }
    return new Recalibration(slope, intercept, Collections.unmodifiableMap(offsets));
  }
}
