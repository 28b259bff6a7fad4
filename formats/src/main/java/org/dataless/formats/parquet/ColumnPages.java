package org.dataless.formats.parquet;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.brotli.BrotliCompressorInputStream;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.snappy.SnappyCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/**
 * The pages of one column in one row group, read as they are needed. Parquet's own file reader
 * loads a whole row group, and pandas puts a million rows in one.
 */
final class ColumnPages implements PageReader {
  private final ColumnMetaData chunk;
  private final InputStream in;
  private @Nullable PageHeader pending;

  ColumnPages(FileChannel file, ColumnMetaData chunk) {
    this.chunk = chunk;
    long dictionary = chunk.getDictionary_page_offset();
    long data = chunk.getData_page_offset();
    long start = dictionary > 0 && dictionary < data ? dictionary : data;
    in =
        new BufferedInputStream(
            new BoundedSeekableByteChannelInputStream(
                start, chunk.getTotal_compressed_size(), file));
  }

  @Override
  public long getTotalValueCount() {
    return chunk.getNum_values();
  }

  @Override
  public @Nullable DictionaryPage readDictionaryPage() {
    try {
      PageHeader header = Util.readPageHeader(in);
      if (!header.isSetDictionary_page_header()) {
        pending = header;
        return null;
      }
      DictionaryPageHeader page = header.getDictionary_page_header();
      BytesInput bytes = decompress(body(header), 0, header.getUncompressed_page_size());
      if (page.getNum_values() > bytes.size()) {
        throw new IOException("a dictionary has more values than bytes");
      }
      return new DictionaryPage(bytes, page.getNum_values(), encoding(page.getEncoding()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public DataPage readPage() {
    try {
      PageHeader header = pending == null ? Util.readPageHeader(in) : pending;
      pending = null;
      return header.isSetData_page_header_v2() ? secondVersion(header) : firstVersion(header);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private DataPage firstVersion(PageHeader header) throws IOException {
    DataPageHeader page = header.getData_page_header();
    int size = header.getUncompressed_page_size();
    return new DataPageV1(
        decompress(body(header), 0, size),
        page.getNum_values(),
        size,
        null,
        encoding(page.getRepetition_level_encoding()),
        encoding(page.getDefinition_level_encoding()),
        encoding(page.getEncoding()));
  }

  /** Here the levels precede the values, and are not compressed. */
  private DataPage secondVersion(PageHeader header) throws IOException {
    DataPageHeaderV2 page = header.getData_page_header_v2();
    byte[] body = body(header);
    int repetitions = page.getRepetition_levels_byte_length();
    int levels = repetitions + page.getDefinition_levels_byte_length();
    return DataPageV2.uncompressed(
        page.getNum_rows(),
        page.getNum_nulls(),
        page.getNum_values(),
        BytesInput.from(body, 0, repetitions),
        BytesInput.from(body, repetitions, levels - repetitions),
        encoding(page.getEncoding()),
        page.isIs_compressed() && body.length > levels
            ? decompress(body, levels, header.getUncompressed_page_size() - levels)
            : BytesInput.from(body, levels, body.length - levels),
        null);
  }

  private byte[] body(PageHeader header) throws IOException {
    int size = Math.max(header.getCompressed_page_size(), header.getUncompressed_page_size());
    if (size > Runtime.getRuntime().maxMemory() / 4) {
      throw new IOException(
          "a page states %s bytes, over a quarter of the memory that Java may use".formatted(size));
    }
    byte[] body = in.readNBytes(header.getCompressed_page_size());
    CRC32 checksum = new CRC32();
    checksum.update(body);
    if (body.length < header.getCompressed_page_size()) {
      throw new EOFException("a page ends early");
    } else if (header.isSetCrc() && header.getCrc() != (int) checksum.getValue()) {
      throw new IOException("a page does not have its checksum");
    }
    return body;
  }

  private BytesInput decompress(byte[] body, int from, int size) throws IOException {
    InputStream stored = new ByteArrayInputStream(body, from, body.length - from);
    try (InputStream plain =
        switch (chunk.getCodec()) {
          case UNCOMPRESSED -> stored;
          // Snappy's writers refer back by at most 64 KB.
          case SNAPPY -> new SnappyCompressorInputStream(stored, 1 << 16);
          case GZIP -> new GZIPInputStream(stored);
          case ZSTD -> new ZstdCompressorInputStream(stored);
          case LZ4_RAW -> new BlockLZ4CompressorInputStream(stored);
          case BROTLI -> new BrotliCompressorInputStream(stored);
          default -> throw new IOException("its compression " + chunk.getCodec() + " is obsolete");
        }) {
      byte[] bytes = new byte[size];
      IOUtils.readFully(plain, bytes);
      return BytesInput.from(bytes);
    }
  }

  private static Encoding encoding(org.apache.parquet.format.Encoding stored) {
    return Encoding.valueOf(stored.name());
  }
}
