"""Putting a PHH hand's actions through the rules that the game plays by."""

from functools import lru_cache

from game.engine.cards import MaybeCards, known
from game.engine.errors import GameError, IllegalActionError, ParseError, quoted
from game.engine.poker.actions import Action, Call, DealBoard, DealHole, Muck, Raise, Show
from game.engine.poker.betting import betting_is_open, check_raise
from game.engine.poker.hand import after, start, what_is_due
from game.engine.poker.record import parse_action, write_action
from game.engine.poker.state import Hand, Phase
from game.storage.imported.amounts import amount_text, as_written, parse_amount, to_units
from game.storage.imported.hand import Status, UnsupportedError, status_of
from game.storage.phh.fields import WrittenHand


# Most of a hand is the same few deals, folds and calls as in every other hand.
@lru_cache(maxsize=512)
def _parse(text: str, scale: int) -> Action:
    if "??" in text and text.lower().split()[:2] == ["d", "db"]:
        raise UnsupportedError("A board card that is not known is not supported.")
    return parse_action(text, lambda amount: to_units(parse_amount(amount), scale))


class Replay:
    """Plays a file's actions, passing over the few that other programs add and we do not."""

    def __init__(self, written: WrittenHand) -> None:
        self._written = written
        self._lone_check_made = False
        self._first_cards: dict[int, MaybeCards] = {}
        self._flop_so_far = DealBoard(())
        self.hand = start(written.setup)[-1].hand
        self.played: list[str] = []
        self.dealt_face_up: list[int] = []

    def run(self) -> tuple[Status, str]:
        for number, text in enumerate(self._written.actions, 1):
            try:
                if text and (action := self._gathered(_parse(text, self._written.scale))):
                    self._play(action, number)
            except GameError as error:
                cause = str(error).removesuffix(".")
                return status_of(error), f"Action {number}, {quoted(text)}: {cause}."
        if not self.hand.is_over:
            return Status.UNFINISHED, f"The actions stop early: {what_is_due(self.hand)}."
        return Status.OK, ""

    def _as_text(self, units: int) -> str:
        return amount_text(as_written(units, self._written.scale))

    def _gathered(self, action: Action) -> Action | None:
        """Cards that are dealt one at a time make one deal, once the last has come."""
        hand = self.hand
        if isinstance(action, DealHole):
            cards = self._first_cards.pop(action.player, ()) + action.cards
            if len(cards) == 1 and hand.phase is Phase.DEALING:
                self._first_cards[action.player] = cards
                return None
            return DealHole(action.player, cards)
        if isinstance(action, DealBoard) and hand.phase is Phase.BOARD and not hand.board:
            self._flop_so_far = DealBoard(self._flop_so_far.cards + action.cards)
            return self._flop_so_far if len(self._flop_so_far.cards) >= 3 else None
        if self._flop_so_far.cards and not hand.board and not isinstance(action, Show | Muck):
            raise IllegalActionError(f"The flop is three cards, not {len(self._flop_so_far.cards)}")
        if self._first_cards:
            raise IllegalActionError("Each player is dealt exactly two cards, once")
        return action

    def _play(self, action: Action, number: int) -> None:
        if isinstance(action, Call) and self._is_lone_check(action.player):
            self._lone_check_made = True
            return
        try:
            hand = after(self.hand, action)
        except IllegalActionError:
            if isinstance(action, Raise) and action.player == self.hand.turn:
                # The same refusal again, with its amounts in the file's terms.
                check_raise(self.hand, action.to, self._as_text)
            raise
        if isinstance(action, DealHole) and known(action.cards):
            self.dealt_face_up.append(action.player)
        if not (isinstance(action, Show) and self._is_shown_better_later(hand, action, number)):
            self.hand = hand
            self.played.append(write_action(action))

    def _is_lone_check(self, player: int) -> bool:
        """pokerkit asks the only player with chips to check, with nobody left to bet against."""
        hand = self.hand
        if hand.phase not in (Phase.BOARD, Phase.SHOWDOWN) or self._lone_check_made:
            return False
        has_acted = any(act.player == player and act.street is hand.street for act in hand.history)
        with_chips = [index for index in hand.live if hand.players[index].stack]
        return with_chips == [player] and not has_acted and not betting_is_open(hand)

    def _is_shown_better_later(self, hand: Hand, show: Show, number: int) -> bool:
        """Logs show `????` at an all-in, and the cards only after the river. The pot must wait."""
        if len(known(hand.players[show.player].cards)) == 2:
            return False
        for text in self._written.actions[number : number + 2 * len(hand.players) + 3]:
            try:
                later = parse_action(text)
            except ParseError:
                continue
            if isinstance(later, Show | Muck) and later.player == show.player:
                return True
        return False
