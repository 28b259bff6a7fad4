/** Makes language packs from word lists, and the profiles that tell languages apart. */
@NullMarked
package org.dataless.builder.pack;

import org.jspecify.annotations.NullMarked;
