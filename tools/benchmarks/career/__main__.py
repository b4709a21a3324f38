"""Is the career balanced? Careers are played against the real bots, and composed from that play.

python -m tools.benchmarks.career [climb] [rooms] [weak] [pumps] [beginner] [tells] [--scale N]

It exits with status 1 if a target is missed.
"""

import argparse
import os
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import hypot, inf, sqrt
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles, stdev
from typing import get_args

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from game.career import climb
from game.career.acquaintance import has_tell
from game.career.hotel import CashTable, Challenge, Event, hotel
from game.career.ledger import Payout
from game.session.game import FavourKind
from game.simulation.poker import simulate
from tools.benchmarks.career.blackjack import house_edge
from tools.benchmarks.career.players import (
    BEGINNER,
    COACHED,
    FOLDER,
    HUNTER,
    LIMPER,
    SHOVER,
    WEAK,
    Player,
)
from tools.benchmarks.career.playing import Memory, climb_hotel, play_event
from tools.benchmarks.career.sampling import Sampler, composed
from tools.benchmarks.career.tells import truths

CAREERS = 200
SHORTEST, LONGEST = 1000, 2000
WEAK_ROOMS = 3
Checks = Iterator[tuple[str, bool]]


def _returns(event: Event, outcomes: list[Payout]) -> tuple[float, float]:
    """The mean profit in buy-ins, and half of its 95% interval."""
    profits = [outcome.paid / event.buy_in - 1 for outcome in outcomes]
    return _mean_and_error(profits)


def _mean_and_error(profits: list[float]) -> tuple[float, float]:
    error = 1.96 * stdev(profits) / sqrt(len(profits)) if len(profits) > 1 else inf
    return mean(profits), error


def _describe(event: Event, outcomes: list[Payout]) -> None:
    stars = [mean(star in each.stars for each in outcomes) for star in climb.STARS]
    shares = " ".join(
        f"{star} {share:4.0%}" for star, share in zip(climb.STARS, stars, strict=True)
    )
    won = f"won {mean(each.first for each in outcomes):4.0%}"
    profit = "{:+.2f} ± {:.2f}".format(*_returns(event, outcomes))
    size = f"{len(outcomes):3} × {mean(each.hands for each in outcomes):2.0f} hands"
    print(f"  {event.id:22} {size}  {profit}  {shares if event.feat else won}")


def _climb(sampler: Sampler, args: argparse.Namespace) -> Checks:
    rooms, rng = hotel().rooms, Random(args.seed)
    outcomes = {
        room.house_game.id: [Payout(room.house_game.at_least, room.house_game.rounds)]
        for room in rooms
    }

    def sit(memory: Memory, event: Event) -> None:
        sample = play_event(memory, event, COACHED, rng.getrandbits(62))
        outcomes.setdefault(event.id, []).append(sample.outcome(event))

    whole = []
    for _ in range(round(10 * args.scale)):
        whole.append(played := climb_hotel(sit, 2 * LONGEST))
        print(f"  bosses beaten at {played.cleared_at}; {played.stakes} stakes", flush=True)
    staked = mean(each.stakes > 0 for each in whole)
    yield f"the house staked {staked:.0%} of the careers played in full", staked < 0.2
    middle = median(each.career.hands for each in whole)
    yield f"the median career played in full is {middle:,.0f}", SHORTEST <= middle <= LONGEST
    for event in (event for room in rooms for event in (*room.events, room.boss_match)):
        _describe(event, outcomes[event.id])
    for room in rooms:
        poker = [event for event in room.events if event.rivals]
        profits = [each.paid / event.buy_in - 1 for event in poker for each in outcomes[event.id]]
        print("  {} gives {:+.2f} ± {:.2f} buy-ins".format(room.name, *_mean_and_error(profits)))
    climbs = [composed(outcomes, rng, 10 * LONGEST) for _ in range(CAREERS)]
    finished = [each for each in climbs if climb.has_finished(each.career)]
    spent = [[after - before for before, after in pairwise([0, *c.cleared_at])] for c in finished]
    by_room = [round(median(hands)) for hands in zip(*spent, strict=True)]
    lengths = [each.career.hands for each in climbs]
    middle, slow = median(lengths), quantiles(lengths, n=10)[-1]
    staked = mean(each.stakes > 0 for each in climbs)
    yield f"the house staked {staked:.0%} of the composed careers", staked < 0.2
    yield (
        f"the median composed career is {middle:,.0f} hands and rounds",
        SHORTEST <= middle <= LONGEST,
    )
    yield f"nine in ten finish within {slow:,.0f}", slow <= 2 * middle
    print(f"  the rooms take a median {by_room}")
    yield f"{len(finished)} of {CAREERS} finish", len(finished) == CAREERS


def _weak(sampler: Sampler, args: argparse.Namespace) -> Checks:
    for player in WEAK:
        rng, passed = Random(args.seed), []

        def sit(memory: Memory, event: Event, player: Player = player, rng: Random = rng) -> None:
            play_event(memory, event, player, rng.getrandbits(62))

        for _ in range(round(4 * args.scale)):
            passed.append(len(climb_hotel(sit, LONGEST, WEAK_ROOMS).cleared_at))
        words = f"within {LONGEST:,} hands {player.name} gets past {passed} rooms"
        yield words, min(passed) >= 1 and max(passed) < WEAK_ROOMS


def _pumps(sampler: Sampler, args: argparse.Namespace) -> Checks:
    """A boss pays once, a star pays once, and the house pays only the broke: none can be pumped."""
    every = [event for room in hotel().rooms for event in room.events]
    edges = [house_edge(event.rules) for event in every if isinstance(event, Challenge)]
    shown = ", ".join(f"{edge:.2%}" for edge in edges)
    yield f"the house's edge over the best play is {shown}", min(edges) > 0
    poker = [event for event in every if event.rivals]
    cash = [event for event in poker if isinstance(event, CashTable)]
    favoured = [
        FOLDER._replace(name=kind, favour=kind, assess=SHOVER.assess)
        for kind in get_args(FavourKind)
    ]
    trials: list[tuple[Player, Sequence[Event], int]] = [
        (FOLDER, every, 8),
        (LIMPER, [event for event in poker if event.judges_accuracy], 8),
        # A shover's games are short, and come nearest to paying.
        (SHOVER, poker, 100),
        (HUNTER, [event for event in poker if event.house.name == "seven-deuce"], 200),
        *((player, cash, 8) for player in favoured),
    ]
    for player, events, samples in trials:
        count = round(samples * args.scale)
        found = {
            event.id: [sample.outcome(event) for sample in sampler.samples(player, event, count)]
            for event in events
        }
        returns = {event.id: _returns(event, found[event.id]) for event in events}
        profits = [each.paid / event.buy_in - 1 for event in events for each in found[event.id]]
        overall, error = _mean_and_error(profits)
        ahead = [f"{key} {p:+.2f} ± {error:.2f}" for key, (p, error) in returns.items() if p > 0]
        pumps = [key for key, (profit, error) in returns.items() if profit > error]
        makes = f"{overall:+.2f} ± {error:.2f} buy-ins in each of {len(profits)} events"
        yield f"{player.name} makes {makes}; ahead in {ahead or 'none'}", overall < 0 and not pumps
        stars = [star for outcomes in found.values() for each in outcomes for star in each.stars]
        if player is FOLDER:
            yield f"it wins {len(stars)} stars", not stars
        if player is LIMPER:
            yield f"it wins {stars.count('accuracy')} stars for accuracy", "accuracy" not in stars


def _rooms(sampler: Sampler, args: argparse.Namespace) -> Checks:
    """What the pro wins at each room's cash table, on duplicate deals."""
    won = []
    for room in hotel().rooms:
        table = room.events[0]
        assert isinstance(table, CashTable)
        rivals = [hotel().rivals[rival] for rival in table.rivals]
        bots, quirks = ("pro", *(r.bot for r in rivals)), [(), *(r.quirks for r in rivals)]
        hands = round(8000 * args.scale)
        pro = simulate(bots, table.rules, hands, args.seed, quirks=quirks, cores=1)[0]
        print(f"  {room.name}: {pro.bb_per_100:+.0f} ± {pro.ci95:.0f} bb/100", flush=True)
        won.append((pro.bb_per_100, pro.ci95 or inf))
    falls = all(a - b > hypot(error, other) for (a, error), (b, other) in pairwise(won))
    yield "each room gives away less than the one below, by more than the error", falls


def _beginner(sampler: Sampler, args: argparse.Namespace) -> Checks:
    first = hotel().rooms[0].events[0]
    samples = sampler.samples(BEGINNER, first, round(30 * args.scale))
    outcomes = [sample.outcome(first) for sample in samples]
    _describe(first, outcomes)
    share = mean(bool(outcome.stars) for outcome in outcomes)
    yield f"a careful beginner wins a star at the first table {share:.0%} of the time", share >= 0.8


def _tells(sampler: Sampler, args: argparse.Namespace) -> Checks:
    rng = Random(args.seed)
    for room in filter(lambda room: has_tell(room.boss), hotel().rooms):
        for event in (room.events[0], room.boss_match):
            right = mean(truths(event, round(400 * args.scale), rng))
            yield f"tells at {event.id} are right {right:.0%} of the time", 0.63 < right < 0.77


PARTS: dict[str, Callable[[Sampler, argparse.Namespace], Checks]] = {
    "climb": _climb,
    "rooms": _rooms,
    "weak": _weak,
    "pumps": _pumps,
    "beginner": _beginner,
    "tells": _tells,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS))
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the samples")
    keep = "a folder for the samples, to tune goals and prizes without playing again"
    parser.add_argument("--keep", type=Path, help=keep)
    args = parser.parse_args()
    if unknown := set(args.parts) - PARTS.keys():
        parser.error(f"there is no part called {unknown.pop()}")
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    sampler, missed = Sampler(args.seed, args.keep), False
    for part in args.parts:
        for words, met in PARTS[part](sampler, args):
            print(f"{'met   ' if met else 'MISSED'} {words}", flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
