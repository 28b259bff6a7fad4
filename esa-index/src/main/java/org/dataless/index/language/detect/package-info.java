/** Tells languages apart, for the classifier and the builder. */
@NullMarked
package org.dataless.index.language.detect;

import org.jspecify.annotations.NullMarked;
