package org.dataless.classifier;

import java.util.List;
import java.util.Map;

/**
 * How the model reads one label.
 *
 * @param label the label's name
 * @param concepts the titles of its strongest concepts
 * @param unknownWords its words that the model does not know, which can match only themselves
 * @param corrections its words that the model reads as others, such as other forms of them
 * @param alike the labels too like this one to separate well, each with its similarity
 * @param hasEvidence whether it has a word at all; a classifier refuses it otherwise
 */
public record LabelReport(
    String label,
    List<String> concepts,
    List<String> unknownWords,
    Map<String, String> corrections,
    Map<String, Double> alike,
    boolean hasEvidence) {}
