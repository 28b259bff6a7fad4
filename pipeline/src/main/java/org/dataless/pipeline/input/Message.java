package org.dataless.pipeline.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.codec.DecoderUtil;
import org.apache.james.mime4j.dom.Entity;
import org.apache.james.mime4j.dom.Multipart;
import org.apache.james.mime4j.dom.TextBody;
import org.apache.james.mime4j.message.DefaultMessageBuilder;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.util.CharsetUtil;
import org.apache.james.mime4j.util.MimeUtil;
import org.dataless.formats.Columns;
import org.dataless.formats.Inputs;
import org.jsoup.Jsoup;

/** The subject and body of a mail or news message. Other headers would give the answer away. */
final class Message {
  /** The most bytes in a message, attachments included. */
  static final int LARGEST = 64 << 20;

  static final String TOO_LARGE = "larger than the limit of " + LARGEST + " bytes";

  private static final Pattern HEADER = Pattern.compile("[!-9;-~]+:.*|[ \t].*");
  private static final Pattern KNOWN =
      Pattern.compile(
          "(?i)(from|to|subject|date|path|xref|newsgroups|received|return-path|message-id"
              + "|delivered-to|mime-version|content-type|organization|x-[a-z-]+):.*");

  private Message() {}

  /** Returns whether text starts with headers. A file in a folder needs fewer to convince. */
  static boolean opens(String text, boolean inFolder) {
    List<String> block = text.lines().takeWhile(line -> !line.isEmpty()).limit(500).toList();
    List<String> headers = block.stream().filter(HEADER.asMatchPredicate()).toList();
    if (block.isEmpty()
        || !HEADER.matcher(block.get(0)).matches()
        || headers.size() * 2 <= block.size()) {
      return block.size() > 1 && block.stream().limit(2).allMatch(KNOWN.asMatchPredicate());
    }
    long known =
        headers.stream()
            .filter(KNOWN.asMatchPredicate())
            .map(line -> Columns.key(line.substring(0, line.indexOf(':'))))
            .distinct()
            .count();
    return known >= (inFolder && headers.size() == block.size() ? 1 : 2);
  }

  /** Returns whether text could be a message whose headers have not all arrived. */
  static boolean isInHeaders(String text) {
    List<String> lines = text.lines().toList();
    boolean envelope = Mailbox.isSeparator(lines.get(0));
    return (envelope || KNOWN.matcher(lines.get(0)).matches())
        && lines.stream().skip(1).allMatch(HEADER.asMatchPredicate());
  }

  static Document read(byte[] bytes, String id, String place) {
    try {
      return Document.of(id, Parser.text(bytes), place);
    } catch (IOException e) {
      return Document.failed(id, place, "bad message: " + e.getMessage());
    }
  }

  /** A class of its own, so that telling formats apart does not load the MIME library. */
  private static final class Parser {
    private static final int HEADER_BYTES = 1 << 16;

    static String text(byte[] bytes) throws IOException {
      DefaultMessageBuilder builder = new DefaultMessageBuilder();
      builder.setMimeEntityConfig(
          MimeConfig.custom()
              .setMaxLineLen(-1)
              .setMaxHeaderLen(1 << 20)
              .setMaxHeaderCount(10_000)
              .setMaxPartCount(10_000)
              .setMaxNestingDepth(100)
              .build());
      builder.setDecodeMonitor(DecodeMonitor.SILENT);
      return text(builder.parseMessage(new ByteArrayInputStream(withBlankLine(bytes))));
    }

    /**
     * Parts a body from headers that it follows directly. A damaged header has others after it, and
     * is left for the parser to drop.
     */
    private static byte[] withBlankLine(byte[] bytes) {
      String start =
          new String(bytes, 0, Math.min(bytes.length, HEADER_BYTES), StandardCharsets.ISO_8859_1);
      List<String> block = start.lines().takeWhile(line -> !line.isEmpty()).toList();
      List<String> rest = block.stream().dropWhile(HEADER.asMatchPredicate()).toList();
      if (rest.isEmpty() || rest.stream().anyMatch(KNOWN.asMatchPredicate())) {
        return bytes;
      }
      int at = 0;
      for (int line = rest.size(); line < block.size(); line++) {
        at = start.indexOf('\n', at) + 1;
      }
      byte[] parted = new byte[bytes.length + 1];
      System.arraycopy(bytes, 0, parted, 0, at);
      parted[at] = '\n';
      System.arraycopy(bytes, at, parted, at + 1, bytes.length - at);
      return parted;
    }

    private static String text(Entity entity) throws IOException {
      Field subject = entity.getHeader().getField("Subject");
      if (subject == null) {
        return body(entity);
      }
      String line = MimeUtil.unfold(decode(subject.getRaw().toByteArray()));
      String value = line.substring(line.indexOf(':') + 1).strip();
      return DecoderUtil.decodeEncodedWords(value, DecodeMonitor.SILENT) + "\n\n" + body(entity);
    }

    private static String body(Entity entity) throws IOException {
      if (entity.getBody() instanceof Entity forwarded) {
        return text(forwarded);
      } else if (entity.getBody() instanceof Multipart multipart) {
        return parts(multipart);
      } else if (!(entity.getBody() instanceof TextBody body)) {
        return "";
      } else if (entity.getMimeType().equalsIgnoreCase("text/html")) {
        return Jsoup.parse(content(entity, body)).text();
      } else {
        return entity.getMimeType().equalsIgnoreCase("text/plain") ? content(entity, body) : "";
      }
    }

    private static String parts(Multipart multipart) throws IOException {
      StringJoiner texts = new StringJoiner("\n\n");
      for (Entity part : multipart.getBodyParts()) {
        String text = "attachment".equalsIgnoreCase(part.getDispositionType()) ? "" : body(part);
        if (!text.isBlank()) {
          texts.add(text);
          // Alternatives say the same thing, the plainest first.
          if (multipart.getSubType().equalsIgnoreCase("alternative")) {
            break;
          }
        }
      }
      return multipart.getCount() == 0 && multipart.getPreamble() != null
          ? multipart.getPreamble()
          : texts.toString();
    }

    private static String content(Entity entity, TextBody body) throws IOException {
      Charset declared = CharsetUtil.lookup(entity.getCharset());
      try (InputStream in = body.getInputStream()) {
        // ASCII is also what a message has that declares nothing.
        return declared == null || declared.equals(StandardCharsets.US_ASCII)
            ? decode(in.readAllBytes())
            : new String(in.readAllBytes(), declared);
      }
    }

    private static String decode(byte[] bytes) throws IOException {
      return new String(bytes, Inputs.charset(new ByteArrayInputStream(bytes)));
    }
  }
}
