"""Fit `game/strategy/fitted.json` to the odd-numbered hands of the Pluribus match.

python -m tools.fitting.strategy pluribus.phhs

First come the models of what a sound player does, and then what starting hands are worth after the
flop. The even-numbered hands are held out for `tools.benchmarks.coach`.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.situations import OPENING
from game.engine.poker.state import Hand
from game.engine.poker.turns import Turn, betting_of
from game.odds.poker.holdings import holding_index
from game.odds.poker.matchups import class_of
from game.strategy import models, postflop, preflop, ranges, starting_hands
from game.strategy.models import Fit, Terms
from game.strategy.outlook import Outlook, RoundEnd
from game.strategy.sizing import usual_raises
from tools.fitting.match import CHAMPION, Played, decisions

CHAMPION_WEIGHT = 3.0
"""The five professionals at its table count too, but each decision of theirs counts less."""
RIDGES = {"opens": 0.01, "defends": 0.01, "reraises": 0.3}
RIDGE_AFTER_THE_FLOP = 2.0
ROUNDS = 2
"""The models go by ranges, and ranges by the models, so they are fitted in turn until steady."""
GOOD_HANDS, OTHERS_KEPT = 0.1, 4
"""Values are fitted to all decisions with the best tenth of hands, and to one in four others."""
RESULT_SPREAD = 3.5
"""The standard deviation of a result, in pots as they are once the play is called."""
STAKE_DOUBT = 3.0
"""Players tell values apart in pots, plus this many times what the hand is worth."""
VALUE_RIDGE, VALUE_STEPS = 2.0, 40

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


class Valued(NamedTuple):
    """Decisions before the flop, with the endings of each one's call and raise laid end to end."""

    endings: list[RoundEnd]
    rows: list[int]
    """For each ending: twice its decision's number, plus one for the raise."""
    made: list[int]
    """For each decision: 0 for a fold, 1 for a call and 2 for a raise."""
    pots: list[float]
    results: list[float]
    spreads: list[float]


def valued(plays: Iterable[Played]) -> Valued:
    found = Valued([], [], [], [], [], [])
    for view, play, last in plays:
        outlook = Outlook(view)
        raise_ = play if isinstance(play, Raise) else next(iter(usual_raises(view)), None)
        if raise_ is None or not view.to_call:
            continue
        both = outlook.endings(view.call()), outlook.endings(raise_)
        for column, (endings, _) in enumerate(both):
            found.endings.extend(endings)
            found.rows.extend([2 * len(found.made) + column] * len(endings))
        added = play.to - view.options.level if isinstance(play, Raise) else 0
        found.made.append([Fold, Call, Raise].index(type(play)))
        found.pots.append(outlook.pot_after_a_call)
        found.results.append(last.players[view.player].stack - view.stack)
        found.spreads.append(RESULT_SPREAD * (outlook.pot_after_a_call + 2 * added))
    return found


def later_weights(data: Valued) -> list[float]:
    """Those under which the players chose the plays worth most, and won what those were worth.

    A choice is a softmax of the values in pots, whose sharpness is fitted too. Gauss-Newton.
    """
    chance, plain, least = np.array([ending[:3] for ending in data.endings]).T
    width = max(len(each.later) for each in data.endings if each.later is not None)
    each_later = [np.zeros(width) if e.later is None else e.later for e in data.endings]
    later = np.array(each_later, dtype=np.float64)
    rows, made, pots, results, spreads = map(np.array, data[1:])
    count, chosen = len(made), (np.arange(len(made)), made)
    cells = rows // 2, rows % 2 + 1
    weights, sharpness = np.zeros(width), 5.0
    for _ in range(VALUE_STEPS):
        worth = plain + later @ weights
        values, slopes = np.zeros((count, 3)), np.zeros((count, 3, width + 1))
        np.add.at(values, cells, chance * np.maximum(worth, least))
        np.add.at(slopes[..., :width], cells, (chance * (worth > least))[:, None] * later)
        scales = pots + STAKE_DOUBT * values.max(axis=1)
        scores = sharpness * values / scales[:, None]
        of_scores = sharpness * slopes / scales[:, None, None]
        of_scores[..., width] = values / scales[:, None]
        shares = np.exp(scores - scores.max(axis=1, keepdims=True))
        shares /= shares.sum(axis=1, keepdims=True)
        of_scores -= np.einsum("np,npw->nw", shares, of_scores)[:, None]
        of_results = slopes[chosen] / spreads[:, None]
        ridge = np.array([*[VALUE_RIDGE] * width, 0])
        slope = of_scores[chosen].sum(axis=0) - ridge * [*weights, 0]
        slope += (results - values[chosen]) / spreads @ of_results
        curvature = np.einsum("np,npv,npw->vw", shares, of_scores, of_scores)
        step = np.linalg.solve(curvature + of_results.T @ of_results + np.diag(ridge), slope) / 2
        weights, sharpness = weights + step[:width], sharpness + step[width]
    return [round(float(weight), 3) for weight in weights]


def _regress(fit: Fit, examples: Iterator[Example]) -> None:
    by_model = defaultdict(list)
    for example in examples:
        by_model[example.model].append(example)
    for model, its_examples in by_model.items():
        fit[model] = logistic_regression(its_examples, RIDGES.get(model, RIDGE_AFTER_THE_FLOP))
    # Only the order of the opening hands is kept: how many to play is a parameter.
    fit["opens"] = {name: fit["opens"][name] for name in starting_hands.OPENING_TERMS}
    adopt(fit)


def adopt(fit: Fit) -> None:
    """Makes this process play by these weights."""
    models.fitted().update(models.as_arrays(fit))
    starting_hands.opening_places.cache_clear()
    ranges.forget()


def _any_two_cards(hand: Hand) -> ranges.Ranges:
    return ranges.Ranges({}, hand.board, None)


def fit_to(path: Path) -> Fit:
    training = list(decisions(path, odd=True))
    before = [played for played in training if not played.view.board]
    after = [played for played in training if played.view.board]
    fit: Fit = {}
    _regress(fit, (example for played in before for example in opening(played)))
    for examples, part in (defending, before), (after_the_flop, after):
        for read in [_any_two_cards, *[ranges.public_ranges] * ROUNDS]:
            _regress(fit, (example for played in part for example in examples(played, read)))
    return fit | {"values": {"later": later_weights(valued(_telling(before)))}}


def _telling(plays: list[Played]) -> Iterator[Played]:
    places = starting_hands.opening_places()
    for number, played in enumerate(plays):
        if places[class_of(played.view.cards)] < GOOD_HANDS or number % OTHERS_KEPT == 0:
            yield played


def write(fit: Fit) -> None:
    text = ",\n".join(
        f'  "{model}": {{\n'
        + ",\n".join(f'    "{name}": {json.dumps(weight)}' for name, weight in weights.items())
        + "\n  }"
        for model, weights in fit.items()
    )
    models.FITTED_FILE.write_text(f"{{\n{text}\n}}\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the model of a sound player.")
    parser.add_argument("file", type=Path, help="pluribus.phhs")
    write(fit_to(parser.parse_args().file))
    print(f"Wrote {models.FITTED_FILE.name}.")


if __name__ == "__main__":
    main()
