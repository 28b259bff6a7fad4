package org.dataless.builder.vectors;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** word2vec's binary records: a word, a space, little-endian floats, and perhaps a line feed. */
final class BinaryRows implements VectorRows {
  private final InputStream in;
  private final byte[] word = new byte[LONGEST_WORD];
  private final ByteBuffer floats;
  private int wordLength;

  BinaryRows(InputStream in, int dimension) {
    this.in = in;
    floats = ByteBuffer.allocate(4 * dimension).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public boolean next() throws IOException {
    wordLength = 0;
    for (int b = in.read(); b != ' '; b = in.read()) {
      if (b < 0) {
        return false;
      } else if (wordLength == word.length) {
        throw new IOException("damaged: a word is longer than " + word.length + " bytes");
      } else if (b != '\n' || wordLength > 0) {
        word[wordLength++] = (byte) b;
      }
    }
    return in.readNBytes(floats.array(), 0, floats.capacity()) == floats.capacity();
  }

  @Override
  public byte[] word() {
    return word;
  }

  @Override
  public int wordLength() {
    return wordLength;
  }

  @Override
  public void read(float[] vector) {
    floats.asFloatBuffer().get(vector);
  }
}
