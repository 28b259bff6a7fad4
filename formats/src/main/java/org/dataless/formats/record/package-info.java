/** What every format gives: records with named fields, and their types. */
@NullMarked
package org.dataless.formats.record;

import org.jspecify.annotations.NullMarked;
