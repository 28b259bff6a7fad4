/** Internal: what a model knows about the English words for events. */
@NullMarked
package org.dataless.index.events;

import org.jspecify.annotations.NullMarked;
