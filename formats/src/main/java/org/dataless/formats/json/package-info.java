/** JSON and JSON Lines. */
@NullMarked
package org.dataless.formats.json;

import org.jspecify.annotations.NullMarked;
