"""Fit the pro's pre-flop models to the odd-numbered hands of the Pluribus match.

python -m tools.fitting.preflop pluribus.phhs

The even-numbered hands are held out, and the match with Pluribus is reported on both halves.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.bots.strategy import preflop, starting_hands
from game.bots.strategy.spots import Kind, betting_of
from game.bots.strategy.tendencies import Tendencies
from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.record import replay
from game.engine.poker.view import SeatView
from game.storage.phh.reader import read_hands

CHAMPION = "Pluribus"
CHAMPION_WEIGHT = 3.0
"""The five professionals at its table count too, but each decision of theirs counts less."""
RIDGE = 0.01


class Choice(NamedTuple):
    view: SeatView
    play: Play

    @property
    def by_champion(self) -> bool:
        return self.view.hand.setup.names[self.view.player] == CHAMPION


class Example(NamedTuple):
    features: dict[str, float]
    outcome: bool
    choice: Choice


def preflop_choices(path: Path, *, odd: bool) -> Iterator[Choice]:
    for imported in read_hands(path):
        if imported.record and int(imported.label) % 2 == odd:
            before = None
            for action, steps in replay(imported.record):
                if before and isinstance(action, Play):
                    yield Choice(SeatView.of(before, action.player), action)
                before = steps[-1].hand
                if before.board:
                    break


def logistic_regression(examples: list[Example]) -> dict[str, float]:
    """Newton's method, with just enough of a ridge to keep it steady."""
    names = list(dict.fromkeys(name for example in examples for name in example.features))
    rows = np.array([[e.features.get(name, 0.0) for name in names] for e in examples], dtype=float)
    outcomes = np.array([example.outcome for example in examples])
    counts = np.array([CHAMPION_WEIGHT if e.choice.by_champion else 1.0 for e in examples])
    weights = np.zeros(len(names))
    for _ in range(30):
        chances = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (counts * (outcomes - chances)) - RIDGE * weights
        curvature = (rows.T * counts * chances * (1 - chances)) @ rows + RIDGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, slope)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def fit_opens(choices: list[Choice]) -> dict[str, float]:
    examples = []
    for choice in choices:
        spot = betting_of(choice.view.hand).spot(choice.view.player)
        if spot.kind is Kind.OPEN and spot.rivals == spot.behind:
            features = starting_hands.opening_features(starting_hands.class_of(choice.view.cards))
            features[f"{spot.behind} behind"] = 1
            examples.append(Example(features, not isinstance(choice.play, Fold), choice))
    # Only the order of the hands is kept; how many of them to play is the bot's own business.
    weights = logistic_regression(examples)
    return {name: weights[name] for name in starting_hands.opening_features(0)}


def fit_defence(choices: list[Choice]) -> dict[str, dict[str, float]]:
    stays, reraises = [], []
    for choice in choices:
        if betting_of(choice.view.hand).raises:
            found = preflop.defence(choice.view, Tendencies())
            stayed = not isinstance(choice.play, Fold)
            stays.append(Example(found.stays, stayed, choice))
            if stayed and choice.view.options.can_raise:
                reraises.append(Example(found.reraises, isinstance(choice.play, Raise), choice))
    return {"stays": logistic_regression(stays), "reraises": logistic_regression(reraises)}


def match(choices: list[Choice]) -> tuple[float, int]:
    """The share of the champion's decisions that the likeliest play matches, and their number."""
    hits = [
        type(preflop.plan(choice.view, Tendencies()).likeliest(choice.view)) is type(choice.play)
        for choice in choices
        if choice.by_champion
    ]
    return sum(hits) / len(hits), len(hits)


def _save(models: dict[str, dict[str, float]]) -> None:
    text = json.dumps(models, indent=2) + "\n"
    starting_hands.FITTED_FILE.write_text(text, encoding="utf-8", newline="\n")
    starting_hands.fitted.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the pre-flop models.")
    parser.add_argument("file", type=Path, help="pluribus.phhs")
    path = parser.parse_args().file
    training = list(preflop_choices(path, odd=True))
    # The raisers' ranges, which the other two models need, follow the order of the first.
    opens = {"opens": fit_opens(training)}
    _save(opens)
    _save(opens | fit_defence(training))
    for name, choices in ("Fitted", training), ("Held out", list(preflop_choices(path, odd=False))):
        share, count = match(choices)
        print(f"{name}: matches {share:.1%} of {CHAMPION}'s {count:,} decisions before the flop")


if __name__ == "__main__":
    main()
