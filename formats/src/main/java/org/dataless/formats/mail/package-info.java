/** Mail messages and mailboxes. */
@NullMarked
package org.dataless.formats.mail;

import org.jspecify.annotations.NullMarked;
