/** The lists of all formats that can be read or written. */
@NullMarked
package org.dataless.formats.catalog;

import org.jspecify.annotations.NullMarked;
