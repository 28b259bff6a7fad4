/** Runs over a whole corpus: classifying, self-training and evaluating. */
@NullMarked
package org.dataless.pipeline.run;

import org.jspecify.annotations.NullMarked;
