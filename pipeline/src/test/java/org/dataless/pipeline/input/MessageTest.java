package org.dataless.pipeline.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessageTest {
  @TempDir Path folder;

  private List<Document> read(String content) throws IOException {
    return CorpusTest.read(Files.write(folder.resolve("1001"), content.getBytes(ISO_8859_1)));
  }

  @Test
  void onlyTheSubjectAndTheBodyCount() throws IOException {
    assertThat(
            read(
                """
                Newsgroups: rec.autos
                From: a@example.org
                Subject: Re: a café
                 on the corner
                Keywords: cars

                Is the crème any good?
                """))
        .map(Document::text)
        .containsExactly("Re: a café on the corner\n\nIs the crème any good?\n");
  }

  @Test
  void aMessageMayHaveTheOldMacsLineEnds() throws IOException {
    assertThat(read("From: a@example.org\rSubject: Late\r\rWhere is it?\r"))
        .map(Document::text)
        .containsExactly("Late\n\nWhere is it?\n");
  }

  @Test
  void mimeIsDecodedAndAttachmentsAndAlternativesAreLeftOut() throws IOException {
    String text =
        read("""
                From: a@example.org
                Subject: =?UTF-8?B?Q2Fmw6k=?= news
                Content-Type: multipart/mixed; boundary=outer

                --outer
                Content-Type: multipart/alternative; boundary=inner

                --inner
                Content-Type: text/plain; charset=iso-8859-1
                Content-Transfer-Encoding: quoted-printable

                The cr=E8me is ex=
                cellent.
                --inner
                Content-Type: text/html

                <p>The same again</p>
                --inner--
                --outer
                Content-Type: text/html; charset=utf-8
                Content-Transfer-Encoding: base64

                PHA+RmlzaCAmYW1wOyBjaGlwczwvcD4=
                --outer
                Content-Type: message/rfc822

                Newsgroups: sci.space
                Subject: Forwarded

                Hello
                --outer
                Content-Disposition: attachment; filename=log.txt

                attached
                --outer--
                """)
            .get(0)
            .text();
    assertThat(text)
        .isEqualTo("Café news\n\nThe crème is excellent.\n\nFish & chips\n\nForwarded\n\nHello");
  }

  @Test
  void aMailboxSplitsOnlyAtRealSeparators() throws IOException {
    List<Document> messages =
        read(
            """
            From a@example.org Mon Jan  4 10:00:00 2021
            Subject: One

            From here the road climbs.
            >From there it falls.

            From b@example.org Tue Jan 05 11:00:00 +0000 2021
            Subject: Two

            Short.
            """);
    assertThat(messages)
        .map(message -> message.text().strip())
        .containsExactly(
            "One\n\nFrom here the road climbs.\nFrom there it falls.", "Two\n\nShort.");
    assertThat(messages.get(1).place()).endsWith("line 7");
  }

  @Test
  void aDamagedHeaderNeitherLeaksTheOthersNorLosesTheBody() throws IOException {
    assertThat(
            read(" torn!path\nSubject: Hi\ntorn again\nNewsgroups: sci.space\n\nBody")
                .get(0)
                .text())
        .isEqualTo("Hi\n\nBody");
    assertThat(read("From: a\nSubject: Hi\nNo blank line\nbefore this.").get(0).text())
        .isEqualTo("Hi\n\nNo blank line\nbefore this.");
  }

  @ParameterizedTest
  @CsvSource({
    "iso-8859-1, windows-1252, it’s “5 €”",
    "gb2312, GBK, 朱镕基",
    "ks_c_5601-1987, x-windows-949, 똠방각하",
    "shift_jis, windows-31j, ①髙橋"
  })
  void aDeclaredCharsetMeansItsWindowsSuperset(String declared, String real, String text)
      throws IOException {
    String encoded = Base64.getEncoder().encodeToString(text.getBytes(real));
    String message =
        "From: a\nSubject: =?%s?B?%s?=\nContent-Type: text/plain; charset=%s\n\n%s"
            .formatted(declared, encoded, declared, new String(text.getBytes(real), ISO_8859_1));
    assertThat(read(message).get(0).text()).isEqualTo(text + "\n\n" + text);
  }

  @Test
  void flowedLinesAreJoined() throws IOException {
    String head = "From: a\nSubject: Hi\nContent-Type: text/plain; Format=Flowed";
    assertThat(
            read(head + "; DelSp=yes\n\nThe space \ncraft  \nflew\n> it l \n> anded\n-- \nAl")
                .get(0)
                .text())
        .isEqualTo("Hi\n\nThe spacecraft flew\n> it landed\n-- \nAl\n");
    assertThat(read(head + "\n\nThe space \n From here").get(0).text())
        .isEqualTo("Hi\n\nThe space From here\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Content-Disposition: inline; filename=log.txt",
        "Content-Type: text/plain; name=\"log.txt\""
      })
  void anInlineFileIsAnAttachment(String header) throws IOException {
    String message =
        """
        From: a
        Subject: Hi
        Content-Type: multipart/mixed; boundary=b

        --b
        Content-Disposition: inline

        Body
        --b
        %s

        attached
        --b--
        """;
    assertThat(read(message.replace("%s", header)).get(0).text()).isEqualTo("Hi\n\nBody");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "From a@example.org Mon Jul  5 10:00:00 MET DST 1999",
        "From a@example.org Mon, 5 Jul 1999 10:00:00 +0200",
        "From  Mon Jul  5 10:00:00 1999",
        "From a@example.org",
        "From "
      })
  void aMailboxSplitsHoweverItsFromLinesAreWritten(String line) throws IOException {
    String body = "From 10:30 on 5 July 1999 we rode.\nIt rained.";
    assertThat(read((line + "\nSubject: Hi\n\n" + body + "\n\n").repeat(3)))
        .map(message -> message.text().strip())
        .containsExactly("Hi\n\n" + body, "Hi\n\n" + body, "Hi\n\n" + body);
  }

  @Test
  void endlessNestingIsAFailureAndNoCrash() throws IOException {
    String nested = "Subject: a\nContent-Type: message/rfc822\n\n".repeat(20_000);
    assertThat(read(nested).get(0).failure()).contains("bad message");
  }
}
