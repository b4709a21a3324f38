"""What the title and the settings show of a career. It changes nothing, and never fails."""

from typing import NamedTuple

from game.career import climb
from game.career.prizes import PrizeKind, prizes
from game.session.home import Home
from game.storage.career import Career, CareerFile
from game.storage.text import StorageError


class Glance(NamedTuple):
    caption: str
    trophies: tuple[str, ...] = ()
    """Their pictures, the latest first."""
    trophy_count: int = 0
    """How many there are to win."""
    hint: str = ""
    """How to win one more."""


class Looks(NamedTuple):
    felts: dict[str, str]
    backs: dict[str, str]
    """Each one's label, by id."""


def glance(home: Home) -> Glance:
    try:
        career = _read(home)
    except StorageError:
        return Glance("Your career cannot be read")
    if career is None:
        return Glance("Climb the Hotel Meridian")
    trophies = {prize.id: prize for prize in prizes(career) if prize.kind == "trophy"}
    won = [trophies[deed].picture for deed in reversed(career.trophies) if deed in trophies]
    wanted = [prize.how for prize in trophies.values() if not prize.won]
    hint = wanted[(career.entered + len(wanted) // 2) % len(wanted)] if wanted else ""
    caption = f"{climb.top_room(career).name} · {career.bankroll:,} chips"
    return Glance(caption, tuple(won), len(trophies), hint)


def looks_won(home: Home) -> Looks:
    try:
        career = _read(home)
    except StorageError:
        career = None
    won = [prize for prize in prizes(career) if prize.won] if career else []

    def of(kind: PrizeKind) -> dict[str, str]:
        return {prize.id: prize.name for prize in won if prize.kind == kind}

    return Looks(of("felt"), of("card back"))


def _read(home: Home) -> Career | None:
    return CareerFile(home.profiles.folder_of(home.player)).read()
