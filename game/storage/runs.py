"""After Hours on disk: a file for each unfinished run, and a player's record of the others."""

from msgspec import field

from game.afterhours.state import Run
from game.storage.documents import Count, Format, Stored

LARGEST_SCORE = 10**300
"""Scores are whole numbers of any length, up to about where floats end."""


class RunFile(Stored, frozen=True):
    format: str
    version: int
    day: str
    """Of a daily run, as YYYY-MM-DD."""
    chosen_seed: bool
    turn: Count
    """Rises with each action, and goes on from the player's other runs."""
    follows: Count
    """The order of the latest autosave of another game, when this run was last opened."""
    run: Run


class PastRun(Stored, frozen=True):
    id: str
    seed: int
    chosen_seed: bool
    deck: str
    stake: Count
    table: Count
    score: Count
    charms: tuple[str, ...]


class RunRecord(Stored, frozen=True):
    format: str
    version: int
    played: Count = 0
    won: Count = 0
    best: tuple[PastRun, ...] = ()
    dailies: dict[str, PastRun] = field(default_factory=dict)
    """The first run of each day."""
    found: tuple[str, ...] = ()
    """The charms that have been owned."""
    deeds: tuple[str, ...] = ()
    furthest: Count = 0
    """The most tables won in a run."""
    stake_won: Count = 0
    decks_won: tuple[str, ...] = ()
    taught: bool = False
    counted: tuple[str, ...] = ()
    ended: tuple[str, ...] = ()
    """The latest runs to be won or lost, and to be over, so that none counts twice or reopens."""


RUNS = Format("holecard-run", RunFile, largest=LARGEST_SCORE)
RUN_RECORDS = Format("holecard-run-record", RunRecord, largest=LARGEST_SCORE)
