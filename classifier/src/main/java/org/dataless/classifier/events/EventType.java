package org.dataless.classifier.events;

import java.util.List;

/**
 * Internal: what the tagger is told about one type of event.
 *
 * @param descriptions each a name, a list of alternatives or a definition
 * @param ancestors the descriptions of the types above it, which say in what sense its words are
 *     meant
 * @param examples sentences that report it, perhaps with the trigger in {@code [[brackets]]}
 * @param exclusions events that it is not
 */
public record EventType(
    String name,
    List<String> descriptions,
    List<String> ancestors,
    List<String> examples,
    List<String> exclusions) {}
