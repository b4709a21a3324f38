"""How strong a build is, estimated on a sample of deals that every candidate plays alike.

Solving each candidate exactly would take seconds at every bar. This plays a thinned tree of draws
through the rules that pay, so a new charm needs nothing here.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.afterhours.cards import RunCards, face
from game.afterhours.effects import Trigger
from game.afterhours.hands import NO_CARD, Circumstances, Column, Hands, by_card, pips, weights
from game.afterhours.odds import ENDS, dealer_ends, ending_chances, shoe_of
from game.afterhours.scoring import LUCKY_TOTALS, Build
from game.afterhours.state import TABLES, Ending, Run, RunHand
from game.afterhours.traits import USUAL, Traits

_DEALS = 96
_BRANCHES = (3, 2, 1)
_LEAST_SAFE = 0.2
"""A hit that fewer cards than this survive is not tried."""
_CAUTION = 0.6
"""Scores are compared at this power, since a rare huge hand overshoots the target."""
_HANDS_A_TABLE, _GROWTH_HORIZON = 6, 25
_TIP_VALUE = 0.02
"""What one tip buys, as a share of a build's strength."""
_RIDING, _AFTER_LOSS = 0.25, 0.4


class _Sample(NamedTuple):
    """Random numbers from 0 to 1, which any deck turns into cards."""

    dealt: Column
    draws: list[Column]
    now: Circumstances


class _Level(NamedTuple):
    """The hands after so many draws, each with its chance given its parent."""

    cards: Column
    root: Column
    parent: Column
    chance: Column


class _SampledHands:
    def __init__(self, sample: _Sample, deck: RunCards, traits: Traits) -> None:
        weight = weights(traits)
        pack = np.array(sorted(deck, key=lambda card: (weight[card], face(card))))
        first, second, up, hole, *spares = pack[(sample.dealt * len(pack)).astype(np.intp)]
        spares, none = spares[: traits.spares], np.full(_DEALS, NO_CARD)
        starts = [((first, second, none), spares, up)]
        for at, spare in enumerate(spares):
            rest = spares[:at] + spares[at + 1 :]
            starts += [((spare, second, none), [first, *rest], up)]
            starts += [((first, spare, none), [second, *rest], up)]
            starts += [((first, second, none), [up, *rest], spare)] * traits.swaps_up_card
            starts += [((first, second, spare), [*rest, none], up)] * traits.takes_spare
        held, beside, ups = (np.concatenate(each, axis=-1) for each in zip(*starts, strict=True))
        roots = np.arange(len(ups))
        cards = np.vstack([held, np.full((2, len(roots)), NO_CARD)])
        self._levels = [_Level(cards, roots, roots, np.ones(len(roots)))]
        for size, draws in enumerate(sample.draws):
            known = size == 0 and traits.sees_first_hit > 0
            self._levels.append(self._drawn(self._levels[-1], pack, draws, traits, known))
        self._doubles = self._levels[1 : 3 if traits.doubles_late > 0 else 2]
        levels = self._levels + self._doubles
        edges = np.cumsum([0, *(len(level.root) for level in levels)])
        self._spans = list(map(slice, edges, edges[1:]))
        root = np.hstack([level.root for level in levels])
        deal = root % _DEALS
        self.hands = Hands(
            traits,
            Circumstances(*(each[deal] for each in sample.now)),
            np.hstack([level.cards for level in levels]),
            beside[:, root],
            ups[root],
            swapped=root >= _DEALS,
            doubled=np.arange(len(root)) >= edges[len(self._levels)],
        )
        ends = _dealer_ends(tuple(shoe_of(deck)), traits.dealer_stands_on, traits.sees_hole_card)
        rows = by_card(pips)[ups[root]] * 11 + by_card(pips)[hole][deal] * traits.sees_hole_card
        win, push, loss = ending_chances(self.hands, ends, rows)
        dealer_bust = ends[rows, 0] * ~self.hands.bust
        self.win = win
        self.endings = {Ending.WON: win - dealer_bust, Ending.DEALER_BUST: dealer_bust}
        self._paid = win + push * 0.5**_CAUTION + loss * (traits.loss_percent / 100) ** _CAUTION
        self._paid += self.hands.bust * (traits.bust_percent / 100) ** _CAUTION
        self._kept = (win + push) * self.hands.doubled

    @staticmethod
    def _drawn(last: _Level, pack: Column, draws: Column, traits: Traits, known: bool) -> _Level:
        """Only cards that do not bust are sampled, and the chance of a bust is exact."""
        weight = weights(traits)
        room = traits.max_total - weight.take(last.cards).sum(axis=0)
        safe = np.searchsorted(weight[pack], room, side="right")
        size = (last.cards != NO_CARD).sum(axis=0)
        if traits.bust_percent or known:
            safe = np.where(room >= 0, len(pack), 0)
        branches = 1 if known else draws.shape[1]
        parent = np.flatnonzero((safe >= _LEAST_SAFE * len(pack)) & (size < 5)).repeat(branches)
        root, cards, each = last.root[parent], last.cards[:, parent], np.arange(len(parent))
        share = draws[root % _DEALS, each % branches]
        share = share * draws.shape[1] % 1 if known else share
        cards[size[parent], each] = pack[(share * safe[parent]).astype(np.intp)]
        return _Level(cards, root, parent, safe[parent] / len(pack) / branches)

    def played(self, scores: Column) -> tuple[float, list[Column]]:
        """The value of a deal, and for each level whether its hands stand, hit or double."""
        felt = scores**_CAUTION
        risk = float(felt[self._spans[0]].mean()) * self.hands.traits.double_cost_percent / 15
        values = self._paid * felt + risk * self._kept
        best, choices = values[self._spans[3]], [np.zeros(len(self._levels[3].root), np.int8)]
        for size in (2, 1, 0):
            stand, below = values[self._spans[size]], self._levels[size + 1]
            hit: Column = np.bincount(below.parent, below.chance * best, len(stand))
            double = hit
            if size < len(self._doubles):
                doubled = values[self._spans[4 + size]]
                double = np.bincount(below.parent, below.chance * doubled, len(stand)) - risk
            best = np.maximum(stand, np.maximum(hit, double))
            choices.insert(0, (best > stand) * (1 + (double > hit)))
        starts = best.reshape(-1, _DEALS)
        return float(starts.max(axis=0).mean()), [starts.argmax(axis=0), *choices]

    def reach(self, choices: list[Column]) -> Column:
        """The chance that a deal ends as each hand. What is missing busts."""
        start, *moves = choices
        ends, reached = np.zeros(len(self.hands)), np.zeros(len(moves[0]))
        reached[start * _DEALS + np.arange(_DEALS)] = 1 / _DEALS
        for size, move in enumerate(moves):
            ends[self._spans[size]] = reached * (move == 0)
            if size < len(_BRANCHES):
                below = self._levels[size + 1]
                share, way = reached[below.parent] * below.chance, move[below.parent]
                if size < len(self._doubles):
                    ends[self._spans[4 + size]] = share * (way == 2)
                reached = share * (way == 1)
        return ends

    def rate(self, trigger: Trigger, reach: Column) -> float:
        """How often it happens in a hand."""
        if Ending.BUST in trigger.endings:
            return 1 - float((reach * ~self.hands.bust).sum())
        chance = sum(each for ending, each in self.endings.items() if ending in trigger.endings)
        return float((reach * chance * trigger.when(self.hands)).sum())


@lru_cache(maxsize=16)
def _dealer_ends(shoe: tuple[int, ...], stands_on: int, sees_hole_card: int) -> Column:
    """By 11 times the up card's value, plus the hole card's if it is seen."""
    ends, of_value = np.zeros((121, ENDS)), {pips(card): card for card in range(52)}
    traits = Traits(dealer_stands_on=stands_on)
    for up, card in of_value.items():
        for hole in range(1, up + 1) if sees_hole_card else [0]:
            hand = RunHand((), (), (card, of_value[hole]) if hole else (card,))
            ends[[up * 11 + hole, hole * 11 + up]] = dealer_ends(traits, hand, np.array([shoe]))
    return ends


class Appraiser:
    """For one visit to the bar, and the table after it."""

    def __init__(self, run: Run, rng: np.random.Generator) -> None:
        places = rng.random((len(run.deck), _DEALS)).argsort(axis=0)[:6]
        self._sample = _Sample(
            dealt=(places + 0.5) / len(run.deck),
            draws=[(np.arange(each) + rng.random((_DEALS, each))) / each for each in _BRANCHES],
            now=Circumstances(
                rides=rng.random(_DEALS) < _RIDING,
                hand_number=rng.integers(1, 9, _DEALS),
                lost_last=rng.random(_DEALS) < _AFTER_LOSS,
                last_pattern=rng.choice([0, 0, 1, 1, 1, 2, 3], _DEALS),
                lucky_total=rng.choice(LUCKY_TOTALS, _DEALS),
                tips=np.full(_DEALS, run.tips * 2 // 3),
            ),
        )
        self._hands: dict[tuple[RunCards, Traits], _SampledHands] = {}
        self._strengths: dict[tuple[object, ...], float] = {}
        self._growth: dict[str, int] = {}
        self._horizon = min((TABLES - run.table) * _HANDS_A_TABLE / 2, _GROWTH_HORIZON)

    def _sampled(self, build: Build) -> _SampledHands:
        key = (build.run.deck, build.traits)
        if key not in self._hands:
            self._hands[key] = _SampledHands(self._sample, *key)
        return self._hands[key]

    def wins(self, run: Run) -> tuple[Column, Column]:
        """Scores, and the chance that a hand wins each."""
        build = Build(replace(run, table=0, hands_dealt=0))
        sampled = self._sampled(build)
        scores = build.scores(sampled.hands)
        return scores, sampled.win * sampled.reach(sampled.played(scores)[1])

    def strength(self, run: Run) -> float:
        """The logarithm of what a hand brings at the tables to come, whatever their house rules."""
        key = (run.deck, run.charms, *sorted(run.levels.items()))
        if key not in self._strengths:
            self._strengths[key] = self._strength(replace(run, table=0, hands_dealt=0))
        return self._strengths[key]

    def _strength(self, run: Run) -> float:
        grown = [replace(h, growth=h.growth + self._growth.get(h.charm, 0)) for h in run.charms]
        build = Build(replace(run, charms=tuple(grown)))
        sampled, traits, charms = self._sampled(build), build.traits, build.charms.values()
        value, choices = sampled.played(build.scores(sampled.hands))
        reach = sampled.reach(choices)
        growers = {c.id: c.grows for c in charms if c.grows and c.id not in self._growth}
        for charm, trigger in growers.items():
            self._growth[charm] = round(sampled.rate(trigger, reach) * self._horizon)
        if growers:
            return self._strength(run)
        tips = sum(sampled.rate(charm.tips, reach) for charm in charms if charm.tips)
        riding = _ride_gain(build, float((reach * sampled.win).sum()))
        pace = riding**_CAUTION * (traits.hands / USUAL.hands) ** 1.5
        bought = tips * self._horizon * _TIP_VALUE
        return round(float(np.log(max(value, 1e-9)) / _CAUTION + np.log(pace)) + bought, 6)


def _ride_gain(build: Build, win: float) -> float:
    """The points a hand from riding every win so many times, beside those from banking it."""
    saved = build.traits.ride_saved_percent / 100
    best, pot, alive, hands, banked = 1.0, 1.0, win, 1.0, 0.0
    for rides in range(1, 4):
        hands, banked = hands + alive, banked + alive * (1 - win) * saved * pot
        alive, pot = alive * win, pot * build.ride_multiple(rides) + 1
        best = max(best, (banked + alive * pot) / hands / max(win, 1e-9))
    return best
