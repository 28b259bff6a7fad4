/** Compiles a model's event lexicon from WordNet. */
@NullMarked
package org.dataless.builder.events;

import org.jspecify.annotations.NullMarked;
