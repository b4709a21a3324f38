"""A game of blackjack, rebuilt from the middle of a past round."""

from collections import Counter

from msgspec.structs import replace

from game.engine.blackjack import record as rounds
from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.shoe import on_table
from game.engine.blackjack.state import POINTS
from game.engine.cards import PACK, Card, write_cards
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.session.review import NOT_A_DECISION
from game.session.tally import Tally
from game.storage.saves.format import SavedBlackjack
from game.storage.stored.rounds import StoredRoundRecord

_SEED = "practice"


def position_at(record: rounds.RoundRecord, number: int, action_index: int) -> SavedBlackjack:
    so_far = replace(record, actions=record.actions[:action_index])
    round_ = rounds.final_round(so_far)
    if not legal_moves(round_):
        raise GameError(NOT_A_DECISION)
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
    stored, tally = StoredRoundRecord.of(so_far), Tally().saved()
    return SavedBlackjack(
        _SEED, "You", stored.rules, record.bankroll, number, stored, deck, 0, tally, False, ()
    )
