package org.dataless.builder;

import java.time.Duration;
import java.util.Map;
import org.dataless.builder.clean.PageOutcome;

/**
 * What a build did.
 *
 * @param pages what became of every page
 * @param manifest the new model's manifest
 * @param times how long each stage that ran took: "articles", "terms", "words" and "model"
 */
public record BuildReport(
    Map<PageOutcome, Long> pages, Map<String, String> manifest, Map<String, Duration> times) {}
