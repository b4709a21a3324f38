"""Fit the models of a sound player to the odd-numbered hands of the Pluribus match.

python -m tools.fitting.policy pluribus.phhs

The even-numbered hands are held out for `tools.benchmarks.strategy`.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.engine.poker.situations import OPENING
from game.engine.poker.state import Hand
from game.engine.poker.turns import Turn, betting_of
from game.odds.poker.holdings import holding_index
from game.odds.poker.matchups import class_of
from game.strategy import models, postflop, preflop, ranges, starting_hands
from game.strategy.models import Terms
from tools.fitting.match import CHAMPION, Played, decisions

CHAMPION_WEIGHT = 3.0
"""The five professionals at its table count too, but each decision of theirs counts less."""
RIDGES = {"opens": 0.01, "defends": 0.01, "reraises": 0.3}
RIDGE_AFTER_THE_FLOP = 2.0
ROUNDS = 2
"""The models go by ranges, and ranges by the models, so they are fitted in turn until steady."""

Weights = dict[str, float | list[float]]
RangesOf = Callable[[Hand], ranges.Ranges]


class Example(NamedTuple):
    model: str
    terms: dict[str, np.ndarray]
    outcome: float
    weight: float


def _example(model: str, terms: Terms, outcome: float, played: Played) -> Example:
    view = played.view
    hand = holding_index(*view.cards) if view.board else class_of(view.cards)
    own = {k: np.array(v[..., hand] if isinstance(v, np.ndarray) else v) for k, v in terms.items()}
    return Example(model, own, outcome, CHAMPION_WEIGHT if played.name == CHAMPION else 1.0)


def _turn(played: Played) -> Turn:
    return betting_of(played.view.hand).turn(played.play)


def opening(played: Played) -> Iterator[Example]:
    spot, folded, *_ = _turn(played)
    if spot.situation in OPENING and len(spot.opponents) == spot.behind:
        terms = starting_hands.OPENING_TERMS | {f"{spot.behind} behind": 1}
        yield _example("opens", terms, not folded, played)


def defending(played: Played, read: RangesOf) -> Iterator[Example]:
    spot, folded, size, _ = _turn(played)
    if spot.raises:
        equities = read(played.view.hand).equities(spot)
        defends, reraises = preflop.defence_terms(spot, equities)
        yield _example("defends", defends, not folded, played)
        if spot.can_raise and not folded:
            yield _example("reraises", reraises, size > 0, played)


def after_the_flop(played: Played, read: RangesOf) -> Iterator[Example]:
    spot, folded, size, _ = _turn(played)
    strength = read(played.view.hand).strength(spot)
    if not spot.is_free:
        terms = postflop.answering_terms(spot, strength)
        yield _example("stays", terms, not folded, played)
        if spot.can_raise and not folded:
            yield _example("raises", terms, size > 0, played)
    elif spot.can_raise and not spot.raises:
        yield _example("bets", postflop.betting_terms(spot, strength), size > 0, played)
    if size:
        terms = postflop.sizing_terms(spot, strength)
        yield _example("sizes", terms, postflop.largeness(size), played)


def logistic_regression(examples: list[Example], ridge: float) -> Weights:
    """Newton's method, with just enough of a ridge to keep it steady."""
    blank = {name: 0.0 * term for example in examples for name, term in example.terms.items()}
    rows = np.array([np.hstack([*(blank | example.terms).values()]) for example in examples])
    outcomes, counts = np.array([(e.outcome, e.weight) for e in examples], dtype=float).T
    weights = np.zeros(rows.shape[1])
    for _ in range(25):
        chances = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (counts * (outcomes - chances)) - ridge * weights
        curvature = (rows.T * counts * chances * (1 - chances)) @ rows
        weights += np.linalg.solve(curvature + ridge * np.eye(len(weights)), slope)
    parts = np.split(weights.round(3), np.cumsum([term.size for term in blank.values()])[:-1])
    return {n: part.reshape(blank[n].shape).tolist() for n, part in zip(blank, parts, strict=True)}


def fit(examples: Iterator[Example]) -> None:
    by_model = defaultdict(list)
    for example in examples:
        by_model[example.model].append(example)
    saved = json.loads(models.FITTED_FILE.read_text(encoding="utf-8"))
    for model, its_examples in by_model.items():
        saved[model] = logistic_regression(its_examples, RIDGES.get(model, RIDGE_AFTER_THE_FLOP))
    # Only the order of the opening hands is kept: how many to play is a parameter.
    saved["opens"] = {name: saved["opens"][name] for name in starting_hands.OPENING_TERMS}
    text = ",\n".join(
        f'  "{model}": {{\n'
        + ",\n".join(f'    "{name}": {json.dumps(weight)}' for name, weight in weights.items())
        + "\n  }"
        for model, weights in saved.items()
    )
    models.FITTED_FILE.write_text(f"{{\n{text}\n}}\n", encoding="utf-8", newline="\n")
    for cached in models.fitted, starting_hands.opening_places:
        cached.cache_clear()
    ranges.forget()


def _any_two_cards(hand: Hand) -> ranges.Ranges:
    return ranges.Ranges({}, hand.board, None)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the models of a sound player.")
    parser.add_argument("file", type=Path, help="pluribus.phhs")
    training = list(decisions(parser.parse_args().file, odd=True))
    before = [played for played in training if not played.view.board]
    after = [played for played in training if played.view.board]
    models.FITTED_FILE.write_text("{}", encoding="utf-8")
    fit(example for played in before for example in opening(played))
    for examples, part in (defending, before), (after_the_flop, after):
        for read in [_any_two_cards, *[ranges.public_ranges] * ROUNDS]:
            fit(example for played in part for example in examples(played, read))
    print(f"Wrote {models.FITTED_FILE.name} from {len(training):,} decisions.")


if __name__ == "__main__":
    main()
