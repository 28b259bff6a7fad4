package org.dataless.spark;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;

/**
 * A model that any JVM of an application can open. The starter travels in the jar. Any other is
 * broadcast, so executors need no shared folder, and one that joins late gets it too.
 *
 * @param key the same for models with the same manifest and file names
 * @param source the folder as the user named it, for messages
 * @param pieces each file's bytes; empty for the starter
 */
record ShippedModel(String key, String source, Map<String, List<Broadcast<byte[]>>> pieces)
    implements Serializable {
  static final ShippedModel STARTER = new ShippedModel("starter", "starter", Map.of());

  /** Spark can move pieces to disk one by one, so a model may be larger than the heap. */
  private static final int PIECE = 16 << 20;

  private static final String MANIFEST = "manifest.txt";
  private static final int MOST_MODELS = 4;
  private static final Caffeine<Object, Object> FEW =
      Caffeine.newBuilder().maximumSize(MOST_MODELS).executor(Runnable::run);
  private static final Cache<List<Object>, ShippedModel> SHIPPED = FEW.build();
  private static final Cache<String, EsaModel> OPENED = FEW.build();

  /** On the driver: broadcasts a model's folder, unless this application has done so lately. */
  static ShippedModel of(SparkSession spark, String path) {
    StoredFile folder = new StoredFile(spark, path);
    String id = UUID.nameUUIDFromBytes(folder.child(MANIFEST).read()).toString();
    List<String> names =
        folder.list().stream().filter(n -> n.equals(MANIFEST) || n.endsWith(".bin")).toList();
    // A language pack can be added to a folder with no change to the manifest.
    String key = id + names;
    return SHIPPED.get(
        List.of(spark.sparkContext(), key),
        absent -> {
          Map<String, List<Broadcast<byte[]>>> pieces = new HashMap<>();
          names.forEach(name -> pieces.put(name, broadcast(folder.child(name))));
          ShippedModel shipped = new ShippedModel(key, path, pieces);
          // Opening checks the files, so a damaged copy is not kept.
          shipped.open();
          return shipped;
        });
  }

  /** Returns this JVM's copy. It is never closed, as a task may be using one that was evicted. */
  EsaModel open() {
    return OPENED.get(key, absent -> pieces.isEmpty() ? EsaModel.starter() : unpack());
  }

  private static List<Broadcast<byte[]>> broadcast(StoredFile file) {
    JavaSparkContext context = JavaSparkContext.fromSparkContext(file.spark().sparkContext());
    List<Broadcast<byte[]>> pieces = new ArrayList<>();
    try (InputStream in = file.open()) {
      for (byte[] piece = in.readNBytes(PIECE); piece.length > 0; piece = in.readNBytes(PIECE)) {
        pieces.add(context.broadcast(piece));
      }
    } catch (IOException e) {
      throw file.unreadable(e);
    }
    return pieces;
  }

  /** Writes the files into the application's own folder, which Spark removes at its end. */
  private EsaModel unpack() {
    Path folder = Path.of(SparkFiles.getRootDirectory(), "dataless-" + UUID.randomUUID());
    try {
      for (Map.Entry<String, List<Broadcast<byte[]>>> file : pieces.entrySet()) {
        try (OutputStream out =
            FileUtils.openOutputStream(folder.resolve(file.getKey()).toFile())) {
          for (Broadcast<byte[]> piece : file.getValue()) {
            out.write(piece.value());
          }
        }
      }
      return EsaModel.open(folder);
    } catch (BadInputException e) {
      throw new BadInputException(
          String.valueOf(e.getMessage()).replace(folder.toString(), source), e);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot unpack the model into " + folder, e);
    }
  }
}
