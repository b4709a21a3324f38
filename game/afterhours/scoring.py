"""What a hand scores and what that pays: the one source for the table, its previews and odds."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from game.afterhours.cards import GILT_POINTS, NEON_MULT, Finish, finish_of, of_rank
from game.afterhours.charms import polished
from game.afterhours.effects import Charm, Effect, Op, always
from game.afterhours.hands import (
    NO_CARD,
    Circumstances,
    Column,
    Hands,
    by_card,
    face_value,
    is_ace,
    weights,
)
from game.afterhours.hotel import BOSS_RULES, DECKS, STAKES, BossRule
from game.afterhours.patterns import POINTS_A_LEVEL, Family, Pattern
from game.afterhours.state import WINS, Ending, Run, RunHand
from game.afterhours.traits import RIDE_STEP_PERCENT, Traits, modified
from game.engine.deck import derived_rng

LUCKY_TOTALS = (17, 18, 19, 20, 21)
_COURT = of_rank("JQK")
_FINISHES = (
    Effect(Op.POINTS, GILT_POINTS, each=lambda card: finish_of(card) is Finish.GILT),
    Effect(Op.MULT, NEON_MULT, each=lambda card: finish_of(card) is Finish.NEON),
)
_MOST_FIRINGS = 20
"""Five cards, each scored once and repeated by three charms."""


class ScoreSource(Enum):
    COCKTAIL = auto()
    CARD = auto()
    CHARM = auto()
    PATTERN = auto()
    """After the charms, or those that add to the mult would soon drown it."""
    BOSS = auto()
    HOUR = auto()
    DOUBLE = auto()


class ScoreStep(NamedTuple):
    """One beat of the count, with the two running figures after it."""

    source: ScoreSource
    op: Op
    amount: float
    points: float
    mult: float
    slot: int | None = None
    card: int | None = None


class HandScore(NamedTuple):
    pattern: Pattern
    steps: tuple[ScoreStep, ...]
    points: float
    mult: float
    score: int


class _Firing(NamedTuple):
    source: ScoreSource
    op: Op
    amount: float | Column
    """A pattern's differs from hand to hand."""
    times: Column
    """For each hand, or with `per_card` for each kind of card."""
    slot: int | None = None
    per_card: bool = False


@lru_cache(maxsize=64)
def _powers(amount: float) -> Column:
    """Not `**`, whose last digit depends on the processor."""
    return np.cumprod([1.0, *[amount] * _MOST_FIRINGS])


@lru_cache(maxsize=16)
def _best_patterns(mults: tuple[int, ...]) -> Column:
    """By the bits of the patterns that are there."""
    there, best = np.arange(1 << len(Pattern)), np.zeros(1 << len(Pattern), np.intp)
    for pattern in sorted(Pattern, key=mults.__getitem__):
        best[there & 1 << pattern > 0] = pattern
    return best


def _as_shown(mult: Column | float) -> Column:
    """Rounded, so that the figures on the table multiply out. The hair keeps a half going up."""
    hundredths = np.where(mult < 100, 100, 1)
    return np.floor(mult * hundredths + 0.500001) / hundredths


def hour_multiple(hand_number: int) -> float:
    """Each hand at a table pays more than the last, so that a bad start can still be saved."""
    return 1 + max(hand_number - 1, 0) / 2


def boss_rule_at(run: Run) -> BossRule | None:
    return BOSS_RULES[run.house_rule] if run.at_boss else None


class Build:
    """A run's charms, cocktails and rules, as they bear on the table that it is at."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.boss_rule = boss_rule_at(run)
        self.hour = hour_multiple(run.hands_dealt)
        modifiers = [
            DECKS[run.starting_deck].modifiers,
            *(each.modifiers for each in STAKES[: run.stake]),
        ]
        modifiers += [self.boss_rule.modifiers] if self.boss_rule else []
        self.modifiers = modifiers
        """Those of the deck, the stake and the boss."""
        first = sum(each.first_charm_off for each in modifiers)
        self.charms: dict[int, Charm] = {
            slot: polished(held.charm, held.stars)
            for slot, held in enumerate(run.charms)
            if slot >= first
        }
        """Those that work here, by slot."""
        self.traits: Traits = modified(
            [*modifiers, *(charm.modifiers for charm in self.charms.values())]
        )
        self.levels: Mapping[Family, int] = run.levels if self.traits.levels_count > 0 else {}

    @cached_property
    def lucky_total(self) -> int:
        run = self.run
        return derived_rng(run.seed, "spin", run.table, run.hands_dealt).choice(LUCKY_TOTALS)

    @cached_property
    def now(self) -> Circumstances:
        run = self.run
        facts = (run.rides, run.hands_dealt, run.lost_last, run.last_pattern or 0, self.lucky_total)
        return Circumstances(*(np.array([fact]) for fact in (*facts, run.tips)))

    def hands(self, hands: Sequence[RunHand]) -> Hands:
        return Hands.of(self.traits, self.now, hands)

    def mult_of(self, pattern: Pattern) -> int:
        if pattern.family is Family.PAIRS and self.traits.pairs_pay <= 0:
            pattern = Pattern.NONE
        return pattern.mult(self.levels)

    @cached_property
    def mults(self) -> tuple[int, ...]:
        return tuple(map(self.mult_of, Pattern))

    @property
    def cocktail_points(self) -> int:
        return POINTS_A_LEVEL * self.levels.get(Family.PLAIN, 0)

    def patterns(self, hands: Hands) -> Column:
        """For each hand, the one with the highest mult."""
        return _best_patterns(self.mults).take(hands.patterns)

    def places_in(self, hand: RunHand, pattern: Pattern) -> set[int]:
        """Just enough cards to make it. The up card is 0, and the hand and the spares follow."""
        showing, held = [hand.dealer[0], *hand.cards, *hand.spares], 1 + len(hand.cards)
        for place in reversed(range(len(showing))):
            left = (*showing[:place], NO_CARD, *showing[place + 1 :])
            if self.hands([RunHand(left[1:held], left[held:], left[:1])]).has(pattern)[0]:
                showing[place] = NO_CARD
        return {place for place, card in enumerate(showing) if card != NO_CARD}

    def scores(self, hands: Hands) -> Column:
        """What each hand scores if it wins."""
        points, mult = 10.0 * hands.soft, np.ones(len(hands))
        for firing in self._firings(hands):
            times = hands.sum_of(firing.times) if firing.per_card else firing.times
            if firing.op is Op.POINTS:
                points += firing.amount * times
            elif firing.op is Op.MULT:
                mult += firing.amount * times
            elif isinstance(firing.amount, np.ndarray):
                mult *= firing.amount
            else:
                mult *= _powers(firing.amount).take(times)
        return np.floor(points * _as_shown(mult) + 0.5)

    def count_out(self, hand: RunHand) -> HandScore:
        """The same score, a beat at a time."""
        hands = self.hands([hand])
        firings = [each._replace(amount=np.ravel(each.amount)[0]) for each in self._firings(hands)]
        beats = [
            (firing, place if firing.per_card else None, int(times))
            for firing in firings
            for place, times in enumerate(
                firing.times.take(hand.cards) if firing.per_card else firing.times
            )
            if times and firing.amount != (firing.op is Op.TIMES)
        ]
        # Cards only add, so each can light once for all that it does.
        beats.sort(key=lambda beat: _order(beat[0].source, beat[1]))
        points, mult, steps, soft = 0.0, 1.0, [], bool(hands.soft[0])
        for (source, op, amount, _, slot, _), card, times in beats:
            if (
                soft
                and source is ScoreSource.CARD
                and card is not None
                and is_ace(hand.cards[card])
            ):
                times, soft = times + 10, False
            for each in map(float, [amount] * times if op is Op.TIMES else [amount * times]):
                points += each * (op is Op.POINTS)
                mult = mult * each if op is Op.TIMES else mult + each * (op is Op.MULT)
                steps.append(
                    ScoreStep(source, op, each, points, float(_as_shown(mult)), slot, card)
                )
        pattern, score = Pattern(self.patterns(hands)[0]), int(self.scores(hands)[0])
        return HandScore(pattern, tuple(steps), points, float(_as_shown(mult)), score)

    def _acting_as(self, slot: int) -> int | None:
        while slot in self.charms and self.charms[slot].copies:
            slot += 1
        return slot if slot in self.charms else None

    def _firings(self, hands: Hands) -> Iterator[_Firing]:
        yield _Firing(ScoreSource.COCKTAIL, Op.POINTS, self.cocktail_points, always(hands))

        scored = 1 - by_card(_COURT) * (self.traits.courts_score <= 0)
        repeats = sum(by_card(charm.repeats) for charm in self.charms.values() if charm.repeats)
        fires = scored * (1 + repeats)
        values = scored * (weights(self.traits) + repeats * by_card(face_value))
        yield _Firing(ScoreSource.CARD, Op.POINTS, 1, values, per_card=True)

        def firing(source: ScoreSource, effect: Effect, growth: int, slot: int | None) -> _Firing:
            times = fires * by_card(effect.each) if effect.each else effect.when(hands)
            return _Firing(
                source, effect.op, effect.amount_at(growth), times, slot, bool(effect.each)
            )

        if finish_of(self.run.deck[-1]):  # The deck is sorted, with its plain cards first.
            yield from (firing(ScoreSource.CARD, each, 0, None) for each in _FINISHES)
        for slot in self.charms:
            model = self._acting_as(slot)
            if model is not None and (effect := self.charms[model].effect):
                yield firing(ScoreSource.CHARM, effect, self.run.charms[model].growth, slot)
        mults = np.take(self.mults, self.patterns(hands))
        yield _Firing(ScoreSource.PATTERN, Op.TIMES, mults, always(hands))
        if self.boss_rule and self.boss_rule.effect:
            yield firing(ScoreSource.BOSS, self.boss_rule.effect, 0, None)
        yield _Firing(ScoreSource.HOUR, Op.TIMES, self.hour, always(hands))
        yield _Firing(ScoreSource.DOUBLE, Op.TIMES, 2, hands.doubled)

    @property
    def double_cost(self) -> int:
        """What a lost double takes from the banked points."""
        return int(self.run.target * self.hour * self.traits.double_cost_percent // 100)

    def ride_multiple(self, rides: int) -> float:
        return (self.traits.ride_percent + RIDE_STEP_PERCENT * (rides - 1)) / 100 if rides else 1

    def percent_paid(self, ending: Ending) -> int:
        """Of a hand's score."""
        lesser = {Ending.LOST: self.traits.loss_percent, Ending.BUST: self.traits.bust_percent}
        return 50 if ending is Ending.PUSH else lesser.get(ending, 100)

    def payout(self, ending: Ending, scores: Column, doubled: Column) -> tuple[Column, Column]:
        """The pot after such an ending, and what the banked points gain or lose at once."""
        traits, pot = self.traits, float(self.run.pot)
        if ending in WINS:
            return np.floor(pot * self.ride_multiple(self.run.rides)) + scores, 0 * scores
        part = np.floor(scores * self.percent_paid(ending) / 100)
        if ending is Ending.PUSH:
            return pot + part, 0 * scores
        saved = part + pot * traits.ride_saved_percent // 100
        return 0 * scores, saved - float(self.double_cost) * doubled


def _order(source: ScoreSource, card: int | None) -> tuple[int, int]:
    return source.value, card if source is ScoreSource.CARD and card is not None else 0
