"""Trying a decision again: a game rebuilt from a record, which nothing ever keeps."""

from collections import Counter
from typing import Any

from msgspec.structs import astuple, replace

from game.engine.blackjack import record as rounds
from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.shoe import on_table
from game.engine.blackjack.state import POINTS
from game.engine.cards import PACK, Card, known, write_cards
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.engine.poker import record as hands
from game.engine.poker.actions import DealHole
from game.engine.poker.rules import MAX_CHIPS, MAX_SEATS, MIN_CHIPS, PokerRules, Variant
from game.engine.poker.table import Table
from game.session.game import Command, Deal, Finished, Rebuy, Update
from game.session.poker.opponent import playable
from game.session.poker.view import stakes_of
from game.session.review import blackjack_frames, poker_frames
from game.session.session import Session
from game.session.setup import restore
from game.storage.saves.format import Line, SavedBlackjack, SavedPoker, SavedSeat, Tally, Tone

_SEED = "practice"
_NOTICE = Line("Practice: from here on, nothing counts.", Tone.HEADING)
_NOT_A_DECISION = "Practice starts from one of your own decisions."


class _Practice(Session[Any]):
    practice = True

    def act(self, command: Command) -> list[Update[Any]]:
        if isinstance(command, Deal | Rebuy):
            raise GameError("Practice lasts for this one hand.")
        return super().act(command)


def try_again(finished: Finished, action_index: int) -> Session[Any]:
    """The position just before that action, with the same cards to come."""
    record, number = finished.record, finished.number
    if isinstance(record, hands.HandRecord):
        game = restore(_poker(record, finished.player, number, action_index))
        so_far = replace(record, actions=record.actions[:action_index])
        game.log += poker_frames(so_far, finished.player, number, revealed=False)[-1].log
    else:
        game = restore(_blackjack(record, number, action_index))
        played = replace(record, actions=record.actions[:action_index])
        game.log += blackjack_frames(played, number)[-1].log
    game.log.append(_NOTICE)
    session = _Practice(game)
    session.first_action = action_index
    return session


def _poker(record: hands.HandRecord, me: int, number: int, action_index: int) -> SavedPoker:
    setup, played = record.setup, hands.final_hand(record)
    count = len(setup.stacks)
    if count > MAX_SEATS:
        raise GameError(f"Practice needs a hand of at most {MAX_SEATS} players.")
    if len(known(played.players[me].cards)) < 2:
        raise GameError("Practice needs the player's cards, and this hand does not give them.")
    used = {*played.board, *(card for player in played.players for card in player.cards)}
    spare = [card for card in PACK if card not in used]
    derived_rng(_SEED, *record.actions).shuffle(spare)
    actions = []
    for action in map(hands.parse_action, record.actions[:action_index]):
        if isinstance(action, DealHole):
            held = known(played.players[action.player].cards)
            # An imported hand may not say what an opponent held.
            action = DealHole(action.player, (*held, *(spare.pop() for _ in range(2 - len(held)))))
        actions.append(hands.write_action(action))
    so_far = replace(record, actions=tuple(actions), reasons={})
    hand = hands.final_hand(so_far)
    if hand.turn != me:
        raise GameError(_NOT_A_DECISION)
    to_come = (*played.board[len(hand.board) :], *spare)

    positions = [(me + seat) % count for seat in range(count)]
    bots = record.personalities or ("",) * count
    seats = [SavedSeat(setup.names[p], playable(bots[p]) if p != me else "") for p in positions]
    stacks = tuple(setup.stacks[position] for position in positions)
    button = positions.index(count - 1)
    table = Table(_rules_of(record), stacks, stacks, (0,) * count, number, button, button, button)
    deck = write_cards(to_come)
    return SavedPoker(_SEED, tuple(seats), table, table.seated, so_far, deck, Tally(), False, ())


def _rules_of(record: hands.HandRecord) -> PokerRules:
    """Only the hand's own setup decides how it plays; these rules just label the table."""
    variant = Variant.EXTREME if record.setup.extreme else Variant.CASH
    stakes = [min(amount, MAX_CHIPS) for amount in astuple(stakes_of(record.setup))]
    return PokerRules(variant, len(record.setup.stacks), max(MIN_CHIPS, *stakes), *stakes)


def _blackjack(record: rounds.RoundRecord, number: int, action_index: int) -> SavedBlackjack:
    so_far = replace(record, actions=record.actions[:action_index])
    round_ = rounds.final_round(so_far)
    if not legal_moves(round_):
        raise GameError(_NOT_A_DECISION)
    later = map(rounds.parse_action, record.actions[action_index:])
    to_come = [action for action in later if isinstance(action, Card)]
    dealt = [*on_table(round_), *to_come]
    spare = list((Counter(PACK * record.rules.decks) - Counter(dealt)).elements())
    derived_rng(_SEED, *record.actions).shuffle(spare)
    wanted = Counter(dict(enumerate(record.shoe, 1))) - Counter(POINTS[card] for card in dealt)
    for card in spare:
        if wanted[POINTS[card]]:
            wanted[POINTS[card]] -= 1
            to_come.append(card)
    deck = write_cards(to_come)
    rules, chips = record.rules, record.bankroll
    return SavedBlackjack(_SEED, "You", rules, chips, number, so_far, deck, 0, Tally(), False, ())
