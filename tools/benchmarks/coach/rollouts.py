"""The estimate's error: its losses beside those found by playing the hand out many times.

The opponents are dealt hands from their likely ranges, and `pro` plays every seat from there on.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.bots.registry import make_bot
from game.coach.grades import Grade
from game.coach.poker.margins import margin
from game.coach.poker.marks import mark
from game.engine.cards import PACK, Card
from game.engine.deck import RandomShuffler, StandardDeck
from game.engine.poker.actions import Fold, Play
from game.engine.poker.events import Street
from game.engine.poker.hand import after, dealer_action
from game.engine.poker.rules import PRESETS, Variant
from game.engine.poker.state import Hand
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import HOLDINGS, blocked
from game.solver.river import river_start
from game.strategy.analysis import analyse
from game.strategy.ranges import likely_hands
from tools.benchmarks.coach.hands import turns_among_pros

SPOTS, ROLLOUTS = 16, 100
"""For each street of each rule set, and for each play."""
PRO = make_bot("pro")


class Comparison(NamedTuple):
    """A play beside the advised one. Losses are in margins."""

    estimated: float
    rolled_out: float
    noise: float
    """The standard error of the rolled-out loss."""
    grade: Grade


def spots(street: Street, variant: Variant) -> Iterator[SeatView]:
    rng = Random(street)
    for turns in turns_among_pros(PRESETS[variant]):
        if hands := [hand for hand in turns if hand.street is street]:
            hand = rng.choice(hands)
            assert hand.turn is not None
            if not river_start(hand):
                yield SeatView.of(hand, hand.turn)


def deals(view: SeatView, rng: Random) -> Iterator[tuple[Hand, list[Card]]]:
    ranges = likely_hands(view)
    while True:
        hand, used = view.hand, [*view.cards, *view.board]
        for other, weights in ranges.items():
            [holding] = rng.choices(range(len(weights)), (weights * ~blocked(used)).tolist())
            cards = tuple(PACK[card] for card in HOLDINGS[:, holding])
            used += cards
            players = hand.players_with(other, replace(hand.players[other], cards=cards))
            hand = replace(hand, players=players)
        yield hand, rng.sample([card for card in PACK if card not in used], 5)


def played_out(hand: Hand, play: Play, to_come: list[Card], seed: int) -> int:
    """The chips that the play gains."""
    if isinstance(play, Fold):
        return 0
    before, deck = hand.players[play.player].stack, StandardDeck(RandomShuffler(Random(0)))
    deck.restock(to_come)
    hand = after(hand, play)
    while not (hand.is_over or hand.players[play.player].folded):
        if hand.turn is None:
            action = dealer_action(hand, deck)
        else:
            # The same luck in every line, as far as the lines stay alike.
            rng = Random(f"{seed} {hand.street} {hand.turn} {hand.bet > 0}")
            action = PRO.decide(SeatView.of(hand, hand.turn), rng).action
        assert action is not None
        hand = after(hand, action)
    return hand.players[play.player].stack - before


def compared(view: SeatView, rollouts: int = ROLLOUTS) -> list[Comparison]:
    """The best play of each other kind."""
    analysis = analyse(view)
    best, mix = analysis.advised, analysis.sound
    ranked = sorted(mix.choices, key=lambda choice: choice.value)
    others = {type(c.play): c.play for c in ranked if view.to_call or not isinstance(c.play, Fold)}
    plays = [best, *[play for kind, play in others.items() if kind is not type(best)]]
    results = np.array(
        [
            [played_out(hand, play, to_come, seed) for play in plays]
            for seed, (hand, to_come) in enumerate(islice(deals(view, Random(0)), rollouts))
        ]
    )
    found = []
    for column, play in enumerate(plays[1:], 1):
        doubt, grade = margin(view, mix.of(play), mix.best), mark(view, analysis, play).grade
        losses = (results[:, 0] - results[:, column]) / doubt
        noise = losses.std(ddof=1) / rollouts**0.5
        found.append(Comparison(mix.loss(play) / doubt, losses.mean(), noise, grade))
    return found


def summary(street: Street, found: list[Comparison]) -> str:
    estimated, rolled_out, noise = np.array([one[:3] for one in found]).T
    over, weights = estimated - rolled_out, 1 / (noise**2 + 1)
    bias = np.average(over, weights=weights)
    spread = np.sqrt(max(0, np.average((over - bias) ** 2 - noise**2, weights=weights**2)))
    blamed = [one for one in found if one.grade is not Grade.GOOD]
    refuted = sum(one.rolled_out < -2 * one.noise for one in blamed)
    return (
        f"  {street.name.lower():<8} {len(found)} plays: overstated by {bias:+.2f}, give or take "
        f"{spread:.2f}. {len(blamed)} blamed, which were put at "
        f"{np.mean([one.estimated for one in blamed]):.1f} and lost "
        f"{np.mean([one.rolled_out for one in blamed]):.1f}; {refuted} of them clearly gained"
    )


def report() -> None:
    print(f"Estimated losses, in margins of error, beside {ROLLOUTS} rollouts each")
    for street in Street:
        # In the cash game, three pros hardly ever see a river.
        variants = [Variant.CASH] * (street is not Street.RIVER) + [Variant.EXTREME]
        views = [view for each in variants for view in islice(spots(street, each), SPOTS)]
        print(summary(street, [one for view in views for one in compared(view)]), flush=True)
