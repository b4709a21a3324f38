"""A past round of blackjack: frame by frame, or rebuilt from the middle to play again."""

from collections import Counter

from msgspec.structs import replace

from game.engine.blackjack import record as rounds
from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.round import seen_by_player
from game.engine.blackjack.shoe import on_table
from game.engine.blackjack.state import POINTS
from game.engine.cards import PACK, Card, write_cards
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.session.blackjack import wording as blackjack_wording
from game.session.blackjack.view import BlackjackView
from game.session.game import NOT_A_DECISION, Frame, Line, Tally
from game.storage.saves.blackjack import SavedBlackjack
from game.storage.stored import StoredRoundRecord


def blackjack_frames(record: rounds.RoundRecord, number: int) -> list[Frame[BlackjackView]]:
    log: list[Line] = []
    frames = []
    cards_left = sum(record.shoe)
    for done, (action, steps) in enumerate(rounds.replay(record)):
        for step in steps:
            log += blackjack_wording.lines(step.event, seen_by_player(step.round), number, None)
        cards_left -= isinstance(action, Card)
        seen = seen_by_player(steps[-1].round)
        if seen.hole_up or not seen.wants_card:
            view = BlackjackView(
                record.rules,
                number,
                seen,
                seen.bankroll,
                record.bet,
                record.shoe,
                max(cards_left, 0),
                Tally(),
            )
            frames.append(Frame(done, view, log, len(log), bool(view.moves)))
    return frames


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
