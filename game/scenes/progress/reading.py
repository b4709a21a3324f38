"""What the progress scene asks of the history, in one turn."""

from typing import NamedTuple

from game.engine import GameKind
from game.session.history.books import Book, books_of
from game.session.history.moments import Moment
from game.session.history.overview import Overview, costliest_of, overview_of
from game.storage.history.entries import HandSummary
from game.storage.history.store import History

PAGE = 100


class Wanted(NamedTuple):
    player: str
    game: GameKind | None
    book: Book | str
    """Or its title. Failing both, it is the one that was last played."""


class Found(NamedTuple):
    players: list[str]
    books: list[Book]
    upgraded: float
    """The share of the hands that are in the present format."""
    overview: Overview | None = None
    mistakes: tuple[Moment, ...] = ()
    hands: tuple[HandSummary, ...] = ()


def read(history: History, wanted: Wanted) -> Found:
    ledgers = history.ledgers()
    players, left = [ledger.player for ledger in ledgers], history.hands_to_upgrade
    upgraded = 1 - left / (left + history.count(ledgers)) if left else 1.0
    books = books_of([ledger for ledger in ledgers if ledger.player == wanted.player])
    books = [book for book in books if wanted.game in (None, book.game)]
    if not books:
        return Found(players, books, upgraded)
    book = next((book for book in books if wanted.book in (book, book.title)), books[0])
    return Found(
        *(players, [each for each in books if each.game == book.game], upgraded),
        *(overview_of(history, book), tuple(costliest_of(history, book))),
        tuple(history.hands(book.ledgers, 0, PAGE)),
    )
