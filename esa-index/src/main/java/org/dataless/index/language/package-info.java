/** Each language's stems and stop words. */
@NullMarked
package org.dataless.index.language;

import org.jspecify.annotations.NullMarked;
