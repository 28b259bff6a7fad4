/** Parquet files, read and written a page at a time. */
@NullMarked
package org.dataless.formats.parquet;

import org.jspecify.annotations.NullMarked;
