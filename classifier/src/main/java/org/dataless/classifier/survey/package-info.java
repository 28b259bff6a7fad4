/** Surveying a corpus: discovering its topics, choosing rows to review, and estimating shares. */
@NullMarked
package org.dataless.classifier.survey;

import org.jspecify.annotations.NullMarked;
