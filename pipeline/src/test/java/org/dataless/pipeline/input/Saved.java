package org.dataless.pipeline.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Saves files in the many ways that people and their programs do. */
final class Saved {
  private static final List<String> WORDS =
      List.of("the", "café", "orbit,", "it’s", "\"quoted\"", "a;b", "engine", "résumé", "and");

  private final Random random;

  Saved(long seed) {
    random = new Random(seed);
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  String sentence() {
    return random
        .ints(3 + random.nextInt(8), 0, WORDS.size())
        .mapToObj(WORDS::get)
        .collect(Collectors.joining(" "));
  }

  /** Writes a table, with any separator, and perhaps a title, empty rows and an untidy header. */
  Path table(List<String> header, List<List<String>> rows) throws IOException {
    String separator = oneOf(List.of(",", ";", "\t"));
    StringBuilder text = new StringBuilder();
    if (!header.isEmpty()) {
      text.append(oneOf(List.of("", "Export of May\n\n", "Export" + separator + "\n")));
      String names = String.join(oneOf(List.of("", " ")) + separator, header);
      text.append(random.nextBoolean() ? names : names.toUpperCase(Locale.ROOT)).append('\n');
    }
    for (List<String> row : rows) {
      text.append(row.stream().map(this::quote).collect(Collectors.joining(separator)));
      text.append(oneOf(List.of("\n", "\n", "\n\n", "\n" + separator + "\n")));
    }
    return file(text.toString(), separator.equals("\t") ? ".tsv" : ".csv");
  }

  /** Writes text in any encoding, line ending and compression. */
  Path file(String text, String extension) throws IOException {
    Charset charset = oneOf(List.of(UTF_8, UTF_16LE, UTF_16BE, Charset.forName("windows-1252")));
    boolean mark = charset.name().contains("16") || (charset.equals(UTF_8) && random.nextBoolean());
    String content = random.nextBoolean() ? text : text.stripTrailing();
    content = (mark ? "\uFEFF" : "") + content.replace("\n", oneOf(List.of("\n", "\r\n", "\r")));
    String packed = oneOf(List.of("", "", ".gz", ".bz2"));
    Path file = Files.createTempFile("saved", extension + packed);
    file.toFile().deleteOnExit();
    try (OutputStream raw = Files.newOutputStream(file);
        OutputStream out =
            switch (packed) {
              case ".gz" -> new GZIPOutputStream(raw);
              case ".bz2" -> new BZip2CompressorOutputStream(raw, 1);
              default -> raw;
            }) {
      out.write(content.getBytes(charset));
    }
    return file;
  }

  private String quote(String cell) {
    boolean needed = cell.chars().anyMatch(c -> ",;\"\n".indexOf(c) >= 0);
    return needed || random.nextInt(4) == 0 ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
  }
}
