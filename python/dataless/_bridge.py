"""The pipe to the one Java process that a Python process has. Bridge.java describes the protocol."""

import atexit
import contextlib
import inspect
import io
import itertools
import json
import os
import subprocess
import tempfile
import threading
import traceback
import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import IO, Any, cast

from dataless import _java

_BATCH_TEXTS = 256
_BATCH_CHARACTERS = 1 << 17
_END = b"\xff" * 4
_ERRORS = {"input": ValueError, "file": OSError, "memory": MemoryError, "internal": RuntimeError}

Reply = tuple[dict[str, Any], list[bytes]]


class NotPreparedError(Exception):
    """Java does not hold a classifier: it was unpickled, or the process has been replaced."""


class _Process:
    def __init__(self) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the process.
        # In a session of its own, it does not get the Ctrl-C that is meant for Python.
        self._java = subprocess.Popen(
            _java.command(),
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests = cast(IO[bytes], self._java.stdin)
        self._replies = io.BufferedReader(cast(io.RawIOBase, self._java.stdout))

    def is_alive(self) -> bool:
        return self._java.poll() is None

    def exchange(self, header: bytes, texts: Sequence[str | None]) -> list[bytes]:
        try:
            self._send(header)
            for batch in _batches(texts):
                self._send(json.dumps(batch).encode())
            self._requests.write(_END)
            return list(iter(self._receive, None))
        except (OSError, EOFError):
            self._log.seek(0)
            said = self._log.read().decode(errors="replace")[-2000:]
            raise RuntimeError(f"The Java process of dataless has ended.\n{said}") from None

    def stop(self) -> None:
        self._java.kill()
        self._java.wait()
        self.close_pipes()
        self._replies.close()

    def close_pipes(self) -> None:
        for stream in (self._requests, self._replies.raw, self._log):
            stream.close()

    def _send(self, frame: bytes) -> None:
        rest = memoryview(len(frame).to_bytes(4, "big") + frame)
        while rest:
            rest = rest[self._requests.write(rest) :]

    def _receive(self) -> bytes | None:
        size = self._read(len(_END))
        return None if size == _END else self._read(int.from_bytes(size, "big"))

    def _read(self, size: int) -> bytes:
        data = self._replies.read(size)
        if len(data) < size:
            raise EOFError
        return data


_lock = threading.RLock()
_process: _Process | None = None


def call(action: str, request: Mapping[str, Any], texts: Sequence[str | None] = ()) -> Reply:
    """Returns the fields of Java's reply, and the frames after them."""
    global _process
    header = json.dumps({"action": action, **request}, default=_plain).encode()
    with _lock:
        try:
            if _process is None or not _process.is_alive():
                stop()
                _process = _Process()
            first, *frames = _process.exchange(header, texts)
        except BaseException:
            # After Ctrl-C, Java is in the middle of a request. The next call starts another.
            stop()
            raise
    fields: dict[str, Any] = json.loads(first)
    if fields.get("error") == "unprepared":
        raise NotPreparedError
    if "error" in fields:
        raise _ERRORS[fields["error"]](fields["message"])
    for notice in fields.get("notices", ()):
        warnings.warn(notice, stacklevel=_depth_of_caller())
    return fields, frames


@atexit.register
def stop() -> None:
    """Ends the Java process, if there is one. It also ends by itself when its pipe closes."""
    global _process
    process, _process = _process, None
    if process is not None:
        process.stop()


def _leave_to_parent() -> None:
    """After a fork: the child must neither talk to its parent's Java nor keep that alive."""
    global _lock, _process
    if _process is not None:
        with contextlib.suppress(OSError):
            _process.close_pipes()
    _lock, _process = threading.RLock(), None


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_to_parent)


def _depth_of_caller() -> int:
    """Returns the stack level at which a warning names the user's line."""
    frames = (frame for frame, _ in traceback.walk_stack(inspect.currentframe()))
    return len(
        list(itertools.takewhile(lambda f: f.f_globals.get("__package__") == __package__, frames))
    )


def _batches(texts: Sequence[str | None]) -> Iterator[Sequence[str | None]]:
    """Cuts texts into pieces of work for Java's threads."""
    for start in range(0, len(texts), _BATCH_TEXTS):
        batch = texts[start : start + _BATCH_TEXTS]
        pieces = 1 + sum(map(len, filter(None, batch))) // _BATCH_CHARACTERS
        step = max(1, -(-len(batch) // pieces))
        yield from (batch[at : at + step] for at in range(0, len(batch), step))


def _plain(value: object) -> object:
    """Returns JSON's form of a path, or of NumPy's and pandas' values."""
    if isinstance(value, os.PathLike):
        return os.path.abspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise ValueError(f"cannot use a {type(value).__name__} here: {value!r}")
