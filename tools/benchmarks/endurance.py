"""Memory, save size and time per hand over a very long game, with autosaves and history.

Run as `python -m tools.benchmarks.endurance [HANDS]`. Times are CPU time, of all threads. The
exit status is 1 if a figure is not flat.
"""

import gc
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import mean
from time import process_time
from typing import NamedTuple

from game.engine.blackjack.rules import CASINO, MAX_BANKROLL
from game.engine.blackjack.state import Move, count
from game.engine.poker.rules import PRESETS, Variant
from game.session.blackjack.view import BlackjackView
from game.session.game import Command, Deal, Rebuy
from game.session.home import Home
from game.session.plans import NewBlackjack, NewGame, NewPoker
from game.session.poker.view import PokerView
from game.session.session import begin

PLANS: dict[str, NewGame] = {
    "Casino Blackjack": NewBlackjack("Player", CASINO, MAX_BANKROLL, seed=1),
    "Hold'em cash game": NewPoker(
        "Player",
        PRESETS[Variant.CASH],
        bots=("rock", "station", "maniac", "bluffer", "pro"),
        seed=1,
    ),
}
PARTS = 10
MOST_GROWTH = 1.25


class Figures(NamedTuple):
    live_blocks: float
    save_bytes: float
    ms_per_hand: float


def choice(view: PokerView | BlackjackView) -> Command:
    if isinstance(view, PokerView):
        if view.options is None:
            return Deal() if view.seats[0].stack else Rebuy()
        cheap = view.mine.to_call <= view.mine.big_blind
        return view.mine.call() if cheap else view.mine.fold()
    if view.round is None or view.round.is_over:
        return Deal()
    if Move.DECLINE in view.moves:
        return Move.DECLINE
    return Move.HIT if count(view.round.hand.cards)[0] < 17 else Move.STAND


class Sitting:
    """One game in a saves folder of its own."""

    def __init__(self, plan: NewGame, folder: Path) -> None:
        self._home = Home(folder)
        self._session = begin(self._home, plan)
        [self._autosave] = folder.glob("autosave-*")
        self._hands = 0

    def play_hand(self) -> float:
        """The milliseconds that it took."""
        began, game = process_time(), self._session.game
        self._hands += 1
        while not (game.finished and game.finished.number == self._hands):
            if game.busy:
                self._session.advance()
            else:
                self._session.act(choice(game.view))
        # A person leaves time between hands: for the history's writing, and then for its grading.
        for _ in range(2):
            self._home.historian.ask(lambda _: None).result()
        return 1000 * (process_time() - began)

    def sizes_over(self, hands: int) -> tuple[float, float]:
        """The live memory blocks after so many more hands, and the mean size of their saves."""
        saved = 0
        for _ in range(hands):
            self.play_hand()
            saved += self._autosave.stat().st_size
        gc.collect()
        return sys.getallocatedblocks(), saved / hands

    def close(self) -> None:
        self._home.close()
        for warning in self._home.take_warnings():
            print(f"  warning: {warning}")


def measure(plan: NewGame, hands: int, folder: Path) -> tuple[Figures, Figures]:
    """Early and late. Early is the second tenth, as the first fills the log and the caches."""
    each = hands // PARTS
    with closing(Sitting(plan, folder / "old")) as old:
        sizes = [old.sizes_over(each) for _ in range(PARTS)]
        with closing(Sitting(plan, folder / "young")) as young:
            young.sizes_over(each)
            # In turns, because a machine's speed drifts over the minutes between early and late.
            times = [(young.play_hand(), old.play_hand()) for _ in range(each)]
    early, late = map(mean, zip(*times, strict=True))
    return Figures(*sizes[1], early), Figures(*sizes[-1], late)


def main() -> int:
    hands, flat = int(sys.argv[1]) if sys.argv[1:] else 10_000, True
    for title, plan in PLANS.items():
        print(f"{title}, {hands:,} hands: early, then late", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            figures = measure(plan, hands, Path(folder))
        for name, early, late in zip(Figures._fields, *figures, strict=True):
            flat &= late <= MOST_GROWTH * early
            ratio = f"{late / early:.2f} times (at most {MOST_GROWTH})"
            print(
                f"  {name.replace('_', ' '):12} {early:10,.1f} {late:10,.1f}  {ratio}", flush=True
            )
    return 0 if flat else 1


if __name__ == "__main__":
    sys.exit(main())
