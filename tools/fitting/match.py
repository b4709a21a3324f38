"""The decisions of the Pluribus match, in which every card is known."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from game.engine.poker.actions import Play
from game.engine.poker.record import replay
from game.engine.poker.state import Hand
from game.engine.poker.view import SeatView
from game.storage.hand_files.reading import HandFiles

CHAMPION = "Pluribus"


class Played(NamedTuple):
    view: SeatView
    play: Play
    last: Hand
    """The end of the hand, with all the cards."""

    @property
    def name(self) -> str:
        return self.view.hand.setup.names[self.view.player]


def decisions(path: Path, *, odd: bool) -> Iterator[Played]:
    """Of the odd-numbered hands, which are fitted to, or the even ones, which are held out."""
    for imported in HandFiles([path]):
        if imported.record and int(imported.label) % 2 == odd:
            states = [(action, steps[-1].hand) for action, steps in replay(imported.record)]
            for (_, before), (action, _) in pairwise(states):
                if isinstance(action, Play):
                    yield Played(SeatView.of(before, action.player), action, states[-1][1])
