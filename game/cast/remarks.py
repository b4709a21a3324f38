"""What each of the cast can say, read from `lines/<id>.toml` when first wanted.

A table line fits any cards and any style of play, so it gives neither away. Only a boss's
speeches hint at a style.
"""

from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("lines")


class Moment(StrEnum):
    RAISES = auto()
    FOLDS = auto()
    WINS = auto()
    LOSES = auto()
    ALL_IN = auto()
    BLUFF_SHOWN = auto()  # their own
    COMEBACK = auto()
    HEADS_UP = auto()
    BAD_BEAT = auto()  # they suffered it
    KNOCKED_OUT = auto()
    KNOCKS_OUT = auto()

    # In a career, where they remember the player.
    GREETS_NEW = auto()
    GREETS_AHEAD = auto()  # they won the last meeting
    GREETS_BEHIND = auto()
    YOU_FOLD = auto()  # they have noticed that the player often does
    YOU_CALL = auto()
    YOU_RAISE = auto()

    # A boss who is short of chips.
    RATTLED = auto()  # it has just come to that
    IN_TROUBLE = auto()

    # A boss's speeches, which are all said, in order.
    ENTRANCE = auto()
    EXIT_BEATEN = auto()
    EXIT_WINNING = auto()


class _Script(NamedTuple):
    about: str
    tell: str
    lines: dict[Moment, tuple[str, ...]]


def lines(rival_id: str, moment: Moment) -> tuple[str, ...]:
    """Everything that they might say now; nothing for somebody outside the cast."""
    return _script(rival_id).lines.get(moment, ())


def about(rival_id: str) -> str:
    """A sentence for the notebook, which says nothing of how they play."""
    return _script(rival_id).about


def tell(rival_id: str) -> str:
    """Words for their pictured tell, to follow their name; empty if they have none."""
    return _script(rival_id).tell


@cache
def _script(rival_id: str) -> _Script:
    # Matched against the folder's names, so that no id is ever taken for a path.
    file = next((file for file in FOLDER.glob("*.toml") if file.stem == rival_id), None)
    if file is None:
        return _Script("", "", {})
    import tomllib  # Not before the first frame.

    written = tomllib.loads(file.read_text(encoding="utf-8"))
    said = {Moment(moment): tuple(each) for moment, each in written["lines"].items()}
    return _Script(written["about"], written.get("tell", ""), said)
