"""Text mode in this process, through the real command line."""

import io
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from game.cli import main


def run(folder, arguments, typed=b""):
    """The exit status, the lines of stdout, and stderr."""
    data = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))
    words = arguments.split() if isinstance(arguments, str) else [*map(str, arguments)]
    with (
        patch("sys.stdin", stdin),
        patch("os.fsync", lambda _: None),
        # The history has tests of its own, and its warnings come at no fixed moment.
        patch("game.session.history.historian.Historian.record", lambda *_: None),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as errors,
    ):
        try:
            status = main(["--text", "--saves", str(folder), *words])
        except SystemExit as stop:
            status = stop.code
    return status, out.getvalue().splitlines(), errors.getvalue()
