package org.dataless.formats.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.dataless.formats.record.TreeNode;

/** A field of a file's schema, as the footer states it, with the fields inside it. */
record ParquetField(SchemaElement element, List<ParquetField> children) {
  /** Reads a field from the footer's list, which is in depth-first order. */
  static ParquetField read(Iterator<SchemaElement> elements, int depth) throws IOException {
    if (depth > TreeNode.DEEPEST) {
      throw new IOException("its fields are nested deeper than the limit of " + TreeNode.DEEPEST);
    }
    SchemaElement element = elements.next();
    List<ParquetField> children = new ArrayList<>();
    for (int i = 0; i < element.getNum_children(); i++) {
      children.add(read(elements, depth + 1));
    }
    return new ParquetField(element, children);
  }

  /** Adds this field and those inside it to a footer's list. */
  void flatten(List<SchemaElement> elements) {
    elements.add(element);
    children.forEach(child -> child.flatten(elements));
  }

  String name() {
    return element.getName();
  }

  boolean isGroup() {
    return !element.isSetType();
  }

  boolean isRepeated() {
    return element.getRepetition_type() == FieldRepetitionType.REPEATED;
  }

  boolean is(ConvertedType annotation) {
    return element.getConverted_type() == annotation;
  }

  /** Returns the layout of a file whose root this is. Annotations play no part in that. */
  MessageType schema() {
    return new MessageType(name(), children.stream().map(ParquetField::type).toList());
  }

  private Type type() {
    Type.Repetition repetition = Type.Repetition.valueOf(element.getRepetition_type().name());
    if (isGroup()) {
      return new GroupType(repetition, name(), children.stream().map(ParquetField::type).toList());
    }
    PrimitiveTypeName primitive =
        element.getType() == org.apache.parquet.format.Type.BYTE_ARRAY
            ? PrimitiveTypeName.BINARY
            : PrimitiveTypeName.valueOf(element.getType().name());
    return new PrimitiveType(repetition, primitive, element.getType_length(), name());
  }
}
