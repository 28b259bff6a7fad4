package org.dataless.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz", "zstd"})
  void readsEveryConcatenatedStreamWhateverTheName(String format) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String part : new String[] {"first ", "second"}) {
      try (OutputStream out =
          new CompressorStreamFactory().createCompressorOutputStream(format, bytes)) {
        out.write(part.getBytes(UTF_8));
      }
    }
    try (Reader in =
        new TextDecoder(Inputs.open(Files.write(folder.resolve("a.txt"), bytes.toByteArray())))) {
      assertThat(IOUtils.toString(in)).isEqualTo("first second");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "x", "x^2 looks like a deflate header"})
  void leavesPlainTextAlone(String text) throws IOException {
    try (Reader in =
        new TextDecoder(Inputs.open(Files.writeString(folder.resolve("a.gz"), text)))) {
      assertThat(IOUtils.toString(in)).isEqualTo(text);
    }
  }

  @Test
  void readsNoFurtherThanThePipesFirstLine() throws IOException {
    InputStream pipe =
        new SequenceInputStream(
            new ByteArrayInputStream("hi\n".getBytes(UTF_8)), new BrokenInputStream());
    assertThat(Inputs.decompress(pipe).read()).isEqualTo('h');
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, '\u001B[1mbold ~{ then Zoë'",
    "UTF-8, 'ó'",
    "windows-1252, 'It’s “quoted” – and 5 €'",
    "windows-1252, 'créée'",
    "windows-1252, 'Größe'",
    "windows-1252, 'ação'",
    "windows-1252, 'Åland, Ærø, Ísafjörður'",
    "windows-1252, 'crème brûlée'",
    "windows-1252, 'A Turquia é'",
    "windows-1252, 'Søren García paid £5 for 2 m³'",
    "windows-1252, '¿Dónde está mi pedido?'",
    "windows-1251, 'Сегодня утром ракета вышла на орбиту и передала первые снимки'",
    "windows-1255, 'הטיל הגיע הבוקר למסלול ושלח את התמונות הראשונות של כדור הארץ'",
    "GB18030, '火箭今天早上进入轨道并传回了第一批照片'"
  })
  void theFirstCharacterOutsideAsciiSettlesTheEncodingHoweverLate(String charset, String end)
      throws IOException {
    for (String start : new String[] {"", "plain words\n".repeat(20_000)}) {
      String text = TextDecoder.decode((start + end).getBytes(charset));
      assertThat(text.substring(start.length())).isEqualTo(end);
    }
  }

  @Test
  void aLongRunOfOneByteOutsideAsciiIsReadToItsEnd() throws IOException {
    byte[] bytes = "\u00A0".repeat(100_000).getBytes(ISO_8859_1);
    assertThat(TextDecoder.decode(bytes)).hasSize(bytes.length);
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1250, 'Żałuję, że moje zamówienie nie zostało wysłane. Proszę o zwrot pieniędzy za książkę, jeśli to możliwe.'",
    "windows-1250, 'Zboží přišlo poškozené a pozdě, proto ho chci vrátit a dostat zpět své peníze.'",
    "windows-1254, 'Siparişim hâlâ kargoya verilmedi ve bana bir açıklama yapılmadı. Bir haftadır bekliyorum, ancak kimse benimle ilgilenmiyor. Bu nedenle ürünlerin iade edilmesini ve paramın geri ödenmesini istiyorum.'"
  })
  void aFewSentencesTellAnotherLatinCodePage(String charset, String text) throws IOException {
    assertThat(TextDecoder.decode(text.getBytes(charset))).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
  void decodesTextAsEditorsSaveIt(String charset, boolean mark) throws IOException {
    String text = "The café serves a crème brûlée.";
    byte[] bytes = ((mark ? "\uFEFF" : "") + text).getBytes(charset);
    assertThat(TextDecoder.decode(bytes)).isEqualTo(text);
  }
}
