"""A past hand of poker, frame by frame."""

from msgspec.structs import replace

from game.cast.rivals import portrait_of, rival_called
from game.engine.poker import record as hands
from game.engine.poker.actions import DealHole, Play
from game.engine.poker.state import Hand
from game.engine.poker.view import seen_by
from game.engine.text import printable
from game.session.log import Line, Tone
from game.session.poker.view import PokerView, Seat, stakes_of
from game.session.poker.wording import Narrator
from game.session.review import Frame


def _with_shown_cards(record: hands.HandRecord, last: Hand) -> hands.HandRecord:
    """An imported hand may deal unknown cards and name them only at the showdown."""
    actions = [
        DealHole(action.player, last.players[action.player].cards)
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
    frames, last = [], hands.final_hand(record)
    for done, (action, steps) in enumerate(hands.replay(_with_shown_cards(record, last))):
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
            view = replace(view, background=record.background)
            deciding = hand.turn == me and done < len(record.actions)
            frames.append(Frame(done, view, log, len(log), deciding))
    return frames


def _poker_view(hand: Hand, me: int, number: int) -> PokerView:
    setup, count = hand.setup, len(hand.players)
    positions = [(me + seat) % count for seat in range(count)]
    portraits = [
        "player" if p == me else portrait_of(rival_called(name))
        for p, name in enumerate(setup.names)
    ]
    seats = tuple(Seat(setup.names[p], portraits[p], hand.stacks[p], p) for p in positions)
    return PokerView(number, hand, seats, positions.index(count - 1), stakes_of(setup))
