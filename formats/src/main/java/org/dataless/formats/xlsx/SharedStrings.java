package org.dataless.formats.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * The table in which a workbook keeps every text once, and to which its cells refer by number. All
 * but its start goes to a temporary file, as it can be larger than the heap. (That is why
 * fastexcel, which keeps it in memory, only writes.)
 */
final class SharedStrings implements Closeable {
  /** Values that recur, such as categories, first occur early. */
  private static final int BYTES_IN_MEMORY = 1 << 22;

  private static final int BYTES_PER_OBJECT = 48;
  private static final int MOST = 10_000_000;

  private final List<String> first = new ArrayList<>();
  private long[] offsets = {0};
  private @Nullable FileChannel file;

  void load(XMLStreamReader xml) throws IOException, XMLStreamException {
    LongStream.Builder ends = LongStream.builder().add(0);
    OutputStream out = OutputStream.nullOutputStream();
    long held = 0;
    long written = 0;
    for (int count = 0; xml.hasNext(); xml.next()) {
      if (!xml.isStartElement() || !xml.getLocalName().equals("si")) {
        continue;
      } else if (++count > MOST) {
        throw new IOException("it has more than the limit of " + MOST + " different texts");
      }
      String text = XlsxText.read(xml);
      if (held < BYTES_IN_MEMORY) {
        first.add(text);
        held += text.length() + BYTES_PER_OBJECT;
        continue;
      } else if (file == null) {
        file =
            FileChannel.open(
                Files.createTempFile("dataless-strings", null), READ, WRITE, DELETE_ON_CLOSE);
        out = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
      }
      byte[] bytes = text.getBytes(UTF_8);
      out.write(bytes);
      written += bytes.length;
      ends.add(written);
    }
    out.flush();
    offsets = ends.build().toArray();
  }

  String get(int index) throws IOException {
    if (file == null || index < first.size()) {
      return first.get(index);
    }
    long start = offsets[index - first.size()];
    ByteBuffer bytes = ByteBuffer.allocate((int) (offsets[index - first.size() + 1] - start));
    while (bytes.hasRemaining() && file.read(bytes, start + bytes.position()) >= 0) {
      // A read may return fewer bytes than there are.
    }
    return new String(bytes.array(), UTF_8);
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
