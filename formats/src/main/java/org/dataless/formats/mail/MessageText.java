package org.dataless.formats.mail;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.codec.DecoderUtil;
import org.apache.james.mime4j.dom.Entity;
import org.apache.james.mime4j.dom.Multipart;
import org.apache.james.mime4j.dom.TextBody;
import org.apache.james.mime4j.dom.field.ContentTypeField;
import org.apache.james.mime4j.message.DefaultMessageBuilder;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.util.CharsetUtil;
import org.apache.james.mime4j.util.MimeUtil;
import org.dataless.formats.TextDecoder;
import org.dataless.formats.WindowsCharsets;
import org.jsoup.Jsoup;

/** The subject and body of a message. Other headers would give the answer away. */
final class MessageText {
  private static final int HEADER_BYTES = 1 << 16;

  private MessageText() {}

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
    return text(
        builder.parseMessage(new ByteArrayInputStream(withBlankLine(withLineFeeds(bytes)))));
  }

  /** The parser does not know the old Mac's line ends. */
  private static byte[] withLineFeeds(byte[] bytes) {
    for (byte b : bytes) {
      if (b == '\n') {
        return bytes;
      }
    }
    return new String(bytes, StandardCharsets.ISO_8859_1)
        .replace('\r', '\n')
        .getBytes(StandardCharsets.ISO_8859_1);
  }

  /**
   * Parts a body from headers that it follows directly. A damaged header has others after it, and
   * is left for the parser to drop.
   */
  private static byte[] withBlankLine(byte[] bytes) {
    String start =
        new String(bytes, 0, Math.min(bytes.length, HEADER_BYTES), StandardCharsets.ISO_8859_1);
    List<String> block = start.lines().takeWhile(line -> !line.isEmpty()).toList();
    List<String> rest = block.stream().dropWhile(Message::isHeader).toList();
    if (rest.isEmpty() || rest.stream().anyMatch(Message::isKnownHeader)) {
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
    return DecoderUtil.decodeEncodedWords(
            value, DecodeMonitor.SILENT, null, WindowsCharsets.SUPERSETS)
        + "\n\n"
        + body(entity);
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
      return entity.getMimeType().equalsIgnoreCase("text/plain") ? plain(entity, body) : "";
    }
  }

  private static String parts(Multipart multipart) throws IOException {
    StringJoiner texts = new StringJoiner("\n\n");
    for (Entity part : multipart.getBodyParts()) {
      // Some programs give the body a file name too, so that does not rule out the first part.
      boolean attached =
          "attachment".equalsIgnoreCase(part.getDispositionType())
              || (!part.equals(multipart.getBodyParts().get(0)) && hasFileName(part));
      String text = attached ? "" : body(part);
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

  private static boolean hasFileName(Entity part) {
    return part.getBody() instanceof TextBody
        && (part.getFilename() != null || !parameter(part, "name").isEmpty());
  }

  private static String parameter(Entity entity, String name) {
    return entity.getHeader().getField("Content-Type") instanceof ContentTypeField type
        ? type.getParameters().getOrDefault(name, "")
        : "";
  }

  private static String plain(Entity entity, TextBody body) throws IOException {
    String text = content(entity, body);
    return parameter(entity, "format").equalsIgnoreCase("flowed")
        ? unwrapped(text, parameter(entity, "delsp").equalsIgnoreCase("yes"))
        : text;
  }

  /** Joins the lines of flowed text (RFC 3676): one that ends in a space goes on in the next. */
  private static String unwrapped(String text, boolean deleteSpace) {
    StringBuilder joined = new StringBuilder();
    int flowingDepth = -1;
    for (String line : text.lines().toList()) {
      int depth = (int) line.chars().takeWhile(c -> c == '>').count();
      String content = line.substring(line.startsWith(" ", depth) ? depth + 1 : depth);
      boolean signature = content.equals("-- ");
      if (depth != flowingDepth || signature) {
        joined.append(flowingDepth < 0 ? "" : "\n").append(">".repeat(depth));
        joined.append(depth > 0 ? " " : "");
      }
      boolean flows = content.endsWith(" ") && !signature;
      joined.append(content, 0, content.length() - (flows && deleteSpace ? 1 : 0));
      joined.append(flows ? "" : "\n");
      flowingDepth = flows ? depth : -1;
    }
    return joined.toString();
  }

  private static String content(Entity entity, TextBody body) throws IOException {
    Charset declared = CharsetUtil.lookup(entity.getCharset());
    try (InputStream in = body.getInputStream()) {
      // ASCII is also what a message has that declares nothing.
      return declared == null || declared.equals(StandardCharsets.US_ASCII)
          ? decode(in.readAllBytes())
          : new String(in.readAllBytes(), WindowsCharsets.widened(declared));
    }
  }

  /** A stray byte is common in old mail, and the user cannot save that again. */
  private static String decode(byte[] bytes) throws IOException {
    return TextDecoder.decode(bytes).replace(TextDecoder.UNDECODED, '\uFFFD');
  }
}
