/** Runs sentence encoders on ONNX Runtime, alone or as a stage of a classifier. */
@NullMarked
package org.dataless.encoder;

import org.jspecify.annotations.NullMarked;
