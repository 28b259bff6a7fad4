package org.dataless.classifier.events;

/**
 * A lexeme of a {@link Passage}, with the type that won it.
 *
 * @param index the lexeme's place in the passage
 * @param argument the place of the word that is most like an argument of its rule, or -1
 * @param support how much it is like that
 * @param context how much the words around it speak of the type
 */
record Trigger(
    int index, RuleIndex.Group group, int argument, float support, float score, float context) {
  int type() {
    return group.type();
  }
}
