package org.dataless.builder.download;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOConsumer;
import org.dataless.builder.download.DumpListing.Part;
import org.dataless.builder.run.Progress;
import org.dataless.index.BadInputException;

/**
 * A wiki's newest complete dump, to be fetched.
 *
 * @param wiki a name such as "simplewiki"
 * @param mirror a server with Wikimedia's layout
 * @param contact an email or web address for the User-Agent, as Wikimedia asks; empty for none
 */
public record Download(String wiki, URI mirror, String contact) {
  /** Wikimedia's own server. */
  public static final URI WIKIMEDIA = URI.create("https://dumps.wikimedia.org/");

  /** Checks the name and the address. */
  public Download {
    if (!wiki.matches("[a-z][a-z0-9_]{2,40}")) {
      throw new BadInputException("--wiki takes a name such as enwiki, not '" + wiki + "'");
    }
    if (!List.of("http", "https").contains(String.valueOf(mirror.getScheme()))
        || mirror.getHost() == null
        || mirror.getUserInfo() != null) {
      throw new BadInputException("--mirror takes an http or https address, with no password");
    }
    if (!contact.matches("[ -~&&[^()\\\\]]{0,200}")) {
      throw new BadInputException(
          "--contact takes an email or web address of up to 200 ASCII characters, with no parentheses");
    }
  }

  /** Takes the contact from the variable {@code DATALESS_CONTACT}, if it is set. */
  public Download(String wiki, URI mirror) {
    this(wiki, mirror, System.getenv().getOrDefault("DATALESS_CONTACT", "").strip());
  }

  /** Fetches and verifies the dump's files, resuming an earlier attempt, and returns them. */
  public List<Path> into(Path folder, Progress progress) throws IOException {
    return into(folder, progress, Mirror::sleep);
  }

  List<Path> into(Path folder, Progress progress, IOConsumer<Duration> pause) throws IOException {
    progress.start("Finding the newest dump of " + wiki, 0);
    if (contact.isEmpty() && mirror.equals(WIKIMEDIA)) {
      progress.note(
          "Wikimedia asks for a way to reach you, and may refuse without one. Give an email or web address with --contact, or in DATALESS_CONTACT.");
    }
    Mirror server = new Mirror(mirror, contact, progress, pause);
    List<Part> parts = new DumpListing(server, wiki).newest();
    progress.note("The newest complete dump is " + server.address(parts.get(0).folder()));
    Files.createDirectories(folder);
    checkRoom(folder, parts);
    List<Path> files = new ArrayList<>();
    for (Part part : parts) {
      Path file = folder.resolve(part.name());
      files.add(file);
      String which = parts.size() == 1 ? "" : " " + files.size() + " of " + parts.size();
      if (Files.exists(file)) {
        checkExisting(file, part, which, progress);
      } else {
        fetch(server, file, part, which, progress);
      }
    }
    return files;
  }

  private static void checkRoom(Path folder, List<Part> parts) throws IOException {
    long needed = 0;
    for (Part part : parts) {
      long held =
          folder.resolve(part.name()).toFile().length()
              + folder.resolve(part.name() + ".part").toFile().length();
      needed += Math.max(0, part.bytes() - held);
    }
    long free = Files.getFileStore(folder).getUsableSpace();
    if (needed > free) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "%s: the dump needs %.1f GB, and this disk has %.1f GB free. --downloads DIR keeps it on another.",
              folder,
              needed / 1e9,
              free / 1e9));
    }
  }

  private static void checkExisting(Path file, Part part, String which, Progress progress)
      throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      if (!matches(channel, part, which, progress)) {
        throw new BadInputException(
            file + ": does not match the server's checksum. Delete it, and it is fetched again.");
      }
    }
  }

  private static void fetch(Mirror server, Path file, Part part, String which, Progress progress)
      throws IOException {
    Path partial = file.resolveSibling(part.name() + ".part");
    try (FileChannel channel = FileChannel.open(partial, CREATE, READ, WRITE)) {
      if (channel.tryLock() == null) {
        throw new BadInputException(partial + ": another build is fetching this file");
      }
      // What an earlier run left may be what is wrong, so that case gets a second try.
      for (int tries = channel.size() > 0 ? 2 : 1; tries > 0; tries--) {
        server.complete(part.folder() + part.name(), channel, "Downloading" + which);
        if (matches(channel, part, which, progress)) {
          channel.force(false);
          Files.move(partial, file, ATOMIC_MOVE);
          return;
        }
        channel.truncate(0);
      }
    }
    Files.delete(partial);
    throw new IOException(
        "%s: the download does not match its %s checksum, and was deleted"
            .formatted(server.address(part.folder() + part.name()), part.algorithm()));
  }

  private static boolean matches(FileChannel file, Part part, String which, Progress progress)
      throws IOException {
    progress.start("Verifying" + which, file.size());
    MessageDigest digest = DigestUtils.getDigest(part.algorithm());
    ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
    for (file.position(0); file.read(buffer.clear()) >= 0; ) {
      progress.advance(buffer.position());
      digest.update(buffer.flip());
    }
    return HexFormat.of().formatHex(digest.digest()).equalsIgnoreCase(part.checksum());
  }
}
