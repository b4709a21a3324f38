"""Planted habits: a player obeys the coach but for one habit. Is that the first leak named?

python -m tools.benchmarks.leaks [--seed N] [HABIT...]

Advice and grades are the quick ones: the subject is the finding of leaks, and solving takes hours.
"""

import argparse
import tempfile
from collections.abc import Callable
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from game.coach.blackjack.advice import advise as advise_blackjack
from game.coach.poker.advice import advise as advise_poker
from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.rules import CASINO
from game.engine.blackjack.state import Move, Round, count
from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.rules import PokerRules, Variant
from game.engine.poker.view import SeatView
from game.session.game import Command, Deal, Rebuy
from game.session.history.hands import PlayedHand
from game.session.history.historian import Historian
from game.session.history.leaks import Leak, leaks_of
from game.session.history.schema import HandRow, row_of
from game.session.job import Job
from game.session.plans import NewBlackjack, NewGame, NewPoker
from game.session.setup import new_game
from game.strategy.analysis import QUICK

PLAYER = "Player"
_TABLE = PokerRules(Variant.CASH, 4, 1000, 5, 10)


class Plant(NamedTuple):
    plan: Callable[[int], NewGame]
    hands: int
    command: Callable[[Any], Command]
    """From the player's view."""
    words: tuple[str, ...]
    """All must be in the first leak's sentence. With none, there must be no leak."""


def _poker(hands: int, habit: Callable[[SeatView, Play], Play], *words: str) -> Plant:
    def command(view: Any) -> Command:
        if view.hand.is_over:
            return Rebuy() if view.rebuy > 500 else Deal()
        return habit(view.mine, advise_poker(view.mine, QUICK).action)

    bots = ("bluffer", "pro", "maniac")
    return Plant(lambda seed: NewPoker(PLAYER, _TABLE, bots=bots, seed=seed), hands, command, words)


def _blackjack(hands: int, habit: Callable[[Round, Move], Move], *words: str) -> Plant:
    def command(view: Any) -> Command:
        if view.round is None or view.round.is_over:
            return Deal(10)
        return habit(
            view.round, advise_blackjack(view.round, view.shoe_at_start, counting=False).best
        )

    return Plant(lambda seed: NewBlackjack(PLAYER, CASINO, 100_000, seed), hands, command, words)


def _gives_up_rivers(view: SeatView, advised: Play) -> Play:
    return view.fold() if len(view.board) == 5 and view.to_call else advised


def _gives_up_flops(view: SeatView, advised: Play) -> Play:
    return view.fold() if len(view.board) == 3 and view.to_call else advised


def _calls_turns(view: SeatView, advised: Play) -> Play:
    return view.call() if len(view.board) == 4 and isinstance(advised, Fold) else advised


def _checks_rivers(view: SeatView, advised: Play) -> Play:
    return view.call() if len(view.board) == 5 and not view.to_call else advised


def _calls_raises(view: SeatView, advised: Play) -> Play:
    raised = not view.board and view.options.level > view.big_blind
    return view.call() if raised and isinstance(advised, Fold) else advised


def _gives_up_the_big_blind(view: SeatView, advised: Play) -> Play:
    return view.fold() if not view.board and view.player == 1 and view.to_call else advised


def _opens_anything(view: SeatView, advised: Play) -> Play:
    unopened = not view.board and not any(turn.paid for turn in view.hand.history)
    return (
        view.raise_to(3 * view.big_blind)
        if unopened and not isinstance(advised, Raise)
        else advised
    )


def _fears_breaking(round_: Round, advised: Move) -> Move:
    total, soft = count(round_.hand.cards)
    return Move.STAND if advised is Move.HIT and total > 11 and not soft else advised


def _never_doubles(round_: Round, advised: Move) -> Move:
    return Move.HIT if advised is Move.DOUBLE else advised


def _insures(round_: Round, advised: Move) -> Move:
    return Move.INSURE if Move.INSURE in legal_moves(round_) else advised


PLANTS = {
    "obeys-at-poker": _poker(600, lambda view, advised: advised),
    "gives-up-rivers": _poker(600, _gives_up_rivers, "fold too often", "river"),
    "gives-up-flops": _poker(600, _gives_up_flops, "fold too often", "flop bets"),
    "calls-turns": _poker(600, _calls_turns, "You call", "turn"),
    "checks-rivers": _poker(600, _checks_rivers, "You check", "river"),
    "calls-raises": _poker(300, _calls_raises, "You call", "before the flop"),
    "gives-up-the-big-blind": _poker(600, _gives_up_the_big_blind, "fold", "from the big blind"),
    "opens-anything": _poker(300, _opens_anything, "You open too many"),
    "obeys-at-blackjack": _blackjack(300, lambda round_, advised: advised),
    "fears-breaking": _blackjack(300, _fears_breaking, "You stand", "12 to 16", "7 or higher"),
    "never-doubles": _blackjack(300, _never_doubles, "miss doubles", "9 to 11"),
    "insures": _blackjack(300, _insures, "take insurance"),
}


def hands_played(plant: Plant, seed: int, player: str = PLAYER, days_ago: int = 0) -> list[HandRow]:
    game, rows = new_game(plant.plan(seed))[0], dict[int, HandRow]()
    began = datetime.now().astimezone() - timedelta(days_ago, minutes=plant.hands)
    while len(rows) < plant.hands:
        if game.busy:
            game.advance()
        else:
            game.act(plant.command(game.view))
        if (done := game.finished) and done.number not in rows:
            played = done.number, began + timedelta(minutes=done.number), done.record, done.player
            rows[done.number] = row_of(PlayedHand(player, game.title, f"planted-{seed}", *played))
    return list(rows.values())


def leaks_named(plant: Plant, seed: int, folder: Path) -> list[Leak]:
    rows = hands_played(plant, seed)
    with closing(Historian(folder, print)) as historian:
        history = historian.history
        history.record_rows(rows)
        historian.grader.catch_up(Job())
        assert not history.backlog(history.ledgers()).waiting, (
            "the coach could not grade every hand"
        )
        return leaks_of(history, history.ledgers())


def is_right(plant: Plant, named: list[Leak]) -> bool:
    if not plant.words:
        return not named
    return bool(named) and all(word in named[0].habit for word in plant.words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("habits", nargs="*", metavar="HABIT", help=", ".join(PLANTS))
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name in args.habits or PLANTS:
        with tempfile.TemporaryDirectory() as folder:
            named = leaks_named(plant := PLANTS[name], args.seed, Path(folder))
        print(
            f"{name}, {plant.hands} hands: {'right' if is_right(plant, named) else 'WRONG'}",
            flush=True,
        )
        for leak in named:
            print(
                f"  {leak.habit}: {leak.times} of {leak.chances}, {leak.loss:.1f} lost", flush=True
            )


if __name__ == "__main__":
    main()
