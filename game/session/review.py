"""A past hand, laid out frame by frame for the review."""

from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from game.engine.blackjack import record as rounds
from game.engine.blackjack.round import seen_by_player
from game.engine.blackjack.state import Move
from game.engine.poker import record as hands
from game.engine.poker.actions import DealHole, Play
from game.engine.poker.state import Hand
from game.engine.poker.view import seen_by
from game.engine.text import printable
from game.session.blackjack import wording as blackjack_wording
from game.session.blackjack.view import BlackjackView
from game.session.game import View
from game.session.poker.cast import portrait_of
from game.session.poker.view import PokerView, Seat, stakes_of
from game.session.poker.wording import Narrator
from game.storage.saves.format import Line, Tally, Tone


class Frame(Struct, Generic[View], frozen=True):
    """The table after `done` of the record's actions."""

    done: int
    view: View
    log: tuple[Line, ...]
    deciding: bool
    """The next action is the reviewed player's decision."""


def _with_shown_cards(record: hands.HandRecord) -> hands.HandRecord:
    """An imported hand may deal unknown cards and name them only at the showdown."""
    players = hands.final_hand(record).players
    actions = [
        DealHole(action.player, players[action.player].cards)
        if isinstance(action, DealHole)
        else action
        for action in map(hands.parse_action, record.actions)
    ]
    return replace(record, actions=tuple(map(hands.write_action, actions)))


def poker_frames(
    record: hands.HandRecord, me: int, number: int, revealed: bool
) -> list[Frame[PokerView]]:
    """`revealed` shows what the opponents held, and why they acted."""
    narrator = Narrator(number, me)
    log: list[Line] = []
    frames = []
    for done, (action, steps) in enumerate(hands.replay(_with_shown_cards(record))):
        for step in steps:
            log += narrator.lines(step.event, seen_by(step.hand, me))
            reason = record.reasons.get(done - 1)
            if revealed and reason and isinstance(action, Play) and step is steps[0]:
                name = record.setup.names[action.player]
                log.append(Line(f"{name}: {printable(reason, 200)}", Tone.TALK))
        hand = steps[-1].hand
        dealing = action is None or (
            isinstance(action, DealHole) and not all(player.cards for player in hand.players)
        )
        if not dealing or done == len(record.actions):
            view = _poker_view(hand if revealed else seen_by(hand, me), me, number)
            deciding = hand.turn == me and done < len(record.actions)
            frames.append(Frame(done, view, tuple(log), deciding))
    return frames


def _poker_view(hand: Hand, me: int, number: int) -> PokerView:
    setup, count = hand.setup, len(hand.players)
    positions = [(me + seat) % count for seat in range(count)]
    portraits = ["player" if p == me else portrait_of(name) for p, name in enumerate(setup.names)]
    seats = tuple(Seat(setup.names[p], portraits[p], hand.stacks[p], p) for p in positions)
    return PokerView(number, hand, seats, positions.index(count - 1), stakes_of(setup))


def blackjack_frames(record: rounds.RoundRecord, number: int) -> list[Frame[BlackjackView]]:
    log: list[Line] = []
    frames = []
    cards_left = sum(record.shoe)
    for done, (action, steps) in enumerate(rounds.replay(record)):
        for step in steps:
            log += blackjack_wording.lines(step.event, seen_by_player(step.round), number, None)
        cards_left -= action is not None and not isinstance(action, Move)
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
            frames.append(Frame(done, view, tuple(log), bool(view.moves)))
    return frames
