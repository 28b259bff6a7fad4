/** Files to bytes and text: opening, decompression and character sets. */
@NullMarked
package org.dataless.formats;

import org.jspecify.annotations.NullMarked;
