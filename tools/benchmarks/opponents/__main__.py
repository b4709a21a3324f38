"""How the opponents play, whom they beat, how EXTREME games go, and how fast they decide.

python -m tools.benchmarks.opponents [cast] [pro] [yardsticks] [pacing] [speed] [--seed N]

A match has as many hands as its interval needs; `--scale 5` plays five times as many.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from statistics import mean, median, quantiles
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.base import Bot, Decision
from game.bots.registry import YARDSTICKS, make_bot, warm_up
from game.engine.deck import derived_rng
from game.engine.poker.rules import PRESETS, PokerRules, Variant
from game.engine.poker.view import SeatView
from game.simulation.blocks import run_blocks
from game.simulation.poker import Result, simulate
from game.simulation.poker_game import play_game

CASH, EXTREME = PRESETS[Variant.CASH], PRESETS[Variant.EXTREME]
CAST = ("rock", "station", "maniac", "bluffer", "pro", "pro")
BANDS = {
    "rock": ((10, 16), (7, 13)),
    "station": ((40, 55), (3, 12)),
    "maniac": ((50, 70), (35, 50)),
    "bluffer": ((28, 36), (20, 30)),
    "pro": ((22, 30), (16, 23)),
}
CARD_BLIND = ("caller", "shover", "min-raiser", "pot-bettor")
HANDS_AGAINST = dict.fromkeys(CARD_BLIND, (1000, 1000)) | {
    "waiter": (2000, 2000),
    "pot-odds": (2000, 10_000),
    "trickster": (2000, 3000),
    "rock": (4000, 5000),
    "station": (4000, 6000),
    "maniac": (4000, 6000),
    "bluffer": (4000, 20_000),
}
"""The hands for the pro to play heads-up, and at six seats."""
HANDS_AT_A_TABLE = dict.fromkeys(CARD_BLIND, 1000) | {
    "waiter": 6000,
    "pot-odds": 3000,
    "trickster": 2000,
}
GAMES, LONGEST_GAME = 200, 1000


class Run(NamedTuple):
    seed: int
    scale: float
    missed: list[str]

    def match(self, names: tuple[str, ...], rules: PokerRules, hands: int) -> list[Result]:
        rules = replace(rules, seats=len(names))
        return simulate(names, rules, self.hands(hands), self.seed)

    def hands(self, usual: int) -> int:
        return max(20, round(usual * self.scale))

    def result(self, standing: Result, hands: int) -> str:
        return f"{standing.bb_per_100:+.0f} +/- {standing.ci95:.0f} in {self.hands(hands):,} hands"

    def report(self, what: str, figure: str, target: str, met: bool) -> None:
        print(f"{what}: {figure} (target: {target}) {'met' if met else 'MISSED'}", flush=True)
        if not met:
            self.missed.append(what)


def cast(run: Run) -> None:
    hands = 12_000
    for standing in run.match(CAST, CASH, hands):
        counted, (enters, raises) = standing.habits, BANDS[standing.name]
        run.report(
            standing.name,
            f"enters {counted.vpip:.1f}%, raises {counted.pfr:.1f}%, "
            f"aggression {counted.aggression:.1f}, {run.result(standing, hands)}",
            "enters {}-{}%, raises {}-{}%".format(*enters, *raises),
            enters[0] <= counted.vpip <= enters[1] and raises[0] <= counted.pfr <= raises[1],
        )


def pro(run: Run) -> None:
    for name, lengths in HANDS_AGAINST.items():
        for rivals, hands in zip((1, 5), lengths, strict=True):
            standing = run.match(("pro", *[name] * rivals), CASH, hands)[0]
            least = 200 if (name, rivals) == ("pot-odds", 5) else 0
            run.report(
                f"pro against {rivals} {name}",
                run.result(standing, hands),
                f"the whole interval above {least}",
                standing.bb_per_100 - (standing.ci95 or 0) > least,
            )


def yardsticks(run: Run) -> None:
    tables = (
        ("cash", CASH, ("rock", "bluffer", "pro", "pro", "pro"), tuple(YARDSTICKS)),
        (
            "EXTREME, ante 10",
            replace(EXTREME, ante=10),
            ("rock", "bluffer", "pro"),
            tuple(YARDSTICKS),
        ),
        ("cash", CASH, CAST[:5], CARD_BLIND),
    )
    for title, rules, table, names in tables:
        for name in names:
            standing = run.match((name, *table), rules, hands := HANDS_AT_A_TABLE[name])[0]
            run.report(
                f"{name} against {','.join(table)} ({title})",
                run.result(standing, hands),
                "the whole interval below 0",
                standing.bb_per_100 + (standing.ci95 or 0) < 0,
            )
    standing = run.match(("waiter", "rock", "bluffer", "pro"), EXTREME, hands := 4000)[0]
    print(f"waiter against rock,bluffer,pro (EXTREME, no ante): {run.result(standing, hands)}")


def _extreme_game(seed: int, number: int) -> tuple[int, int, int]:
    """A game's hands, those with a bet, and those in which a bet was called."""
    names = derived_rng(seed, "cast", number).choices(("rock", "maniac", "bluffer"), k=4)
    game = play_game([make_bot(name) for name in names], EXTREME, f"{seed}/{number}")
    hands = list(islice(game, LONGEST_GAME))
    with_a_bet = sum(any(acted.paid for acted in hand.history) for hand in hands)
    return len(hands), with_a_bet, sum(any(pot.amount for pot in hand.awards) for hand in hands)


def pacing(run: Run) -> None:
    numbers = range(run.hands(GAMES))
    games = run_blocks(partial(_extreme_game, run.seed), numbers, [1] * len(numbers), "games")
    lengths, with_a_bet, called = zip(*games, strict=True)
    share = sum(with_a_bet) / sum(lengths)
    figure = f"{share:.1%} of {sum(lengths):,} hands; called in {sum(called) / sum(lengths):.1%}"
    run.report("EXTREME hands with a bet", figure, "90%", share >= 0.9)
    print(f"{len(games)} games: median {median(lengths):.0f} hands, longest {max(lengths)}")
    for limit, target in (100, 0.5), (400, 0.99):
        share = mean(length <= limit for length in lengths)
        run.report(
            f"Games over within {limit} hands", f"{share:.1%}", f"{target:.0%}", share >= target
        )


class _Timed(Bot):
    def __init__(self, name: str, times: list[float]) -> None:
        super().__init__()
        self._bot, self._times = make_bot(name), times

    def decide(self, view: SeatView, rng: Random) -> Decision:
        began = time.process_time()
        decision = self._bot.decide(view, rng)
        self._times.append(1000 * (time.process_time() - began))
        return decision

    def observe(self, view: SeatView) -> None:
        self._bot.observe(view)


def speed(run: Run) -> None:
    """Whole games rather than duplicate deals, so that no board has been studied before."""
    warm_up()
    times: dict[str, list[float]] = {"The pro": [], "The others": []}
    for number in range(run.hands(30)):
        names = (*CAST, "station", "maniac", "pro")[: 9 if number % 2 else 6]
        bots = [_Timed(name, times["The pro" if name == "pro" else "The others"]) for name in names]
        game = play_game(bots, replace(CASH, seats=len(names)), f"{run.seed}/{number}")
        list(islice(game, 50))
    for who, taken in times.items():
        slow = quantiles(taken, n=100)[-1]
        figure = f"99th percentile {slow:.1f} ms, mean {mean(taken):.2f}, longest {max(taken):.1f}"
        run.report(f"{who}, {len(taken):,} decisions", figure, "25 ms", slow <= 25)


def main() -> int:
    parts: dict[str, Callable[[Run], None]] = {
        part.__name__: part for part in (cast, pro, yardsticks, pacing, speed)
    }
    parser = argparse.ArgumentParser(description="Measure the poker opponents.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)} (all)")
    parser.add_argument("--seed", type=int, default=2026, help="tuning used seeds below 100")
    parser.add_argument("--scale", type=float, default=1.0, help="multiply the numbers of hands")
    args = parser.parse_args()
    if unknown := set(args.parts) - parts.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    run = Run(args.seed, args.scale, [])
    for name in args.parts or parts:
        parts[name](run)
    return 1 if run.missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
