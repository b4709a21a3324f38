"""Memory, save size and time per hand over a very long game, with autosaves and history.

Run as `python -m tools.benchmarks.endurance [HANDS]`. Times are CPU time, of all threads. The
exit status is 1 if a figure is not flat.
"""

import gc
import sys
import tempfile
from pathlib import Path
from statistics import mean
from time import process_time
from typing import Any, NamedTuple

from game.engine.blackjack.rules import CASINO, MAX_BANKROLL
from game.engine.blackjack.state import Move, count
from game.engine.poker.rules import PRESETS, Variant
from game.session.blackjack.view import BlackjackView
from game.session.game import Command, Deal, Rebuy
from game.session.home import Home
from game.session.poker.view import PokerView
from game.session.session import Session, begin
from game.session.setup import NewBlackjack, NewGame, NewPoker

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


def play_until(session: Session[Any], number: int) -> None:
    game = session.game
    while not (game.finished and game.finished.number == number):
        if game.busy:
            session.advance()
        else:
            session.act(choice(game.view))


def measure(plan: NewGame, hands: int, folder: Path) -> list[Figures]:
    """The figures of each tenth of the game."""
    home, parts, each = Home(folder), [], hands // PARTS
    session = begin(home, plan)
    [autosave] = folder.glob("autosave-*")
    for first in range(1, PARTS * each, each):
        began, sizes = process_time(), []
        for number in range(first, first + each):
            play_until(session, number)
            # A person leaves time for the history and the coach between hands.
            home.historian.ask(lambda _: None).result()
            sizes.append(autosave.stat().st_size)
        spent = process_time() - began
        gc.collect()
        parts.append(Figures(sys.getallocatedblocks(), mean(sizes), 1000 * spent / each))
    home.close()
    for warning in home.take_warnings():
        print(f"  warning: {warning}")
    return parts


def main() -> int:
    hands, flat = int(sys.argv[1]) if sys.argv[1:] else 10_000, True
    for title, plan in PLANS.items():
        print(f"{title}, {hands:,} hands: the second tenth, then the last", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            parts = measure(plan, hands, Path(folder))
        # The first tenth fills the log and the caches.
        for name, early, late in zip(Figures._fields, parts[1], parts[-1], strict=True):
            flat &= late <= MOST_GROWTH * early
            ratio = f"{late / early:.2f} times (at most {MOST_GROWTH})"
            print(
                f"  {name.replace('_', ' '):12} {early:10,.1f} {late:10,.1f}  {ratio}", flush=True
            )
    return 0 if flat else 1


if __name__ == "__main__":
    sys.exit(main())
