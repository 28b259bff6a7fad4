package org.dataless.encoder;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dataless.encoder.hub.Hub;
import org.dataless.encoder.hub.HubName;
import org.dataless.index.BadInputException;

/**
 * Where an encoder's files are.
 *
 * @param name the name that finds it again: an absolute path, or a name on the hub
 * @param folder the folder that has its tokenizer and settings
 * @param graph its ONNX file
 */
record EncoderFolder(String name, Path folder, Path graph) {
  static final String TOKENIZER = "tokenizer.json";

  /** The places that sentence-transformers and Optimum export to, at full precision first. */
  private static final List<String> GRAPHS =
      List.of("onnx/model.onnx", "model.onnx", "onnx/model_quantized.onnx", "model_quantized.onnx");

  /** Finds a folder, an ONNX file or a model of the hub, and fetches that if need be. */
  static EncoderFolder find(String name, Hub hub) {
    Path path;
    try {
      path = Path.of(name);
    } catch (InvalidPathException e) {
      throw new BadInputException("Not the name of an encoder: " + e.getMessage(), e);
    }
    if (!name.isBlank() && Files.exists(path)) {
      return local(path);
    }
    // A slip in the name of a local folder should not be sent to the hub.
    HubName remote = HubName.parse(name);
    if (remote == null || Files.isDirectory(path.getName(0))) {
      throw new BadInputException(
          ("'%s': no such encoder. Give the folder of an ONNX export, or a model of Hugging"
                  + " Face's hub as OWNER/NAME, such as Xenova/all-MiniLM-L6-v2.")
              .formatted(name));
    }
    List<String> graphs = remote.file().isEmpty() ? GRAPHS : List.of(remote.file());
    Path snapshot = hub.fetch(remote, TOKENIZER, graphs, EncoderSettings.FILES);
    return new EncoderFolder(name, snapshot, graph(snapshot, graphs));
  }

  /** Finds the files in a folder, or around an ONNX file. */
  static EncoderFolder local(Path given) {
    Path path = given.toAbsolutePath().normalize();
    boolean isFolder = Files.isDirectory(path);
    if (!isFolder && !path.toString().endsWith(".onnx")) {
      throw new BadInputException(given + ": not an encoder: expected a folder or an .onnx file");
    }
    Path graph = isFolder ? graph(path, GRAPHS) : path;
    Path beside = graph.resolveSibling("");
    Path above = beside.endsWith("onnx") ? beside.resolveSibling("") : beside;
    Path folder =
        Stream.of(above, beside)
            .filter(place -> Files.exists(place.resolve(TOKENIZER)))
            .findFirst()
            .orElseThrow(() -> new BadInputException(given + ": the encoder has no " + TOKENIZER));
    return new EncoderFolder(path.toString(), folder, graph);
  }

  private static Path graph(Path folder, List<String> candidates) {
    return candidates.stream()
        .map(folder::resolve)
        .filter(Files::exists)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    ("%s: not an ONNX export: it has no model.onnx or onnx/model.onnx. Name the"
                            + " .onnx file itself, or make one with 'optimum-cli export onnx'.")
                        .formatted(folder)));
  }
}
