package org.dataless.builder.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dataless.builder.Fixtures.bzip2;
import static org.dataless.builder.Fixtures.export;
import static org.dataless.builder.Fixtures.page;
import static org.dataless.builder.Fixtures.words;
import static org.dataless.builder.download.DumpServer.sending;
import static org.dataless.builder.download.DumpServer.status;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.dataless.builder.Fixtures;
import org.dataless.builder.ModelBuilder;
import org.dataless.builder.run.Progress;
import org.dataless.index.BadInputException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadTest {
  private static final String NAME = "testwiki-20260101-pages-articles-multistream.xml.bz2";

  @TempDir Path folder;
  private final DumpServer server = new DumpServer();
  private final List<Long> pauses = new ArrayList<>();
  private final byte[] dump = part("Ulm", "münster donau");

  DownloadTest() throws IOException {
    server.addClassic("20260101", "done", dump);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private static byte[] part(String title, String words) throws IOException {
    return bzip2(export("de", page(title, words(150, words))));
  }

  private List<Path> fetch() throws IOException {
    return new Download("testwiki", server.address())
        .into(folder, Progress.SILENT, pause -> pauses.add(pause.toSeconds()));
  }

  private void assertFetchesTheDump() throws IOException {
    assertThat(fetch()).containsExactly(folder.resolve(NAME));
    assertThat(folder.resolve(NAME)).hasBinaryContent(dump);
    assertThat(folder.toFile().list()).containsExactly(NAME);
  }

  @Test
  void takesTheNewestDumpThatIsComplete() throws IOException {
    server.addClassic("20251220", "done", new byte[1]);
    server.addClassic("20260120", "in-progress", new byte[1]);
    server.put("/pub/testwiki/20260201/dumpstatus.json", "{\"jobs\": {");
    server.addExport("2026-01-01", true, new byte[1]);
    server.addExport("2026-02-01", false, new byte[1]);
    assertFetchesTheDump();
  }

  @Test
  void buildsFromANewerExportsPartsAndLeavesOnlyTheModel() throws IOException {
    server.addExport("2026-02-01", true, dump, part("Kiel", "hafen ostsee"));
    Path model = folder.resolve("model");
    assertThat(
            ModelBuilder.into(model)
                .wiki(new Download("testwiki", server.address()))
                .build()
                .manifest())
        .containsEntry("language", "de")
        .containsEntry(
            "source.1", "testwiki-2026-02-01-p0.xml.bz2 sha256 " + DigestUtils.sha256Hex(dump));
    assertThat(Fixtures.titles(model)).containsExactly("Ulm", "Kiel");
    assertThat(folder.toFile().list()).containsExactly("model");
  }

  @Test
  void takesTheChecksumFromTheListWhenTheStatusHasNone() throws IOException {
    String job =
        "{\"jobs\": {\"articlesdump\": {\"status\": \"done\", \"files\": {\"%s\": {}, \"../a.xml.bz2\": {}}}}}";
    server.put("/pub/testwiki/20260101/dumpstatus.json", job.formatted(NAME));
    server.put(
        "/pub/testwiki/20260101/testwiki-20260101-sha1sums.txt",
        DigestUtils.sha1Hex(dump) + "  " + NAME + "\n");
    assertFetchesTheDump();
  }

  @Test
  void resumesAfterADroppedConnectionAlsoThroughARedirect() throws IOException {
    server.mishaps.add(sending(dump, 100));
    server.mishaps.add(status(302, "Location", "/moved/pub/testwiki/20260101/" + NAME));
    assertFetchesTheDump();
    assertThat(server.ranges).containsExactly("null", "bytes=100-", "bytes=100-");
  }

  @Test
  void startsAgainIfTheServerIgnoresTheRange() throws IOException {
    server.mishaps.addAll(List.of(sending(dump, 100), sending(dump, dump.length)));
    assertFetchesTheDump();
  }

  @Test
  void waitsAsLongAsABusyServerAsks() throws IOException {
    server.mishaps.addAll(List.of(status(429, "Retry-After", "30"), status(503, "Server", "x")));
    assertFetchesTheDump();
    assertThat(pauses).containsExactly(30L, 2L);
  }

  @Test
  void givesUpInTheEndAndALaterRunResumes() throws IOException {
    server.mishaps.add(sending(dump, 100));
    server.mishaps.addAll(Collections.nCopies(7, status(429, "Server", "x")));
    assertThatThrownBy(this::fetch).hasMessageContainingAll("429", "resume");
    assertFetchesTheDump();
    assertThat(server.ranges).endsWith("bytes=100-");
    server.ranges.clear();
    assertFetchesTheDump();
    assertThat(server.ranges).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "/pub/testwiki/, 403",
    "/pub/testwiki/, 410",
    "/pub/testwiki/20260101/, 403",
    "/pub/testwiki/20260101/testwiki, 410"
  })
  void anExportServesWhenTheClassicDumpsAreRetired(String path, int status) throws IOException {
    server.refusals.put(path, status);
    assertThatThrownBy(this::fetch).hasMessageContaining("refused (" + status);
    server.addExport("2025-12-01", true, dump);
    assertThat(fetch()).containsExactly(folder.resolve("testwiki-2025-12-01-p0.xml.bz2"));
  }

  @Test
  void theContactGoesIntoTheUserAgent() throws IOException {
    new Download("testwiki", server.address(), "me@example.org").into(folder, Progress.SILENT);
    assertThat(server.userAgent).matches("dataless/[\\d.]+ \\(me@example.org\\) Java/\\d+");
    assertThatThrownBy(() -> new Download("testwiki", server.address(), "a\r\nCookie: b"))
        .hasMessageContaining("--contact");
  }

  @Test
  void aDumpThatWouldFillTheDiskIsNotStarted() {
    String status = "/pub/testwiki/20260101/dumpstatus.json";
    server.put(
        status,
        new String(server.files.get(status), UTF_8)
            .replaceFirst("\"size\": \\d+", "\"size\": " + (1L << 60)));
    assertThatThrownBy(this::fetch).hasMessageContainingAll("GB free", "--downloads");
    assertThat(server.ranges).isEmpty();
  }

  @Test
  void aRefusalIsNotRepeated() {
    server.mishaps.add(status(403, "Server", "x"));
    assertThatThrownBy(this::fetch).hasMessageContainingAll(NAME, "403");
    assertThat(server.ranges).hasSize(1);
  }

  @Test
  void aRedirectToALocalFileIsNotFollowed() throws IOException {
    Path local = Files.write(folder.resolve("local"), dump);
    server.mishaps.add(status(302, "Location", local.toUri().toString()));
    assertThatThrownBy(this::fetch).hasMessageContaining("not followed");
  }

  @Test
  void aWrongDownloadIsDeletedAndAWrongLeftoverFetchedAgain() throws IOException {
    server.mishaps.add(sending(new byte[dump.length], dump.length));
    assertThatThrownBy(this::fetch).hasMessageContaining("does not match its SHA-1 checksum");
    assertThat(folder).isEmptyDirectory();
    Files.write(folder.resolve(NAME + ".part"), new byte[dump.length]);
    assertFetchesTheDump();
  }

  @Test
  void anUnfinishedOrUnknownWikiSaysSo() {
    server.addClassic("20260101", "waiting", dump);
    assertThatThrownBy(this::fetch).hasMessageContainingAll("complete yet", "20260101");
    server.files.clear();
    assertThatThrownBy(this::fetch)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("lists no dump");
  }

  @Test
  void aNameOrAddressThatCannotBeMeantIsRefused() {
    assertThatThrownBy(() -> new Download("../x", server.address())).hasMessageContaining("--wiki");
    assertThatThrownBy(() -> new Download("enwiki", URI.create("dumps")))
        .hasMessageContaining("--mirror");
  }
}
