"""What happens when something unforeseen goes wrong."""

from datetime import datetime
from pathlib import Path

from game.engine.text import printable
from game.storage.text import StorageError, write_atomically


def report_crash(error: BaseException, folder: Path) -> str:
    """Write a report, and return what to tell the player."""
    import platform
    import tempfile
    import traceback

    now = datetime.now()
    heading = f"Hole Card, {now:%Y-%m-%d %H:%M}, Python {platform.python_version()}"
    lines = [f"{heading}, {platform.platform()}\n\n", *traceback.format_exception(error)]
    told = "Something went wrong. Continue resumes an unfinished game from its last autosave."
    for place in (folder, Path(tempfile.gettempdir())):
        path = place / f"holecard-crash-{now:%Y%m%d-%H%M%S}.txt"
        try:
            write_atomically(path, "".join(lines).encode(errors="backslashreplace"))
        except StorageError:
            continue
        return f"{told} The report is in {printable(str(path.absolute()))}"
    return f"{told} No report could be written. The cause: {printable(repr(error), 300)}"
