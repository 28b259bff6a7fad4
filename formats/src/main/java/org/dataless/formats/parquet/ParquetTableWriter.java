package org.dataless.formats.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.MessageType;
import org.dataless.formats.parquet.ParquetRows.StoredColumn;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.TableWriter;
import org.jspecify.annotations.Nullable;

/** Writes a Parquet file, as {@link ParquetRows} lays it out, in row groups of about 16 MB. */
public final class ParquetTableWriter implements TableWriter {
  private static final int ROW_GROUP_BYTES = 1 << 24;
  private static final byte[] SIGNATURE = ParquetRows.SIGNATURE.getBytes(US_ASCII);
  private static final ParquetProperties PROPERTIES =
      ParquetProperties.builder()
          .withStatisticsEnabled(false)
          .withSizeStatisticsEnabled(false)
          .withMinRowCountForPageSizeCheck(1)
          .withMaxRowCountForPageSizeCheck(100)
          .build();

  private final OutputStream out;
  private final List<ParquetColumnWriter> columns = new ArrayList<>();
  private final MessageType schema;
  private final FileMetaData footer;
  private @Nullable OpenGroup group;
  private long position;

  /** Creates a writer of some columns. */
  public ParquetTableWriter(OutputStream out, List<Column> columns) {
    this.out = out;
    footer = new FileMetaData(1, new ArrayList<>(), 0, new ArrayList<>()).setCreated_by("dataless");
    for (Column column : columns) {
      this.columns.add(new ParquetColumnWriter(column, this.columns.size()));
      if (column.origin() instanceof StoredColumn stored) {
        footer.setKey_value_metadata(stored.pandas());
      }
    }
    ParquetField root =
        new ParquetField(
            new SchemaElement("schema").setNum_children(columns.size()),
            this.columns.stream().map(ParquetColumnWriter::field).toList());
    root.flatten(footer.getSchema());
    schema = root.schema();
  }

  @Override
  public void write(List<List<@Nullable Object>> rows) throws IOException {
    for (List<@Nullable Object> row : rows) {
      OpenGroup open = group == null ? new OpenGroup() : group;
      group = open;
      open.add(row);
      // Ending at a row, and not at a batch, gives the same file whatever the batches.
      if (open.store.getBufferedSize() > ROW_GROUP_BYTES) {
        endGroup();
      }
    }
  }

  @Override
  public void finish() throws IOException {
    endGroup();
    ByteArrayOutputStream tail = new ByteArrayOutputStream();
    Util.writeFileMetaData(footer, tail);
    BytesUtils.writeIntLittleEndian(tail, tail.size());
    tail.write(SIGNATURE);
    tail.writeTo(out);
  }

  private void endGroup() throws IOException {
    if (position == 0) {
      out.write(SIGNATURE);
      position = SIGNATURE.length;
    }
    if (group == null) {
      return;
    }
    group.records.flush();
    group.store.flush();
    RowGroup entry = new RowGroup(new ArrayList<>(), 0, group.rows);
    for (ColumnDescriptor column : schema.getColumns()) {
      ColumnChunk chunk = group.chunk(column).writeTo(out, position);
      position += chunk.getMeta_data().getTotal_compressed_size();
      entry.addToColumns(chunk);
      entry.setTotal_byte_size(
          entry.getTotal_byte_size() + chunk.getMeta_data().getTotal_uncompressed_size());
    }
    footer.addToRow_groups(entry);
    footer.setNum_rows(footer.getNum_rows() + group.rows);
    group = null;
  }

  /** The row group that is being filled. */
  private final class OpenGroup {
    private final Map<ColumnDescriptor, ChunkWriter> chunks = new LinkedHashMap<>();
    private final ColumnWriteStore store = PROPERTIES.newColumnWriteStore(schema, this::chunk);
    private final RecordConsumer records =
        new ColumnIOFactory().getColumnIO(schema).getRecordWriter(store);
    private long rows;

    ChunkWriter chunk(ColumnDescriptor column) {
      return chunks.computeIfAbsent(column, ChunkWriter::new);
    }

    void add(List<@Nullable Object> row) {
      records.startMessage();
      for (int i = 0; i < row.size(); i++) {
        columns.get(i).write(row.get(i), records);
      }
      records.endMessage();
      rows++;
    }
  }
}
