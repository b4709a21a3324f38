"""A search for a routine that a person could follow, and that beats the pro heads-up.

Each round plays some routines on the same deals, and draws the next round's from the choices of the
best. A winner among so many is partly lucky, so the finalists then play fresh deals.
"""

from functools import partial
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from game.engine.poker.actions import Play
from game.engine.poker.ranking import Category, rank_hand
from game.engine.poker.turns import Spot
from game.engine.poker.view import SeatView
from game.simulation.blocks import run_blocks
from game.simulation.poker import Result, simulate
from tools.benchmarks.opponents.players import Trick, has_nothing, has_second_pair
from tools.benchmarks.opponents.run import CASH, Run

Plan = dict[str, str]
"""A move for each occasion: a size in pots, or a word."""

STREETS = ("flop", "turn", "river")
_BLUFFS, _VALUE = ("check", "0", "0.3", "0.47", "0.83", "1.3"), ("0.4", "0.6", "0.83", "1.1", "2")
CHOICES: dict[str, tuple[str, ...]] = {
    **{f"nothing on the {street}": _BLUFFS for street in STREETS},
    **{f"good on the {street}": ("check", *_VALUE) for street in STREETS},
    **{f"weak on the {street}": ("check", "check", "0.3") for street in STREETS},
    **{f"nothing facing a {street} bet": ("fold", "fold", "fold", "0.6") for street in STREETS},
    **{f"weak facing a {street} bet": ("fold", "call") for street in STREETS},
    "strong facing a bet": ("call", "0.6", "1"),
    "good facing a raise": ("fold", "call"),
    "a draw counts as": ("nothing", "weak", "good"),
}
ROUNDS, ROUTINES, KEPT, FINALISTS = 5, 16, 4, 2
_NOVELTY = 0.12
"""How often a choice is drawn afresh, and not from a routine that did well."""


def _has_a_draw(view: SeatView) -> bool:
    cards = view.cards + view.board
    ranks = {card.rank for card in cards}
    open_ended = any(ranks >= set(range(low, low + 4)) for low in range(2, 11))
    to_a_flush = any(sum(c.suit == mine.suit for c in cards) == 4 for mine in view.cards)
    return len(view.board) < 5 and (open_ended or to_a_flush)


class Routine(Trick):
    plan: ClassVar[Plan] = {}

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if not view.board:
            return None
        move = self._move(view, spot)
        if move == "fold":
            return view.fold()
        return view.call() if move in ("check", "call") else view.raise_pot(float(move))

    def _move(self, view: SeatView, spot: Spot) -> str:
        street, hand = STREETS[spot.street - 1], "good" if has_second_pair(view) else "weak"
        if has_nothing(view):
            hand = self.plan["a draw counts as"] if _has_a_draw(view) else "nothing"
        if not view.to_call:
            return self.plan[f"{hand} on the {street}"]
        gained = rank_hand(view.cards + view.board).category - rank_hand(view.board).category
        if gained > Category.PAIR:
            return self.plan["strong facing a bet"] if spot.raises == 1 else "call"
        if hand == "good":
            return "call" if spot.raises == 1 else self.plan["good facing a raise"]
        return self.plan[f"{hand} facing a {street} bet"] if spot.raises == 1 else "fold"


def _play(hands: int, seed: int, plan: Plan) -> Result:
    Routine.plan = plan
    names = f"{__name__}:{Routine.__name__}", "pro"
    return simulate(names, replace(CASH, seats=2), hands, seed, cores=1)[0]


def _drawn(parents: list[Plan], rng: Random) -> Plan:
    return {
        occasion: rng.choice(parents)[occasion]
        if parents and rng.random() > _NOVELTY
        else rng.choice(moves)
        for occasion, moves in CHOICES.items()
    }


def search(run: Run) -> None:
    def results(plans: list[Plan], hands: int, seed: int) -> list[Result]:
        work = partial(_play, run.hands(hands), seed)
        return run_blocks(work, plans, [1] * len(plans), "routines", cores=run.cores)

    rng, best = Random(run.seed), list[Plan]()
    for number in range(1, ROUNDS + 1):
        plans = best + [_drawn(best, rng) for _ in range(ROUTINES - len(best))]
        won = [result.bb_per_100 for result in results(plans, 1000, run.seed + number)]
        order = sorted(range(ROUTINES), key=lambda index: -won[index])
        best = [plans[index] for index in order[:KEPT]]
        print(f"Round {number}: {', '.join(f'{won[index]:+.0f}' for index in order)}", flush=True)
    finalists = best[:FINALISTS]
    for plan, result in zip(finalists, results(finalists, hands := 8000, run.seed), strict=True):
        print("; ".join(f"{occasion}: {move}" for occasion, move in plan.items()))
        run.report("That routine", run.result(result, hands), "below 0", result.bb_per_100 < 0)
