package org.dataless.formats.parquet;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.SizeStatistics;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.column.statistics.geospatial.GeospatialStatistics;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Gathers one column's pages for a row group, in format version 1 and compressed with zstd. */
final class ChunkWriter implements PageWriter {
  private final ColumnDescriptor column;
  private final ByteArrayOutputStream dictionary = new ByteArrayOutputStream();
  private final ByteArrayOutputStream pages = new ByteArrayOutputStream();
  private final Set<org.apache.parquet.format.Encoding> encodings =
      EnumSet.noneOf(org.apache.parquet.format.Encoding.class);
  private long values;
  private long plainSize;

  ChunkWriter(ColumnDescriptor column) {
    this.column = column;
  }

  /** Writes the pages at some position of the file, and returns their entry for the footer. */
  ColumnChunk writeTo(OutputStream out, long position) throws IOException {
    dictionary.writeTo(out);
    pages.writeTo(out);
    PrimitiveTypeName type = column.getPrimitiveType().getPrimitiveTypeName();
    ColumnMetaData chunk =
        new ColumnMetaData(
            type == PrimitiveTypeName.BINARY ? Type.BYTE_ARRAY : Type.valueOf(type.name()),
            List.copyOf(encodings),
            List.of(column.getPath()),
            CompressionCodec.ZSTD,
            values,
            plainSize,
            getMemSize(),
            position + dictionary.size());
    if (dictionary.size() > 0) {
      chunk.setDictionary_page_offset(position);
    }
    return new ColumnChunk(0).setMeta_data(chunk);
  }

  @Override
  public void writeDictionaryPage(DictionaryPage page) throws IOException {
    DictionaryPageHeader header =
        new DictionaryPageHeader(page.getDictionarySize(), used(page.getEncoding()));
    add(
        new PageHeader().setType(PageType.DICTIONARY_PAGE).setDictionary_page_header(header),
        page.getBytes(),
        dictionary);
  }

  @Override
  @SuppressWarnings("deprecation") // The interface still requires it.
  public void writePage(
      BytesInput bytes, int count, Statistics<?> unused, Encoding rl, Encoding dl, Encoding data)
      throws IOException {
    DataPageHeader header = new DataPageHeader(count, used(data), used(dl), used(rl));
    add(new PageHeader().setType(PageType.DATA_PAGE).setData_page_header(header), bytes, pages);
    values += count;
  }

  @Override
  public void writePage(
      BytesInput bytes,
      int count,
      int rows,
      Statistics<?> unused,
      Encoding rl,
      Encoding dl,
      Encoding data)
      throws IOException {
    writePage(bytes, count, unused, rl, dl, data);
  }

  @Override
  public void writePage(
      BytesInput bytes,
      int count,
      int rows,
      Statistics<?> unused,
      SizeStatistics sizes,
      GeospatialStatistics bounds,
      Encoding rl,
      Encoding dl,
      Encoding data)
      throws IOException {
    writePage(bytes, count, unused, rl, dl, data);
  }

  @Override
  public void writePageV2(
      int rows,
      int nulls,
      int count,
      BytesInput rl,
      BytesInput dl,
      Encoding encoding,
      BytesInput data,
      Statistics<?> unused) {
    throw new UnsupportedOperationException("The column writers are set to version 1");
  }

  @Override
  public long getMemSize() {
    return (long) dictionary.size() + pages.size();
  }

  @Override
  public long allocatedSize() {
    return getMemSize();
  }

  @Override
  public String memUsageString(String prefix) {
    return prefix + " " + getMemSize() + " bytes";
  }

  private void add(PageHeader header, BytesInput page, ByteArrayOutputStream to)
      throws IOException {
    ByteArrayOutputStream plain = new ByteArrayOutputStream((int) page.size());
    page.writeAllTo(plain);
    byte[] packed = Zstd.compress(plain.toByteArray(), 1);
    CRC32 checksum = new CRC32();
    checksum.update(packed);
    header.setUncompressed_page_size(plain.size()).setCompressed_page_size(packed.length);
    int before = to.size();
    Util.writePageHeader(header.setCrc((int) checksum.getValue()), to);
    plainSize += to.size() - before + plain.size();
    to.write(packed);
  }

  private org.apache.parquet.format.Encoding used(Encoding encoding) {
    var stored = org.apache.parquet.format.Encoding.valueOf(encoding.name());
    encodings.add(stored);
    return stored;
  }
}
