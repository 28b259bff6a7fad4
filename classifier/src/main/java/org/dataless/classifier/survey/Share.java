package org.dataless.classifier.survey;

import org.jspecify.annotations.Nullable;

/**
 * One label's part of a corpus, from 0 to 1.
 *
 * @param label the label, or null for the texts that have none
 * @param count the texts to which the classifier gave it
 * @param rawShare that count as a share of all texts, with whatever bias the classifier has
 * @param share the share corrected by right answers, or without any the raw share
 * @param low the lower end of the 95% interval, or null without answers
 * @param high its upper end, or null
 */
public record Share(
    @Nullable String label,
    long count,
    double rawShare,
    double share,
    @Nullable Double low,
    @Nullable Double high) {}
