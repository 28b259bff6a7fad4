/** The options of a classifier, declared once for the command, HTTP, Spark and Python. */
@NullMarked
package org.dataless.pipeline.options;

import org.jspecify.annotations.NullMarked;
