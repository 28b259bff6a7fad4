/** YAML, and the training data of Rasa. */
@NullMarked
package org.dataless.formats.yaml;

import org.jspecify.annotations.NullMarked;
