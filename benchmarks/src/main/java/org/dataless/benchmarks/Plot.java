package org.dataless.benchmarks;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small SVG of panels, two in a row. Its titles and names must hold no markup. */
final class Plot {
  private static final int WIDTH = 400;
  private static final int HEIGHT = 230;
  private static final int LEFT = 50;
  private static final int RIGHT = 385;
  private static final int TOP = 32;
  private static final int BOTTOM = 200;
  private static final List<String> COLOURS = List.of("#222222", "#e69f00", "#0072b2", "#009e73");

  private final StringBuilder body = new StringBuilder();
  private int panels;
  private double low;
  private double high;

  /** Adds a panel of up to four lines, over evenly spaced ticks. */
  void lines(String title, List<Integer> ticks, Map<String, List<Double>> lines) {
    open(title, lines.values().stream().flatMap(List::stream).toList(), ticks);
    int index = 0;
    for (var line : lines.entrySet()) {
      String colour = COLOURS.get(index);
      List<Double> values = line.getValue();
      String points =
          IntStream.range(0, values.size())
              .mapToObj(i -> x(i, values.size()) + "," + y(values.get(i)))
              .collect(Collectors.joining(" "));
      body.append(
          "<polyline points='%s' fill='none' stroke='%s' stroke-width='1.5'/>\n"
              .formatted(points, colour));
      text(RIGHT - 4, BOTTOM - 50 + 14 * index++, "end", colour, line.getKey());
    }
    body.append("</g>\n");
  }

  /** Adds a panel of boxes: the quartiles, with whiskers at the 5th and 95th percentiles. */
  void boxes(String title, Map<String, double[]> samples) {
    List<List<Double>> boxes = samples.values().stream().map(Plot::percentiles).toList();
    open(title, boxes.stream().flatMap(List::stream).toList(), List.copyOf(samples.keySet()));
    for (int i = 0; i < boxes.size(); i++) {
      int x = x(i, boxes.size());
      int[] y = boxes.get(i).stream().mapToInt(this::y).toArray();
      body.append(
          "<path d='M%s %sV%s M%s %sV%s M%s %sh40V%sh-40z M%s %sh40' fill='none' stroke='%s'/>\n"
              .formatted(
                  x,
                  y[0],
                  y[1],
                  x,
                  y[3],
                  y[4],
                  x - 20,
                  y[1],
                  y[3],
                  x - 20,
                  y[2],
                  COLOURS.get(i / 2 * 2)));
    }
    body.append("</g>\n");
  }

  String svg() {
    return """
        <svg xmlns='http://www.w3.org/2000/svg' width='%s' height='%s' font-family='sans-serif' font-size='11'>
        <rect width='100%%' height='100%%' fill='white'/>
        %s</svg>
        """
        .formatted(2 * WIDTH, (panels + 1) / 2 * HEIGHT, body);
  }

  private static List<Double> percentiles(double[] sample) {
    double[] sorted = Arrays.stream(sample).sorted().toArray();
    return Stream.of(5, 25, 50, 75, 95).map(p -> sorted[(sorted.length - 1) * p / 100]).toList();
  }

  private void open(String title, List<Double> values, List<?> ticks) {
    double range = Math.max(Collections.max(values) - Collections.min(values), 1e-3);
    double unit = Math.pow(10, Math.floor(Math.log10(range / 6)));
    double step = unit * (range / unit <= 12 ? 2 : range / unit <= 30 ? 5 : 10);
    long first = (long) Math.floor(Collections.min(values) / step);
    long last = (long) Math.floor(Collections.max(values) / step) + 1;
    low = first * step;
    high = last * step;
    body.append(
        "<g transform='translate(%s %s)'>\n".formatted(panels % 2 * WIDTH, panels / 2 * HEIGHT));
    panels++;
    text((LEFT + RIGHT) / 2, TOP - 12, "middle", "black", title);
    for (long i = first; i <= last; i++) {
      int y = y(i * step);
      body.append("<path d='M%s %sH%s' stroke='#dddddd'/>\n".formatted(LEFT, y, RIGHT));
      text(LEFT - 5, y + 4, "end", "black", MarkdownTable.number(i * step, step < 1 ? 2 : 0));
    }
    for (int i = 0; i < ticks.size(); i++) {
      text(x(i, ticks.size()), BOTTOM + 16, "middle", "black", ticks.get(i).toString());
    }
  }

  private void text(int x, int y, String anchor, String colour, String text) {
    body.append(
        "<text x='%s' y='%s' text-anchor='%s' fill='%s'>%s</text>\n"
            .formatted(x, y, anchor, colour, text));
  }

  private static int x(int index, int count) {
    return LEFT + (RIGHT - LEFT) * (2 * index + 1) / (2 * count);
  }

  private int y(double value) {
    return (int) Math.round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low));
  }
}
