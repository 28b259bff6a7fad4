/** The HTTP service, and the workbench that it serves. */
@NullMarked
package org.dataless.server;

import org.jspecify.annotations.NullMarked;
