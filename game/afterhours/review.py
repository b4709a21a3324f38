"""Telling luck from skill. It is kept up after every move, and shown only when the run ends."""

from math import sqrt

import numpy as np
from msgspec.structs import replace

from game.afterhours.moves import HandMove, move_name
from game.afterhours.odds import move_values, preview, standing_value
from game.afterhours.run import RunTurn
from game.afterhours.state import KeyDecision, Run, RunReview
from game.engine.blackjack.state import Move

KEY_DECISIONS = 3
_ROUNDING = 1e-9
_PLAIN_BUST = 0.65
"""Nobody earns praise for standing where a hit busts this often."""


def reviewed(before: Run, move: HandMove, turn: RunTurn) -> RunReview:
    assert before.hand
    review, target = before.review, float(before.target)
    values = move_values(before)
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    if turn.payout:
        points = float(before.banked + turn.payout.banked + turn.payout.pot)
        result = float(standing_value(before, np.array([points]))[0])
    else:
        result = max(move_values(turn.run).values())
    review = replace(review, luck=review.luck + (result - values[move]) / target)
    at_stake = (values[ranked[0]] - values[ranked[-1]]) / target
    if at_stake < _ROUNDING:
        return review
    given_up = (values[ranked[0]] - values[move]) / target
    right = given_up < _ROUNDING
    review = replace(
        review,
        decisions=review.decisions + 1,
        best_moves=review.best_moves + right,
        given_up=review.given_up + given_up,
    )
    if right and move is Move.STAND and preview(before, before.hand).bust > _PLAIN_BUST:
        return review
    # A right move is set against the next best, to show what it was worth.
    other = next(each for each in ranked if each != move) if right else ranked[0]
    last = before.hands_left == 1

    def shown(each: HandMove) -> float:
        return values[each] / target if last else values[each] - float(before.banked)

    decision = KeyDecision(
        table=before.table,
        hand=before.hand,
        played=move_name(before.hand, move),
        other=move_name(before.hand, other),
        played_value=shown(move),
        other_value=shown(other),
        last_hand=last,
        stake=abs(values[move] - values[other]) / target / sqrt(before.hands_left),
        right=right,
    )
    # There is more to learn from a slip, but the best of the right moves keeps a place.
    key = sorted((*review.key_decisions, decision), key=lambda each: (each.right, -each.stake))
    if len(key) > KEY_DECISIONS:
        del key[-2 if key[-1].right and not key[-2].right else -1]
    return replace(review, key_decisions=tuple(key))
