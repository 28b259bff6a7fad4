package org.dataless.formats.table;

/**
 * How a delimited file is written.
 *
 * @param mark whether it starts with a byte-order mark, by which Excel knows UTF-8
 * @param declared whether its first line names the separator, as in {@code sep=;}
 * @param decimalComma whether its numbers have a decimal comma
 */
public record Dialect(char separator, boolean mark, boolean declared, boolean decimalComma) {
  /** CSV as RFC 4180 has it. */
  public static final Dialect PLAIN = new Dialect(',', false, false, false);
}
