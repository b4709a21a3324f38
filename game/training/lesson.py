"""A first lesson: a few stacked hands, each with its sentences and the moves that they ask for."""

from collections.abc import Iterable
from typing import Any

from game.engine import GameKind
from game.engine.blackjack.state import Move
from game.engine.cards import parse_cards
from game.engine.errors import GameError
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.view import SeatView
from game.session.blackjack.game import BlackjackGame
from game.session.game import Command, Game, Update
from game.session.poker.game import PokerGame, PokerUpdate
from game.storage.saves.poker import SavedPoker
from game.training import lesson_scripts as scripts
from game.training.deals import OneHand, PokerDeal, blackjack_deal, seats_for
from game.training.lesson_scripts import BlackjackScript, PokerScript, Sentence

LESSONS: dict[GameKind, tuple[PokerScript | BlackjackScript, ...]] = {
    "poker": scripts.POKER,
    "blackjack": scripts.BLACKJACK,
}
_PLAYS = {"fold": Fold, "check": Call, "call": Call, "raise": Raise, "bet": Raise}
_LARGEST_BET = 320
"""Three of these still leave chips, so no hand ends before its sentences do."""


class _ScriptedPoker(PokerGame):
    def __init__(self, saved: SavedPoker, plays: Iterable[str | int]) -> None:
        super().__init__(saved)
        self._plays = iter(plays)

    def advance(self) -> list[PokerUpdate]:
        hand = self.view.hand
        if not self.busy or hand.turn is None:
            return super().advance()
        view, play = SeatView(hand, hand.turn), next(self._plays)
        if isinstance(play, int):
            return self._apply(view.raise_to(play))
        return self._apply(view.fold() if play == "fold" else view.call())


class LessonHand(OneHand):
    """It takes only the move that its sentences lead up to."""

    def __init__(self, player: str, lesson: GameKind, number: int) -> None:
        script = LESSONS[lesson][number - 1]
        super().__init__(*_dealt(script, player, number))
        self.lesson, self.number, self.heading = lesson, number, script.title
        self._sentences = script.sentences
        self._place = 0

    @property
    def is_last(self) -> bool:
        return self.number == len(LESSONS[self.lesson])

    @property
    def sentence(self) -> Sentence | None:
        """What to say once the table waits for the player; None when all has been said."""
        return next(iter(self._sentences[self._place :]), None)

    @property
    def usual_bet(self) -> int:
        """A sound amount, if the sentence asks for one."""
        if not self.sentence or _PLAYS.get(self.sentence.move) is not Raise:
            return 0
        sound: int = self.game.view.mine.raise_pot(0.6).to
        return min(5 * round(sound / 5), _LARGEST_BET)

    def go_on(self) -> None:
        """Pass a sentence that asks for no move."""
        if self.sentence and not self.sentence.move:
            self._place += 1

    def act(self, command: Command) -> list[Update[Any]]:
        wanted = self.sentence.move if self.sentence else ""
        if not wanted:
            raise GameError("There is no move to make just now.")
        if not (
            isinstance(command, _PLAYS[wanted]) if wanted in _PLAYS else command is Move(wanted)
        ):
            raise GameError(f"Another time you might. For this lesson, {wanted}.")
        if isinstance(command, Raise) and command.to > _LARGEST_BET:
            raise GameError(f"So much would scare them off. Keep it to {_LARGEST_BET} or less.")
        updates = super().act(command)
        self._place += 1
        return updates


def _dealt(
    script: PokerScript | BlackjackScript, player: str, number: int
) -> tuple[Game[Any], list[Update[Any]]]:
    cards = parse_cards(script.cards)
    if isinstance(script, BlackjackScript):
        return BlackjackGame(blackjack_deal(player, script.rules, number, cards)), []
    seats = seats_for(player, [(rival, "caller") for rival in scripts.RIVALS])
    deal = PokerDeal("lesson", number, seats, script.button, cards)
    game = _ScriptedPoker(deal.saved(), script.others)
    return game, game.opening()
