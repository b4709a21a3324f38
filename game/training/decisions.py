"""Drills whose answer is a play: a fresh spot, or one of the player's mistakes. It needs NumPy."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from game.coach.blackjack.grading import good_moves, grade_move
from game.coach.grades import Grade, Verdict
from game.coach.poker.grading import good_plays
from game.engine import GameKind
from game.engine.blackjack import record as rounds
from game.engine.blackjack.shoe import hi_lo, unseen
from game.engine.blackjack.state import RoundPhase, total_name
from game.engine.cards import PACK, Card, parse_maybe_cards, write_cards
from game.engine.errors import GameError, ParseError
from game.engine.poker import record as hands
from game.engine.poker.events import Street, Verb
from game.engine.poker.words import move_words
from game.session.blackjack.view import BlackjackView
from game.session.game import Finished
from game.session.past_hands import PastHand, PastHands
from game.session.phrases import signed
from game.session.poker.view import PokerView
from game.session.setup import GAMES, restore
from game.training.deals import OneHand, refuse_unless_a_move
from game.training.spots import Answer, Drill, Marking

if TYPE_CHECKING:
    from game.session.history.hands import PastDecision

_MOST_PLAYS_NAMED = 3
_SEATS_BEFORE_THE_BUTTON = {0: "on the button", 1: "in the cutoff", 2: "in the hijack"}


class Judge(NamedTuple):
    good: Callable[[Any, bool], list[str]]
    """The plays that count, in words, the coach's own first."""
    question: Callable[[Any, bool], str]
    """Both from the player's view, and whether the player counts cards."""
    read: Callable[[str], object]
    write: Callable[[Any], str]
    """A play, from and to a record's notation."""


def _seat(view: PokerView) -> str:
    setup = view.hand.setup
    if setup.blinds[view.me]:
        return f"in the {'big' if setup.blinds[view.me] >= setup.big_blind else 'small'} blind"
    return _SEATS_BEFORE_THE_BUTTON.get(len(setup.names) - 1 - view.me, "in an early seat")


def _story(view: PokerView) -> list[str]:
    """Who had the last word on each street, since the table shows only the present one."""
    hand, told = view.hand, []
    for street in [street for street in Street if street <= hand.street]:
        turns = [turn for turn in hand.history if turn.street is street]
        name = "Before the flop" if street is Street.PREFLOP else f"On the {street.name.lower()}"
        if bets := [turn for turn in turns if turn.verb in (Verb.BET, Verb.RAISE)]:
            last = bets[-1]
            who = "you" if last.player == view.me else hand.setup.names[last.player][:16]
            did = "went all-in" if last.all_in else "bet" if last.verb is Verb.BET else "raised"
            told.append(f"{name}, {who} {did}.")
        elif street is not hand.street and street is not Street.PREFLOP:
            told.append(f"The {street.name.lower()} was checked.")
    return told


def _poker_question(view: PokerView, counting: bool) -> str:
    mine, prizes = view.mine, view.background.prizes
    places = [f"The places pay {'/'.join(map(str, prizes))}."] if len(prizes) > 1 else []
    price = f"{mine.to_call:,} to call" if mine.to_call else "free to check"
    now = f"With {mine.pot:,} in the pot, it is {price}. What now?"
    return " ".join((f"You are {_seat(view)}.", *places, *_story(view), now))


def _blackjack_good(view: BlackjackView, counting: bool) -> list[str]:
    assert view.round is not None
    seen, shoe = view.round, view.shoe_at_start
    moves = good_moves(seen, shoe, counting=counting)
    return [grade_move(seen, shoe, move, counting=counting).played for move in moves]


def _blackjack_question(view: BlackjackView, counting: bool) -> str:
    seen = view.round
    assert seen is not None
    up = seen.upcard_points
    against = "an ace" if up == 1 else f"{'an' if up == 8 else 'a'} {up}"
    asked = "Do you take the offer?" if seen.phase is RoundPhase.INSURANCE else "What now?"
    count = ""
    if counting and not view.rules.fresh_shoe:
        count = f"The true count is {signed(hi_lo(unseen(view.shoe_at_start, seen)).true, 1)}. "
    return f"You have {total_name(seen.hand.cards)} against {against}. {count}{asked}"


JUDGES: dict[GameKind, Judge] = {
    "poker": Judge(
        lambda view, counting: [move_words(view.mine, play) for play in good_plays(view.mine)],
        _poker_question,
        hands.parse_action,
        hands.write_action,
    ),
    "blackjack": Judge(_blackjack_good, _blackjack_question, rounds.parse_action, str),
}


class PlayDrill(Drill):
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


def own_mistake(mistake: "PastDecision", answers: int) -> PlayDrill | None:
    """In other suits than last time; None if the coach is no longer sure that it was a mistake."""
    hand, index, when = mistake.hand.finished, mistake.verdict.action_index, mistake.hand.played_at
    actions = tuple(_in_other_suits(action, answers % 3 + 1) for action in hand.record.actions)
    hand = replace(hand, record=replace(hand.record, actions=actions))
    heading = f"Your own hand, {when.day} {when:%B}"
    try:
        spot = PlayDrill(hand, index, heading, counting=mistake.hand.counting)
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
