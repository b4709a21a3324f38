"""Reading PHH files, with every hand put through the rules that the game plays by."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.errors import GameError
from game.engine.poker.record import HandRecord
from game.engine.text import printable
from game.storage.imported.blocks import text_blocks
from game.storage.imported.hand import ImportedHand, Status, refused
from game.storage.imported.names import full_names
from game.storage.phh.fields import written_hand, written_names
from game.storage.phh.occasion import key_of, occasion_of
from game.storage.phh.replay import Replay
from game.storage.phh.sections import Section, sections
from game.storage.phh.settlement import settle
from game.storage.text import StorageError, cause_of

_FIELD = re.compile(
    r"""^[ \t]*+["']?(?:variant|actions|starting_stacks|antes)["']?[ \t]*+=""", re.M
)
_HANDS_TO_FIND_THE_OWNER = 20


class _Read(NamedTuple):
    hand: ImportedHand
    size: int
    face_up: tuple[str, ...] = ()
    """The players whose cards the deal gives."""


def is_phh(opening: str) -> bool:
    return bool(_FIELD.search(opening))


def read_hands(path: Path) -> Iterator[ImportedHand]:
    """The hands of a file that is known to be PHH. `HandFiles` is for whatever a player brings."""
    try:
        with path.open("rb") as file:
            for hand, _ in hands_in(text_blocks(file), printable(path.name, 80)):
                yield hand
    except (OSError, StorageError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error
        raise StorageError(f"Cannot read {printable(str(path), 200)}: {cause}.") from None


def hands_in(blocks: Iterable[str], file_name: str) -> Iterator[tuple[ImportedHand, int]]:
    """Each hand, good or bad, with the length of its text."""
    reads = (_read(printable(s.name or "", 80) or file_name, s) for s in sections(blocks))
    opening = list(islice(reads, _HANDS_TO_FIND_THE_OWNER))
    owner = _owner(opening)
    for hand, size, face_up in chain(opening, reads):
        if hand.hero is None and owner in face_up:
            hand = replace(hand, hero=hand.players.index(owner))
        yield hand, size


def players_in(blocks: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """The names at each hand, with nothing replayed."""
    for section in sections(blocks):
        try:
            names = section.players()
            if not isinstance(names, list):
                stacks = section.fields().get("starting_stacks")
                names = [""] * len(stacks) if isinstance(stacks, list) else []
        except GameError:
            continue
        yield full_names(written_names(names))


def _owner(reads: list[_Read]) -> str | None:
    """The one player whose cards are always known, as in an export that does not say whose."""
    known = [set(read.face_up) for read in reads if read.hand.status is Status.OK]
    always = set.intersection(*known) if known else set()
    return always.pop() if len(always) == 1 else None


def _read(label: str, section: Section) -> _Read:
    try:
        fields = section.fields()
        written = written_hand(fields)
        replay = Replay(written)
    except GameError as error:
        return _Read(refused(label, error), len(section))
    status, message = replay.run()
    setup, players = written.setup, written.players
    record = HandRecord(setup, tuple(replay.played))
    hand = ImportedHand(
        label,
        status,
        message,
        record,
        written.scale,
        hero=_hero(replay) if written.hero is None else written.hero,
        players=players,
        key=key_of(fields, record),
        occasion=occasion_of(fields, record, written.scale),
    )
    if status is Status.OK:
        stacks, rake, mismatch = settle(written, replay.hand)
        hand = replace(
            hand,
            status=Status.MISMATCH if mismatch else Status.OK,
            message=mismatch,
            finishing_stacks=tuple(
                [None if seat in written.unknown_stacks else n for seat, n in enumerate(stacks)]
            ),
            results=tuple([end - start for start, end in zip(setup.stacks, stacks, strict=True)]),
            ending=replay.hand,
            rake=rake,
        )
    return _Read(hand, len(section), tuple([players[seat] for seat in replay.dealt_face_up]))


def _hero(replay: Replay) -> int | None:
    """The only player whose cards are known, or the only one who never showed them."""
    seats = replay.dealt_face_up
    if len(seats) > 1 and len(seats) < len(replay.hand.players):
        seats = [seat for seat in seats if not replay.hand.players[seat].shown]
    return seats[0] if len(seats) == 1 else None
