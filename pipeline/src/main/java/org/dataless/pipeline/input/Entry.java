package org.dataless.pipeline.input;

import java.util.function.Supplier;

/**
 * A record that has been cut from its file. Parsing it is left to whichever thread asks.
 *
 * @param size roughly how many characters it holds
 */
record Entry(int size, Supplier<Document> document) {
  static Entry of(Document document) {
    return new Entry(document.text().length(), () -> document);
  }
}
