/** Reads corpora, label files and pair files as people save them. */
@NullMarked
package org.dataless.pipeline.input;

import org.jspecify.annotations.NullMarked;
