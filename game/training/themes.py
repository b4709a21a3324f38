"""The themes of the endless spots. Naming them brings in no NumPy; finding a spot does."""

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.training.spots import Drill


class Theme(NamedTuple):
    word: str
    """What text mode and the player's file know it by."""
    title: str
    about: str
    cards: str
    """Its picture."""


THEMES = {
    theme.word: theme
    for theme in (
        Theme("opening", "Opening hands", "Raise or fold, by seat", "AhJh"),
        Theme("push", "Jam and re-jam", "Short stacks: all-in or fold", "Kc5h"),
        Theme("flops", "Flops", "The first bets, solved", "9d8d"),
        Theme("rivers", "Rivers", "The last bet, solved", "QsQd"),
        Theme("chart", "Blackjack chart", "Hit, stand, double or split", "8s8h"),
        Theme("count", "Keeping the count", "Hi-Lo, through a shoe", "5cKd"),
    )
}


def spots_of(word: str, player: str, rng: Random) -> Iterator[Drill]:
    from game.training import blackjack_spots, poker_spots

    dealers = {"chart": blackjack_spots.chart_spots, "count": blackjack_spots.count_spots}
    proposers = {
        "opening": [poker_spots.openings],
        "push": [poker_spots.pushes, poker_spots.rejams],
        "flops": [poker_spots.flops],
        "rivers": [poker_spots.rivers],
    }
    if word in dealers:
        yield from dealers[word](player, rng)
    else:
        title = THEMES[word].title
        kinds = [poker_spots.spots_from(each, title, player, rng) for each in proposers[word]]
        yield from map(next, cycle(kinds))
