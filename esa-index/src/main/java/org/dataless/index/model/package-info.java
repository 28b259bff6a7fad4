/** A model's components, opened and written together. */
@NullMarked
package org.dataless.index.model;

import org.jspecify.annotations.NullMarked;
