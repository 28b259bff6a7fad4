package org.dataless.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.TreeNode;
import org.dataless.formats.record.TreeNode.Kind;

/** Reads JSON whole. */
public final class JsonTree {
  private JsonTree() {}

  /** Returns the top-level values in a file's text. */
  public static List<TreeNode> read(InputFile file, String text) throws IOException {
    try (JsonParser parser = JsonFields.JSON.createParser(text)) {
      try {
        return children(parser);
      } catch (JsonProcessingException e) {
        throw file.refuse(parser.currentTokenLocation().getLineNr(), JsonFields.cause(e));
      }
    }
  }

  private static List<TreeNode> children(JsonParser parser) throws IOException {
    List<TreeNode> nodes = new ArrayList<>();
    for (JsonToken token; (token = parser.nextToken()) != null && !token.isStructEnd(); ) {
      long line = parser.currentTokenLocation().getLineNr();
      String key = "";
      if (token == JsonToken.FIELD_NAME) {
        key = parser.currentName();
        token = parser.nextToken();
      }
      if (token.isStructStart()) {
        Kind kind = token == JsonToken.START_ARRAY ? Kind.LIST : Kind.MAP;
        nodes.add(new TreeNode(line, key, kind, "", children(parser)));
      } else if (token == JsonToken.VALUE_NULL || parser.isNaN()) {
        nodes.add(new TreeNode(line, key, Kind.NULL, "", List.of()));
      } else {
        nodes.add(new TreeNode(line, key, Kind.SCALAR, parser.getText(), List.of()));
      }
    }
    return nodes;
  }
}
