package org.dataless.formats.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.MessageType;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.Row;
import org.dataless.formats.table.RowReader;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a Parquet file. It is "PAR1", the pages of each row group's columns, a footer, the
 * footer's length in four bytes, and "PAR1" again.
 */
public final class ParquetRows implements RowReader {
  static final String SIGNATURE = "PAR1";

  private static final int TAIL = 8;

  private final InputFile file;
  private final FileChannel channel;
  private final FileMetaData footer;
  private final ParquetField root;
  private final MessageType schema;
  private final List<Column> columns = new ArrayList<>();
  private final Iterator<RowGroup> groups;
  private final double bytesPerRow;
  private @Nullable RecordReader<Group> reader;
  private long left;
  private long number;

  /** A column as its file states it, and what pandas noted there about its index and types. */
  record StoredColumn(ParquetField field, List<KeyValue> pandas) {}

  /** A value as it is stored: a field of a row. */
  record StoredValue(Group row, int index) {}

  /** Reads a file's footer. */
  public ParquetRows(InputFile file) throws IOException {
    this.file = file;
    file.countRows();
    channel = file.closeLater(FileChannel.open(file.onDisk()));
    try {
      footer = readFooter();
      root = ParquetField.read(footer.getSchema().iterator(), 0);
      schema = root.schema();
      List<KeyValue> pandas =
          footer.isSetKey_value_metadata()
              ? footer.getKey_value_metadata().stream()
                  .filter(note -> note.getKey().equals("pandas"))
                  .toList()
              : List.of();
      for (ParquetField field : root.children()) {
        columns.add(
            new Column(field.name(), ParquetValues.type(field), new StoredColumn(field, pandas)));
      }
    } catch (RuntimeException e) {
      throw damaged(e);
    }
    groups = footer.getRow_groups().iterator();
    bytesPerRow = (double) channel.size() / Math.max(1, footer.getNum_rows());
  }

  @Override
  public List<Column> schema() {
    return columns;
  }

  @Override
  public @Nullable Row next() throws IOException {
    try {
      while (reader == null || left <= 0) {
        if (!groups.hasNext()) {
          return null;
        }
        start(groups.next());
      }
      left--;
      file.position((long) (bytesPerRow * number));
      return row(reader.read());
    } catch (RuntimeException e) {
      throw damaged(e);
    }
  }

  private Row row(Group stored) {
    List<String> cells = new ArrayList<>(columns.size());
    Map<Integer, Cell> typed = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      Object value = ParquetValues.of(root.children().get(i), stored, i);
      cells.add(ParquetValues.text(value));
      typed.put(i, new Cell(cells.get(i), value, new StoredValue(stored, i)));
    }
    return new Row(++number, cells, typed, null);
  }

  private void start(RowGroup group) {
    left = group.getNum_rows();
    if (left <= 0) {
      return;
    }
    Map<List<String>, PageReader> pages = new HashMap<>();
    for (ColumnChunk chunk : group.getColumns()) {
      pages.put(
          chunk.getMeta_data().getPath_in_schema(), new ColumnPages(channel, chunk.getMeta_data()));
    }
    PageReadStore store =
        new PageReadStore() {
          @Override
          public @Nullable PageReader getPageReader(ColumnDescriptor column) {
            return pages.get(List.of(column.getPath()));
          }

          @Override
          public long getRowCount() {
            return group.getNum_rows();
          }
        };
    reader =
        new ColumnIOFactory(footer.getCreated_by())
            .getColumnIO(schema)
            .getRecordReader(store, new GroupRecordConverter(schema));
  }

  private FileMetaData readFooter() throws IOException {
    long end = channel.size() - TAIL;
    ByteBuffer tail = ByteBuffer.allocate(TAIL).order(ByteOrder.LITTLE_ENDIAN);
    channel.read(tail, Math.max(0, end));
    int length = tail.getInt(0);
    if (!new String(tail.array(), US_ASCII).endsWith(SIGNATURE) || length < 0 || length > end) {
      throw new IOException(
          "it is not a whole Parquet file. It may be cut short, encrypted, or in another format");
    }
    try {
      // The limit keeps a damaged count from asking for more memory than the footer could fill.
      return Util.readFileMetaData(
          new BufferedInputStream(
              new BoundedSeekableByteChannelInputStream(end - length, length, channel)),
          length * 16);
    } catch (IOException e) {
      throw damaged(e);
    }
  }

  private IOException damaged(Exception failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String detail = cause instanceof IOException ? ": " + cause.getMessage() : "";
    return new IOException(
        "the Parquet file is damaged" + (number > 0 ? " after row " + number : "") + detail,
        failure);
  }
}
