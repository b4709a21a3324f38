"""Reading the English no-limit Hold'em histories of PokerStars and GGPoker."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.engine.errors import GameError, ParseError
from game.engine.poker.hand import what_is_due
from game.engine.text import printable
from game.storage.imported.hand import (
    MAX_HAND_LETTERS,
    ImportedHand,
    Status,
    UnsupportedError,
    refused,
    status_of,
)
from game.storage.imported.names import full_names
from game.storage.sites.header import read_header
from game.storage.sites.log import SEAT, Log
from game.storage.sites.pieces import HEADLESS, OURS, pieces, why_not_english, why_not_ours
from game.storage.sites.replay import Replay
from game.storage.sites.seating import Table, seated
from game.storage.sites.settlement import settle

_NUMBER = re.compile(r"\d[\d-]{4,30}")
_MOST_SEAT_LETTERS = 5_000


def hands_in(blocks: Iterable[str], file_name: str) -> Iterator[tuple[ImportedHand, int]]:
    """Each hand, good or bad, with the length of its text."""
    for piece in pieces(blocks):
        if start := OURS.match(piece):
            try:
                hand = _read(piece, start)
            except GameError as error:
                hand = refused(start[2], error)
        elif piece == HEADLESS:
            hand = refused(file_name, ParseError("A hand's first line is missing or damaged."))
        else:
            number = _NUMBER.search(piece[:200].partition("\n")[0])
            hand = refused(
                number[0] if number else file_name, UnsupportedError(why_not_ours(piece))
            )
        yield hand, len(piece)


def players_in(blocks: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """The names at each hand, with nothing replayed."""
    for piece in pieces(blocks):
        if OURS.match(piece):
            seats = piece[:_MOST_SEAT_LETTERS].replace("\xa0", " ").partition("*** HOLE")[0]
            yield full_names([seat[2] for seat in SEAT.finditer(seats)])


def _read(piece: str, start: re.Match[str]) -> ImportedHand:
    if len(piece) > MAX_HAND_LETTERS:
        raise ParseError(f"The hand is longer than the limit of {MAX_HAND_LETTERS:,} letters.")
    if language := why_not_english(piece):
        raise UnsupportedError(language)
    site, number = "PokerStars" if start[1] else "GGPoker", start[2]
    text = piece[start.end() :].replace("\xa0", " ")
    # Only chat runs long, and the patterns would be slow on a line of any length.
    first, *lines = [tidy[:500] for line in text.split("\n") if (tidy := line.strip())] or [""]
    header = read_header(site, first, lines[0] if lines else "")
    log = Log(lines)
    if log.is_cancelled:
        return ImportedHand(number, Status.UNFINISHED, "The site cancelled this hand.")
    table = seated(header, log)
    hand = ImportedHand(
        number,
        Status.OK,
        scale=100 // table.unit,
        hero=table.seats.index(log.hero) if log.hero in table.seats else None,
        players=table.players,
        key=f"{site} {number}",
        occasion=header.occasion,
    )
    return _judged(hand, table, log)


def _judged(hand: ImportedHand, table: Table, log: Log) -> ImportedHand:
    replay = Replay(table, log)
    try:
        endings = replay.endings()
    except GameError as error:
        message = printable(str(error), 300)
        return replace(hand, status=status_of(error), message=message, record=replay.record)
    if not endings or log.total is None:
        message = "The hand is cut short before its summary, so its result cannot be checked."
        if not endings:
            message = f"The actions stop early: {what_is_due(replay.hand)}."
        # A summary says that the hand was played out, so lines are missing from its middle.
        status = Status.UNFINISHED if log.total is None else Status.UNREADABLE
        return replace(hand, status=status, message=message, record=replay.record)
    results, rake, mismatch = settle(table, log, endings)
    stacks = [
        seat.stack // table.unit + net for seat, net in zip(table.seats, results, strict=True)
    ]
    return replace(
        hand,
        status=Status.MISMATCH if mismatch else Status.OK,
        message=mismatch,
        record=replay.record,
        finishing_stacks=tuple(stacks),
        results=tuple(results),
        ending=replay.hand,
        rake=rake,
    )
