"""Sifting random poker hands for spots whose answer the coach finds clear."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.coach.grades import Grade
from game.coach.poker.grading import good_plays, grade_play
from game.engine.cards import Cards
from game.engine.deck import RandomShuffler, StandardDeck
from game.engine.poker.actions import DealHole, Fold, Play, Raise
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.record import write_action
from game.engine.poker.view import SeatView
from game.session.game import Finished
from game.training.deals import PokerDeal
from game.training.decisions import Decision
from game.training.spots import Spot

Step = Callable[[SeatView], Play]
_TRIES_FOR_THE_WANTED_ANSWER = 60


class Candidate(NamedTuple):
    deal: PokerDeal
    line: Sequence[Step]
    """Every play before the player's decision."""
    contrast: tuple[Step, Step]
    """The answer is clear if one of these is good, and the other surely is not."""
    question: str = ""
    """If it names the two plays, no third may be good."""
    by_rule: int | None = None
    """What the theme's rule of thumb answers. The coach must agree."""
    footnote: str = ""


Proposer = Callable[[str, Random], Iterator[Candidate]]


def spots_from(propose: Proposer, heading: str, player: str, rng: Random) -> Iterator[Spot]:
    """Either side of the contrast is as often the answer, so that guessing does not pay."""
    candidates, last_board = propose(player, rng), Cards()
    while True:
        wanted = rng.randrange(2)
        for tries, candidate in enumerate(candidates):
            actions, view, earlier = _played_out(candidate)
            if view.board and view.board == last_board:
                continue
            answers = (wanted,) if tries < _TRIES_FOR_THE_WANTED_ANSWER else (0, 1)
            # No spot may begin by making a mistake in the player's name.
            if _clear_answer(view, candidate) in answers and all(
                grade_play(*turn).grade is Grade.GOOD for turn in earlier
            ):
                break
        last_board = view.board
        hand = Finished(1, candidate.deal.record(actions), view.player)
        spot = Decision(hand, len(actions), heading, candidate.question)
        spot.footnote = candidate.footnote
        spot.raise_or_fold = {type(step(view)) for step in candidate.contrast} == {Fold, Raise}
        yield spot


class _Reached(NamedTuple):
    actions: tuple[str, ...]
    view: SeatView
    earlier: list[tuple[SeatView, Play]]
    """The player's own turns on the way."""


def _played_out(candidate: Candidate) -> _Reached:
    record, deck = candidate.deal.record(), StandardDeck(RandomShuffler(Random(0)))
    deck.restock(candidate.deal.deck)
    hand, steps = start(record.setup)[-1].hand, iter(candidate.line)
    me, actions, earlier = candidate.deal.position, list[str](), list[tuple[SeatView, Play]]()
    while True:
        if (action := dealer_action(hand, deck)) is None:
            assert hand.turn is not None
            view = SeatView.of(hand, hand.turn, record.background)
            if (step := next(steps, None)) is None:
                return _Reached(tuple(actions), view, earlier)
            action = step(view)
            earlier += [(view, action)] if view.player == me else []
        elif isinstance(action, DealHole) and action.player != me:
            # Nobody chose the others' plays for their cards, so the review has none to show.
            action = DealHole(action.player, (None, None))
        actions.append(write_action(action))
        hand = after(hand, action)


def _clear_answer(view: SeatView, candidate: Candidate) -> int | None:
    plays = [step(view) for step in candidate.contrast]
    good = {type(play) for play in good_plays(view)}
    answers = [answer for answer, play in enumerate(plays) if type(play) in good]
    if len(answers) != 1 or (candidate.question and len(good) > 1):
        return None
    [answer] = answers
    other = grade_play(view, plays[1 - answer])
    clear = other.sure and other.grade is not Grade.GOOD
    return answer if clear and candidate.by_rule in (None, answer) else None
