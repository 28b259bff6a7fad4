/** The process that the Python package drives. It is not an API for Java programs. */
@NullMarked
package org.dataless.python;

import org.jspecify.annotations.NullMarked;
