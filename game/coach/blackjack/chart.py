"""The basic-strategy chart for a table's rules."""

from functools import lru_cache

from msgspec import Struct

from game.engine.blackjack.rules import BlackjackRules
from game.engine.blackjack.state import Move, Round
from game.odds.blackjack.strategy import Holding, Play, basic_play, holding_of

LEGEND = {
    "H": "Hit",
    "S": "Stand",
    "D": "Double, or else hit",
    "Ds": "Double, or else stand",
    "P": "Split",
    "R": "Surrender, or else hit",
    "Rs": "Surrender, or else stand",
    "Rp": "Surrender, or else split",
}

Row = tuple[str, tuple[str, ...]]
"""A label, and a code of `LEGEND` for each column."""

_NAMES = {**{value: str(value) for value in range(2, 11)}, 1: "A"}
_LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


class Chart(Struct, frozen=True):
    columns: tuple[str, ...]
    """The dealer's upcards."""
    sections: tuple[tuple[str, tuple[Row, ...]], ...]
    """Each a title and its rows."""


def _hard_runs(rules: BlackjackRules) -> list[tuple[int, int]]:
    if not rules.casino:
        starts = [4, *range(12, 18)]
    elif rules.decks == 1:
        # Eight is sometimes doubled here, and takes the row that 14 gives up.
        starts = [4, *range(8, 14), *range(15, 19)]
    else:
        starts = [4, *range(9, 19)]
    return [(low, above - 1) for low, above in zip(starts, [*starts[1:], 22], strict=True)]


def layout(rules: BlackjackRules) -> dict[str, dict[str, list[Holding]]]:
    """The holdings in each row of each section.

    Totals that are played alike share a row. Which do is settled here, not found from the
    finished chart, so that a hint can name its row without solving the rest.
    """
    hard = {}
    for low, high in _hard_runs(rules):
        label = str(low) if low == high else f"{low}+" if high == 21 else f"{low}-{high}"
        hard[label] = [Holding("hard", total) for total in range(low, high + 1)]
    soft = {f"A,{other}": [Holding("soft", 11 + other)] for other in range(2, 9)}
    soft["A,9+"] = [Holding("soft", 20), Holding("soft", 21)]
    if not rules.casino:
        return {"Hard": hard, "Soft": {"A,A": [Holding("soft", 12)], **soft}}
    pairs = {f"{name},{name}": [Holding("pair", value)] for value, name in _NAMES.items()}
    return {"Hard": hard, "Soft": soft, "Pairs": pairs}


def code_of(play: Play) -> str:
    first = _LETTERS[play[0]]
    if first not in ("D", "R"):
        return first
    return first + {Move.STAND: "s", Move.SPLIT: "p"}.get(play[1] if first == "R" else play[-1], "")


@lru_cache(maxsize=8)
def chart(rules: BlackjackRules) -> Chart:
    def row(label: str, holding: Holding) -> Row:
        return label, tuple(code_of(basic_play(rules, holding, upcard)) for upcard in _NAMES)

    sections = tuple(
        (title, tuple(row(label, holdings[0]) for label, holdings in rows.items()))
        for title, rows in layout(rules).items()
    )
    return Chart(tuple(_NAMES.values()), sections)


def cell_of(seen: Round) -> tuple[str, str] | None:
    """The row and column for the active hand. Two aces that may not be split have none."""
    holding = holding_of(seen)
    for rows in layout(seen.rules).values():
        for label, holdings in rows.items():
            if holding in holdings:
                return label, _NAMES[seen.upcard_points]
    return None
