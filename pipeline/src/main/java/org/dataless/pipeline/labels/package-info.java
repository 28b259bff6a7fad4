/** Files of labels, examples, hierarchies and glossaries. */
@NullMarked
package org.dataless.pipeline.labels;

import org.jspecify.annotations.NullMarked;
