/** Internal: fetches a model's files from Hugging Face's hub into the hub's own cache. */
@NullMarked
package org.dataless.encoder.hub;

import org.jspecify.annotations.NullMarked;
