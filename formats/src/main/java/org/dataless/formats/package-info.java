/** Files to records and back. It knows nothing of labels. */
@NullMarked
package org.dataless.formats;

import org.jspecify.annotations.NullMarked;
