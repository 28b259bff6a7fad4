/** Writes results, messages and progress. */
@NullMarked
package org.dataless.pipeline.output;

import org.jspecify.annotations.NullMarked;
