/** Plain text, web pages and the lines of fastText. */
@NullMarked
package org.dataless.formats.text;

import org.jspecify.annotations.NullMarked;
