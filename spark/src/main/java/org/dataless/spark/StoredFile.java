package org.dataless.spark;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.dataless.index.BadInputException;

/** A file on any file system that a Spark session can reach. */
record StoredFile(SparkSession spark, Path path) {
  private static final int LARGEST_IN_MEMORY = 1 << 30;

  StoredFile(SparkSession spark, String path) {
    this(spark, new Path(path));
  }

  StoredFile child(String name) {
    return new StoredFile(spark, new Path(path, name));
  }

  boolean exists() throws IOException {
    return system().exists(path);
  }

  /** Returns the paths of all files within this folder, relative to it and sorted. */
  List<String> list() {
    try {
      URI folder = system().makeQualified(path).toUri();
      List<String> names = new ArrayList<>();
      for (var files = system().listFiles(path, true); files.hasNext(); ) {
        names.add(folder.relativize(files.next().getPath().toUri()).getPath());
      }
      return names.stream().sorted().toList();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  InputStream open() throws IOException {
    return system().open(path);
  }

  byte[] read() {
    try {
      FileStatus status = system().getFileStatus(path);
      if (status.isDirectory() || status.getLen() >= LARGEST_IN_MEMORY) {
        throw new BadInputException(path + ": expected a file of under 1 GiB");
      }
      try (InputStream in = open()) {
        return in.readAllBytes();
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  void write(byte[] bytes) throws IOException {
    try (OutputStream out = system().create(path)) {
      out.write(bytes);
    }
  }

  BadInputException unreadable(IOException e) {
    String cause =
        e instanceof FileNotFoundException ? "no such file" : "cannot be read: " + e.getMessage();
    return new BadInputException(path + ": " + cause, e);
  }

  private FileSystem system() throws IOException {
    return path.getFileSystem(spark.sessionState().newHadoopConf());
  }
}
