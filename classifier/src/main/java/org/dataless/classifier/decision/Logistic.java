package org.dataless.classifier.decision;

import java.util.List;

/** Logistic regression with a handful of weights, fitted by Newton's method. */
public final class Logistic {
  /** The precision that holds a weight at its prior. */
  public static final double FIXED = 1e15;

  private static final int STEPS = 40;

  /** Newton's method overshoots from a bad start, so a step changes no log odds by more. */
  private static final double LARGEST_CHANGE = 4;

  private Logistic() {}

  /** One case to learn from. */
  public static final class Observation {
    private final double[] inputs;
    private final boolean outcome;
    private final double weight;

    /** Takes a case that counts {@code weight} times. */
    public Observation(double[] inputs, boolean outcome, double weight) {
      this.inputs = inputs;
      this.outcome = outcome;
      this.weight = weight;
    }
  }

  /** Returns the chance that has these log odds. */
  public static double chance(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  /** Returns the log odds of a chance, kept finite. */
  public static double logOdds(double chance) {
    return Math.log((chance + 1e-6) / (1 - chance + 1e-6));
  }

  /** Returns the log odds that some weights give some inputs. */
  public static double dot(double[] weights, double[] inputs) {
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      sum += weights[i] * inputs[i];
    }
    return sum;
  }

  /**
   * Returns the likeliest weights, under normal priors with these means and positive precisions.
   */
  public static double[] fit(List<Observation> cases, double[] prior, double[] precision) {
    int size = prior.length;
    double[] weights = prior.clone();
    for (int done = 0; done < STEPS; done++) {
      double[][] system = new double[size][size + 1];
      for (int i = 0; i < size; i++) {
        system[i][i] = precision[i];
        system[i][size] = precision[i] * (prior[i] - weights[i]);
      }
      for (Observation one : cases) {
        double chance = chance(dot(weights, one.inputs));
        for (int i = 0; i < size; i++) {
          for (int j = 0; j < size; j++) {
            system[i][j] += one.weight * chance * (1 - chance) * one.inputs[i] * one.inputs[j];
          }
          system[i][size] += one.weight * ((one.outcome ? 1 : 0) - chance) * one.inputs[i];
        }
      }
      double[] step = solve(system);
      double change =
          cases.stream().mapToDouble(one -> Math.abs(dot(step, one.inputs))).max().orElse(0);
      for (int i = 0; i < size; i++) {
        weights[i] += step[i] * Math.min(1, LARGEST_CHANGE / change);
      }
      if (change < 1e-6) {
        break;
      }
    }
    return weights;
  }

  /** Solves a positive definite system, whose last column is its right side, by Gauss-Jordan. */
  private static double[] solve(double[][] system) {
    int size = system.length;
    for (int pivot = 0; pivot < size; pivot++) {
      for (int row = 0; row < size; row++) {
        double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
        for (int column = pivot; column <= size; column++) {
          system[row][column] -= factor * system[pivot][column];
        }
      }
    }
    double[] solution = new double[size];
    for (int i = 0; i < size; i++) {
      solution[i] = system[i][size] / system[i][i];
    }
    return solution;
  }
}
