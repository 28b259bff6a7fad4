package org.dataless.builder.download;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** Finds a wiki's newest complete dump, among the classic dumps and the content exports. */
final class DumpListing {
  private static final String EXPORTS = "other/mediawiki_content_current/";
  private static final Pattern DATE =
      Pattern.compile("href=[\"'](?:[^\"'<>]{0,500}/)?(\\d{8}|\\d{4}-\\d\\d-\\d\\d)/?[\"']");
  private static final Pattern SUM =
      Pattern.compile("(?m)^(\\p{XDigit}{40,64}) [ *](?:\\./)?(\\S+)\\r?$");

  /** A name becomes part of a local path, so it holds no slash. */
  private static final Pattern PART = Pattern.compile("\\w[\\w.-]{0,200}\\.bz2");

  /** A large wiki's jobs each make parts, which another job then joins. */
  private static final List<String> JOBS = List.of("articlesmultistreamdump", "articlesdump");

  private final Mirror mirror;
  private final String wiki;
  private Mirror.@Nullable RefusedException refusal;

  /** A file of a dump. {@code folder} is its place on the server; a size of 0 is unknown. */
  record Part(String folder, String name, String algorithm, String checksum, long bytes) {}

  private record Run(String date, String folder, boolean classic) {}

  DumpListing(Mirror mirror, String wiki) {
    this.mirror = mirror;
    this.wiki = wiki;
  }

  List<Part> newest() throws IOException {
    List<Run> runs = new ArrayList<>(unlessRefused(() -> runs(wiki + "/", true)));
    runs.addAll(unlessRefused(() -> runs(EXPORTS + wiki + "/", false)));
    // On the same date the classic dump stays first. It has fewer namespaces, so it is smaller.
    runs.sort(Comparator.comparing(Run::date).reversed());
    for (Run run : runs) {
      List<Part> parts = unlessRefused(() -> run.classic() ? classicParts(run) : exportParts(run));
      if (!parts.isEmpty()) {
        return parts;
      }
    }
    if (refusal != null) {
      throw refusal;
    } else if (runs.isEmpty()) {
      throw new BadInputException(
          "%s lists no dump. Name a wiki as in enwiki, dewiki or simplewiki."
              .formatted(mirror.address(wiki + "/")));
    }
    throw new IOException(
        "No dump of %s is complete yet. The server has %s."
            .formatted(wiki, runs.stream().map(Run::date).distinct().toList()));
  }

  /**
   * A server may have retired one kind of dump, so a refusal counts only if nothing else is found.
   */
  private <T> List<T> unlessRefused(IOSupplier<List<T>> request) throws IOException {
    try {
      return request.get();
    } catch (Mirror.RefusedException e) {
      refusal = refusal == null ? e : refusal;
      return List.of();
    }
  }

  private List<Run> runs(String folder, boolean classic) throws IOException {
    return DATE.matcher(mirror.page(folder).orElse(""))
        .results()
        .map(date -> new Run(date.group(1).replace("-", ""), folder + date.group(1) + "/", classic))
        .distinct()
        .toList();
  }

  private List<Part> classicParts(Run run) throws IOException {
    JsonNode jobs;
    try {
      jobs =
          new ObjectMapper()
              .readTree(mirror.page(run.folder() + "dumpstatus.json").orElse("{}"))
              .path("jobs");
    } catch (JacksonException beingWritten) {
      return List.of();
    }
    for (String name : JOBS) {
      JsonNode job = jobs.path(name);
      List<Part> parts = job.path("status").asText().equals("done") ? parts(run, job) : List.of();
      if (!parts.isEmpty() && parts.stream().noneMatch(part -> part.checksum().isEmpty())) {
        return parts;
      }
    }
    return List.of();
  }

  private List<Part> parts(Run run, JsonNode job) throws IOException {
    List<Part> parts = new ArrayList<>();
    for (Map.Entry<String, JsonNode> file : job.path("files").properties()) {
      String name = file.getKey();
      if (PART.matcher(name).matches() && name.contains(".xml")) {
        String sha1 = file.getValue().path("sha1").asText("");
        if (sha1.isEmpty()) {
          sha1 =
              sums(run.folder() + wiki + "-" + run.date() + "-sha1sums.txt").getOrDefault(name, "");
        }
        parts.add(
            new Part(
                run.folder(),
                name,
                "SHA-1",
                sha1,
                Math.max(file.getValue().path("size").asLong(), mirror.size(run.folder() + name))));
      }
    }
    parts.sort(Comparator.comparing(Part::name));
    return parts;
  }

  private List<Part> exportParts(Run run) throws IOException {
    String folder = run.folder() + "xml/bzip2/";
    List<Part> parts = new ArrayList<>();
    for (Map.Entry<String, String> file : sums(folder + "SHA256SUMS").entrySet()) {
      if (PART.matcher(file.getKey()).matches()) {
        parts.add(
            new Part(
                folder,
                file.getKey(),
                "SHA-256",
                file.getValue(),
                mirror.size(folder + file.getKey())));
      }
    }
    return parts;
  }

  private Map<String, String> sums(String path) throws IOException {
    Map<String, String> sums = new TreeMap<>();
    for (Matcher line = SUM.matcher(mirror.page(path).orElse("")); line.find(); ) {
      sums.put(line.group(2).substring(line.group(2).lastIndexOf('/') + 1), line.group(1));
    }
    return sums;
  }
}
