"""A past hand of poker: frame by frame, or rebuilt from the middle to play again."""

from msgspec.structs import astuple, replace

from game.cast.rivals import portrait_of, rival_called
from game.engine.cards import PACK, known, write_cards
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.engine.poker import record as hands
from game.engine.poker.actions import DealHole, Play
from game.engine.poker.rules import MAX_CHIPS, MAX_SEATS, MIN_CHIPS, RULE_SETS, PokerRules
from game.engine.poker.state import Hand
from game.engine.poker.table import Table
from game.engine.poker.view import seen_by
from game.engine.text import printable
from game.session.game import NOT_A_DECISION, Frame, Line, Tally, Tone
from game.session.poker.opponent import playable
from game.session.poker.setup import plain_seat
from game.session.poker.view import PokerView, Seat, stakes_of
from game.session.poker.wording import Narrator
from game.storage.saves.poker import SavedPoker
from game.storage.stored import StoredHandRecord, StoredTable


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


_SEED = "practice"


def position_at(record: hands.HandRecord, me: int, number: int, action_index: int) -> SavedPoker:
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
        raise GameError(NOT_A_DECISION)
    to_come = (*played.board[len(hand.board) :], *spare)

    positions = [(me + seat) % count for seat in range(count)]
    bots = record.personalities or ("",) * count
    seats = [plain_seat(setup.names[me])]
    seats += [
        plain_seat(setup.names[p], rival_called(setup.names[p]), playable(bots[p]))
        for p in positions[1:]
    ]
    stacks = tuple(setup.stacks[position] for position in positions)
    button = positions.index(count - 1)
    table = Table(_rules_of(record), stacks, stacks, (0,) * count, number, button, button, button)
    deck = write_cards(to_come)
    stored = (StoredTable.of(table), table.seated, StoredHandRecord.of(so_far))
    return SavedPoker(_SEED, tuple(seats), *stored, deck, Tally().saved(), False, ())


def _rules_of(record: hands.HandRecord) -> PokerRules:
    """Only the hand's own setup decides how it plays; these rules just label the table."""
    variant = next(
        key
        for key, rules in RULE_SETS.items()
        if rules.structure.has_blinds == record.setup.structure.has_blinds
    )
    small, big, ante = [min(amount, MAX_CHIPS) for amount in astuple(stakes_of(record.setup))]
    return PokerRules(
        variant, len(record.setup.stacks), max(MIN_CHIPS, big, ante), small, big, ante
    )
