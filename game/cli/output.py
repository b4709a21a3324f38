"""Standard output, whose failures are told apart from every other file's."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO


class OutputError(BaseException):
    """Nothing more can be written. Like an interrupt, it is no failure of the game's to report."""

    def __init__(self, cause: OSError) -> None:
        self.cause = cause
        # Windows calls a closed pipe an invalid argument.
        self.pipe_closed = isinstance(cause, BrokenPipeError) or cause.errno == errno.EINVAL


class _Guarded:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise OutputError(error) from None

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise OutputError(error) from None


def _spell_every_name(stream: object) -> None:
    """A name that the terminal's encoding lacks must not stop the game."""
    if isinstance(stream, io.TextIOWrapper):
        # Windows would write pipes and files in a code page of 256 letters.
        narrow = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
        stream.reconfigure(encoding="utf-8" if narrow else None, errors="replace")


@contextmanager
def guarded_output() -> Iterator[None]:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # a Windows program with no console
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        _spell_every_name(getattr(sys, name))
    guarded = _Guarded(sys.stdout)
    try:
        with redirect_stdout(guarded):
            try:
                yield
            finally:
                guarded.flush()
    except OutputError:
        # Or Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), guarded.fileno())
        raise
