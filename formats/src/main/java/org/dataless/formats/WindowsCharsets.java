package org.dataless.formats;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.nio.charset.Charset;
import java.util.Map;

/**
 * The character sets of Windows that extend standard ones. Programs name the standard set and write
 * the larger one, as the WHATWG's Encoding Standard records.
 */
public final class WindowsCharsets {
  /** The larger sets, by the standard ones. */
  public static final Map<Charset, Charset> SUPERSETS =
      Map.of(
              "ISO-8859-1", "windows-1252",
              "ISO-8859-9", "windows-1254",
              "TIS-620", "x-windows-874",
              "x-iso-8859-11", "x-windows-874",
              "GB2312", "GB18030",
              "GBK", "GB18030",
              "EUC-KR", "x-windows-949",
              "Shift_JIS", "windows-31j",
              "Big5", "x-windows-950")
          .entrySet()
          .stream()
          .filter(
              pair -> Charset.isSupported(pair.getKey()) && Charset.isSupported(pair.getValue()))
          .collect(
              toUnmodifiableMap(
                  p -> Charset.forName(p.getKey()), p -> Charset.forName(p.getValue())));

  private WindowsCharsets() {}

  /** Returns the set in which to read text that is said to be in some set. */
  public static Charset widened(Charset charset) {
    return SUPERSETS.getOrDefault(charset, charset);
  }
}
