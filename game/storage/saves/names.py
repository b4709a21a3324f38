"""From the name that a player gives a save to a file name that is safe on every platform."""

import re
from urllib.parse import unquote

from game.engine.text import printable
from game.storage.text import StorageError

MAX_SAVE_NAME = 60
AUTOSAVE_PREFIX = "autosave-"
QUICKSAVE = "quicksave"

_UNSAFE = re.compile(
    r"""[<>:"/\\|?*%]
    | ^\.
    | ^(?=(?:con|prn|aux|nul|conin\$|conout\$|com[\d¹²³]|lpt[\d¹²³])\ *(?:\.|$)).
    | ^(?=autosave-|settings$).
    """,
    re.VERBOSE | re.IGNORECASE,
)


def clean_name(typed: str) -> str:
    name = re.sub(r"(?i)(?<=.)\.json$", "", printable(typed)).rstrip()
    if not name.strip("\u200c\u200d "):
        raise StorageError("A save needs a name.")
    if len(name) > MAX_SAVE_NAME:
        raise StorageError(f"A save's name can have {MAX_SAVE_NAME} letters at most.")
    return name


def file_name(name: str) -> str:
    """Escaped as in a URL, so that different names never share a file."""
    return _UNSAFE.sub(lambda found: "%" + found[0].encode().hex("%").upper(), name) + ".json"


def name_of(stem: str) -> str:
    return printable(unquote(stem), 255)
