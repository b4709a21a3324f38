"""Blackjack's parts."""

from typing import cast

from game.coach.grades import Assessment, Verdict
from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.state import Move
from game.session.blackjack.game import BlackjackGame, new_blackjack, rematch
from game.session.blackjack.review import blackjack_frames, position_at
from game.session.blackjack.view import BlackjackView
from game.session.game import Finished
from game.session.parts import Parts


def _round(finished: Finished) -> tuple[RoundRecord, int]:
    return cast(RoundRecord, finished.record), finished.number


def _assess(finished: Finished, counting: bool, quick: bool) -> Assessment:
    from game.coach.blackjack.grading import assess

    return assess(cast(RoundRecord, finished.record), counting=counting)


def _grade(view: BlackjackView, move: Move, counting: bool) -> Verdict:
    from game.coach.blackjack.grading import grade_move

    assert view.round is not None
    return grade_move(view.round, view.shoe_at_start, move, counting=counting)


BLACKJACK = Parts(
    new_blackjack,
    lambda saved, allowed_bots: BlackjackGame(saved),
    rematch,
    lambda finished, revealed: blackjack_frames(*_round(finished)),
    lambda finished, action: position_at(*_round(finished), action),
    _assess,
    _grade,
)
