package org.dataless.server;

/** A request that will not be answered, with its HTTP status and a message for whoever sent it. */
final class RefusalException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;

  RefusalException(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  int status() {
    return status;
  }
}
