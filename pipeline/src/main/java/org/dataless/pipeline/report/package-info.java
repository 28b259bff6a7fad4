/** Presents evaluations: as text, as JSON, and as a web page. */
@NullMarked
package org.dataless.pipeline.report;

import org.jspecify.annotations.NullMarked;
