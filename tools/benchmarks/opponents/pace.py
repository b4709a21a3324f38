"""How EXTREME games go, and how fast the opponents decide."""

import time
from functools import partial
from itertools import islice
from random import Random
from statistics import mean, median, quantiles

from msgspec.structs import replace

from game.bots.base import Bot, Decision
from game.bots.registry import PERSONALITIES, make_bot
from game.engine.cards import PACK
from game.engine.deck import derived_rng
from game.engine.poker.view import SeatView
from game.simulation.blocks import run_blocks
from game.strategy.boards import study
from tools.benchmarks.opponents.games import play_game
from tools.benchmarks.opponents.run import CASH, CAST, EXTREME, Run

GAMES, LONGEST_GAME = 200, 1000


def warm_up() -> None:
    """Import NumPy and build the tables now, so that no decision has to wait for them."""
    for name in PERSONALITIES:
        make_bot(name)
    study(PACK[:3])


def _extreme_game(seed: int, number: int) -> tuple[int, int, int]:
    """A game's hands, those with a bet, and those in which a bet was called."""
    names = derived_rng(seed, "cast", number).choices(("rock", "maniac", "bluffer"), k=4)
    game = play_game([make_bot(name) for name in names], EXTREME, f"{seed}/{number}")
    hands = list(islice(game, LONGEST_GAME))
    with_a_bet = sum(any(acted.paid for acted in hand.history) for hand in hands)
    return len(hands), with_a_bet, sum(any(pot.amount for pot in hand.awards) for hand in hands)


def pacing(run: Run) -> None:
    numbers = range(run.hands(GAMES))
    games = run_blocks(
        partial(_extreme_game, run.seed), numbers, [1] * len(numbers), "games", cores=run.cores
    )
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
