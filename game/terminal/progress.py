"""Progress as plain lines."""

from collections.abc import Iterator, Sequence

from game.session.history.books import GAME_TITLES
from game.session.history.figures import figures_of, win_rate
from game.session.history.overview import Overview

_COLUMN = 19


def progress_lines(overviews: Sequence[Overview]) -> Iterator[str]:
    for overview in overviews:
        yield ""
        yield from _figure_lines(overview)
        for place, named in enumerate(overview.leaks, 1):
            yield f"  Leak {place}. {named.sentence}."
            yield f"          {named.course}."
    if overviews and not any(overview.leaks for overview in overviews):
        yield ""
        yield max(overviews, key=lambda each: each.progress.results.hands).why_no_leaks


def _figure_lines(overview: Overview) -> Iterator[str]:
    book = overview.book
    pooled = f"{GAME_TITLES[book.game]}, {book.title.lower()}"
    title = pooled if len(book.ledgers) > 1 else book.title
    yield ": ".join(filter(None, (title, win_rate(overview))))
    if book.caveat:
        yield f"  {book.caveat}"
    rows = [[f"{each.label} {each.text}" for each in row] for row in figures_of(overview)]
    widths = [max(_COLUMN, *map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
