/** What a decision rests on besides the scores: confidence, exclusions and the rule for tags. */
@NullMarked
package org.dataless.classifier.decision;

import org.jspecify.annotations.NullMarked;
