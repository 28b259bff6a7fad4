package org.dataless.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelBzip2Test {
  private static String decode(byte[] bytes, int threads) throws IOException {
    try (InputStream in = new ParallelBzip2(new ByteArrayInputStream(bytes), threads)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void decodesManyBlocksAndStreamsInOrder(int threads) throws IOException {
    String blocks =
        new Random(1).ints(90_000).mapToObj(Integer::toString).collect(Collectors.joining());
    String[] streams = {"header", blocks, "", "page", "footer"};
    assertThat(decode(bzip2(streams), threads)).isEqualTo(String.join("", streams));
  }

  @Test
  void aBlockThatHoldsTheBitsOfAMarkIsStillDecoded() throws IOException {
    // A block's header has a bit for each byte value in use, so these values spell a mark there.
    StringBuilder text = new StringBuilder();
    for (int bit = 0; bit < 48; bit++) {
      text.append((0x314159265359L >>> (47 - bit) & 1) == 1 ? Character.toString(48 + bit) : "");
    }
    byte[] bytes = bzip2(text.toString());
    Bzip2Pieces pieces = new Bzip2Pieces(new ByteArrayInputStream(bytes));
    assertThat(List.of(pieces.next(), pieces.next())).allMatch(Bzip2Pieces.Piece::isBlock);
    assertThat(decode(bytes, 2)).isEqualTo(text.toString());
  }

  @Test
  void everyCutInsideAStreamIsAnError() throws IOException {
    byte[] bytes = bzip2("the first stream", "the second");
    int boundary = bzip2("the first stream").length;
    for (int length = 4; length < bytes.length; length++) {
      byte[] cut = Arrays.copyOf(bytes, length);
      if (length != boundary) {
        assertThatThrownBy(() -> decode(cut, 1), "cut at %s", length)
            .hasMessageContaining("at byte");
      }
    }
  }

  @Test
  void noFlippedBitChangesTheTextUnnoticed() throws IOException {
    byte[] bytes = bzip2("the first stream", "the second");
    int refused = 0;
    for (int bit = 32; bit < 8 * bytes.length; bit += 3) {
      byte[] damaged = bytes.clone();
      damaged[bit / 8] ^= (byte) (1 << (bit % 8));
      try {
        assertThat(decode(damaged, 1)).isEqualTo("the first streamthe second");
      } catch (IOException e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(bytes.length);
  }

  private static byte[] bzip2(String... streams) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String stream : streams) {
      try (Writer out = new OutputStreamWriter(new BZip2CompressorOutputStream(bytes, 1), UTF_8)) {
        out.write(stream);
      }
    }
    return bytes.toByteArray();
  }
}
