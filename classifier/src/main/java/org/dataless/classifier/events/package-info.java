/** Event tagging: finds the words that report events, and gives each a type. */
@NullMarked
package org.dataless.classifier.events;

import org.jspecify.annotations.NullMarked;
