package org.dataless.server;

import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dataless.classifier.Method;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.output.Json;
import org.jspecify.annotations.Nullable;

/** Says that the service is up, and what it serves. */
final class HealthEndpoint {
  private static final Pattern WIKI_HOST = Pattern.compile("[a-z-]+\\.wikipedia\\.org");

  /** Wikimedia's name for a dump, such as "simplewiki-20260101-pages-articles.xml.bz2". */
  private static final Pattern DUMP_NAME = Pattern.compile("([a-z_]+)wiki[-_]");

  private final EsaModel model;
  private final ClassifierCache classifiers;

  HealthEndpoint(EsaModel model, ClassifierCache classifiers) {
    this.model = model;
    this.classifiers = classifiers;
  }

  Reply answer() {
    String wiki = wiki(model.manifest(), model.language());
    return Reply.object(
        json -> {
          json.writeStringField("status", "ok");
          json.writeObjectFieldStart("model");
          json.writeStringField("id", model.id());
          json.writeStringField("language", model.language());
          json.writeNumberField("concepts", model.conceptCount());
          json.writeNumberField("gamma", model.gamma());
          json.writeBooleanField("wikipedia", wiki != null);
          json.writeStringField("wiki", wiki);
          json.writeEndObject();
          Json.strings(json, "methods", Arrays.stream(Method.values()).map(Method::id).toList());
          json.writeNumberField("labels", classifiers.startLabels().size());
          json.writeNumberField("cached_label_sets", classifiers.size());
        });
  }

  /**
   * Returns the host of the Wikipedia that has an article for every concept, if one does. A
   * manifest that does not name it may name its dump; a language alone can have several.
   */
  static @Nullable String wiki(Map<String, String> manifest, String language) {
    String licence = manifest.getOrDefault("licence", "");
    if (!licence.startsWith("CC BY-SA") || licence.contains("other sources")) {
      return null;
    }
    Matcher dump = DUMP_NAME.matcher(manifest.getOrDefault("source.1", ""));
    String code = dump.lookingAt() ? dump.group(1).replace('_', '-') : language.split("[-_]", 2)[0];
    String host = manifest.getOrDefault("wiki", code + ".wikipedia.org");
    return WIKI_HOST.matcher(host).matches() ? host : null;
  }
}
