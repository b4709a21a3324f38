"""Progress as plain lines."""

from collections.abc import Iterator

from game.session.history.books import GAME_TITLES
from game.session.history.figures import figures_of, win_rate
from game.session.history.overview import Overview


def overview_lines(overview: Overview) -> Iterator[str]:
    book = overview.book
    title = (
        book.title if len(book.ledgers) == 1 else f"{GAME_TITLES[book.game]}, {book.title.lower()}"
    )
    yield ": ".join(filter(None, (title, win_rate(overview))))
    for row in figures_of(overview):
        yield "  " + "".join(f"{each.label} {each.text}  ".ljust(19) for each in row).rstrip()


def leak_lines(overview: Overview) -> Iterator[str]:
    for place, named in enumerate(overview.leaks, 1):
        yield f"  Leak {place}. {named.sentence}."
        yield f"          {named.course}."
    if not overview.leaks:
        yield f"  {overview.why_no_leaks}"
