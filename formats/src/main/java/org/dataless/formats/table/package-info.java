/** Tables: finding the separator and the header, and reading and writing rows. */
@NullMarked
package org.dataless.formats.table;

import org.jspecify.annotations.NullMarked;
