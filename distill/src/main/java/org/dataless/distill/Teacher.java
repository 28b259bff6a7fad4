package org.dataless.distill;

/** The sentence encoders on the class path, in LangChain4j's int8 ONNX form. */
enum Teacher {
  /** all-MiniLM-L6-v2, by the Sentence Transformers project, under Apache-2.0. */
  MINILM("all-minilm-l6-v2-q"),

  /** e5-small-v2, by Wang et al. at Microsoft, under the MIT licence. */
  E5("e5-small-v2-q");

  final String resource;

  Teacher(String resource) {
    this.resource = resource;
  }
}
