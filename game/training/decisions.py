"""Spots whose answer is a play: a fresh one, or one of the player's own mistakes."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.coach.grades import Grade, Verdict
from game.engine.cards import PACK, Card, parse_maybe_cards, write_cards
from game.engine.errors import GameError, ParseError
from game.session.game import Finished
from game.session.games import GAMES
from game.session.past_hands import PastHand, PastHands
from game.session.setup import restore
from game.training.deals import OneHand, refuse_unless_a_move
from game.training.judges import JUDGES
from game.training.spots import Answer, Marking, Spot

if TYPE_CHECKING:
    from game.session.history.hands import PastDecision

_MOST_PLAYS_NAMED = 3


class Decision(Spot):
    def __init__(
        self,
        hand: Finished,
        action_index: int,
        heading: str,
        question: str = "",
        *,
        counting: bool = False,
    ) -> None:
        """Raises `GameError` if the table cannot be set up just before that action."""
        parts, record = GAMES[hand.game], hand.record
        self._position = parts.position_at(hand, action_index)
        game = restore(self._position)
        self._so_far = so_far = replace(
            hand, record=replace(record, actions=record.actions[:action_index])
        )
        game.log += parts.frames(so_far, False)[-1].log
        judge, self._grade = JUDGES[hand.game], parts.grade
        self._view, self._counting = game.view, counting
        # Found now, so that whatever must be solved is solved before the spot is shown.
        self._good = judge.good(self._view, counting)
        question = question or judge.question(self._view, counting)
        super().__init__(OneHand(game), heading, question)

    def check(self, answer: Answer) -> None:
        if isinstance(answer, int):
            raise GameError("The answer here is a play.")
        refuse_unless_a_move(answer)
        restore(self._position).act(answer)

    def for_review(self, answer: Answer) -> PastHands:
        hand, record = self._so_far, self._so_far.record
        actions = (*record.actions, JUDGES[hand.game].write(answer))
        answered = replace(hand, record=replace(record, actions=actions))
        player, start = self.session.game.player, len(record.actions)
        return _OnlyHand(PastHand(answered, self.heading, player, self._counting, start_at=start))

    def grade(self, play: Any) -> Verdict:
        return self._grade(self._view, play, self._counting)

    def mark(self, answer: Answer) -> Marking:
        verdict = self.grade(answer)
        right = verdict.grade is Grade.GOOD
        others = tuple(play for play in self._good if play != verdict.played)[:_MOST_PLAYS_NAMED]
        return Marking(right, verdict.played, others, verdict.explanation, verdict)


class _OnlyHand(PastHands):
    def __init__(self, hand: PastHand) -> None:
        self._hand = hand

    def load(self, position: int) -> PastHand:
        if position != self.first:
            raise GameError("A drill has only this one hand.")
        return self._hand


def own_mistake(mistake: "PastDecision", answers: int) -> Decision | None:
    """In other suits than last time; None if the coach is no longer sure that it was a mistake."""
    hand, index, when = mistake.hand.finished, mistake.verdict.action_index, mistake.hand.played_at
    actions = tuple(_in_other_suits(action, answers % 3 + 1) for action in hand.record.actions)
    hand = replace(hand, record=replace(hand.record, actions=actions))
    heading = f"Your own hand, {when.day} {when:%B}"
    try:
        spot = Decision(hand, index, heading, counting=mistake.hand.counting)
        verdict = spot.grade(JUDGES[hand.game].read(actions[index]))
    except GameError:
        return None
    spot.mistake, spot.footnote = mistake.key, f"At the table you chose: {verdict.played}."
    return spot if verdict.sure and verdict.grade is not Grade.GOOD else None


def _in_other_suits(action: str, turns: int) -> str:
    """An action's cards, if it has any, are its last word."""

    def turned(card: Card | None) -> Card | None:
        return card and PACK[card - card.suit + (card.suit + turns) % 4]

    *rest, last = action.split()
    try:
        return " ".join((*rest, write_cards(map(turned, parse_maybe_cards(last)))))
    except ParseError:
        return action
