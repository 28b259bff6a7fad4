/** Language packs, which let an English model read other languages. */
@NullMarked
package org.dataless.index.language.pack;

import org.jspecify.annotations.NullMarked;
