/** Excel workbooks, read and written a row at a time. */
@NullMarked
package org.dataless.formats.xlsx;

import org.jspecify.annotations.NullMarked;
