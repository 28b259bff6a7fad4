package org.dataless.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** An export whose network only looks tokens up in a table, so its vectors are known on paper. */
final class TinyExport {
  /** The rows of [UNK], [CLS], a, b and query. */
  private static final float[] ROWS = {0, 0, 0, 1, 0, 0, 0, 2, 0, 0, -1, 2, 0, 0, 7};

  private static final String TOKENIZER =
      """
      {"version": "1.0", "added_tokens": [], "pre_tokenizer": {"type": "Whitespace"},
       "post_processor": {"type": "TemplateProcessing",
         "single": [{"SpecialToken": {"id": "[CLS]", "type_id": 0}}, {"Sequence": {"id": "A", "type_id": 0}}],
         "pair": [{"Sequence": {"id": "A", "type_id": 0}}, {"Sequence": {"id": "B", "type_id": 1}}],
         "special_tokens": {"[CLS]": {"id": "[CLS]", "ids": [1], "tokens": ["[CLS]"]}}},
       "model": {"type": "WordLevel", "unk_token": "[UNK]",
         "vocab": {"[UNK]": 0, "[CLS]": 1, "a": 2, "b": 3, "query": 4}}}
      """;

  private TinyExport() {}

  /** Writes the export, and then pairs of a file's name and its text. */
  static Path write(Path folder, String... files) throws IOException {
    Files.createDirectories(folder.resolve("onnx"));
    Files.createDirectories(folder.resolve("1_Pooling"));
    Files.write(folder.resolve("onnx/model.onnx"), graph("input_ids", "last_hidden_state"));
    Files.writeString(folder.resolve("tokenizer.json"), TOKENIZER);
    for (int i = 0; i < files.length; i += 2) {
      Files.writeString(folder.resolve(files[i]), files[i + 1].replace('\'', '"'));
    }
    return folder;
  }

  /** Returns a ModelProto of onnx.proto with one Gather node. */
  static byte[] graph(String input, String output) {
    ByteBuffer rows = ByteBuffer.allocate(4 * ROWS.length).order(ByteOrder.LITTLE_ENDIAN);
    rows.asFloatBuffer().put(ROWS);
    byte[] node = message(1, "table", 1, input, 2, output, 4, "Gather");
    byte[] table = message(1, 5, 1, 3, 2, 1, 8, "table", 9, rows.array());
    byte[] graph =
        message(1, node, 2, "tiny", 5, table, 11, tensor(input, 7, 2), 12, tensor(output, 1, 3));
    return message(1, 8, 8, message(2, 13), 7, graph);
  }

  private static byte[] tensor(String name, int type, int rank) {
    byte[] open = message();
    byte[] shape = rank == 2 ? message(1, open, 1, open) : message(1, open, 1, open, 1, open);
    return message(1, name, 2, message(1, message(1, type, 2, shape)));
  }

  /** Encodes pairs of a field's number and its value as a protocol buffer. */
  private static byte[] message(Object... fields) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int i = 0; i < fields.length; i += 2) {
      Object value = fields[i + 1] instanceof String text ? text.getBytes(UTF_8) : fields[i + 1];
      out.write((int) fields[i] << 3 | (value instanceof byte[] ? 2 : 0));
      int number = value instanceof byte[] bytes ? bytes.length : (int) value;
      for (; number > 127; number >>= 7) {
        out.write((number & 127) | 128);
      }
      out.write(number);
      out.writeBytes(value instanceof byte[] bytes ? bytes : new byte[0]);
    }
    return out.toByteArray();
  }
}
