"""Whose turn it is and what that player may do: the one source of legality."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from game.engine.errors import IllegalActionError
from game.engine.poker.rules import Structure
from game.engine.poker.state import Hand


class Options(Struct, frozen=True):
    """What the player in turn may do. Folding and calling are always allowed."""

    player: int
    to_call: int
    """What a call costs: 0 for a check, and never more than the player has."""
    level: int
    """The total to match in this betting round."""
    min_raise_to: int = 0
    max_raise_to: int = 0
    """Both are 0 when raising is not allowed."""

    @property
    def can_raise(self) -> bool:
        return self.max_raise_to > 0


def betting_is_open(hand: Hand) -> bool:
    """Whether anyone could still make a new bet in this hand."""
    with_chips = 0
    for player in hand.players:
        if player.folded:
            continue
        if player.stack:
            with_chips += 1
        elif hand.setup.structure.capped_by_shortest:
            return False
    return with_chips >= 2


def _level(hand: Hand, is_open: bool) -> int:
    # With nobody left to bet against, a short big blind is matched only for what it posted.
    return hand.bet if is_open else max([p.bet for p in hand.players if not p.folded])


def next_to_act(hand: Hand, after: int) -> int | None:
    """The first player clockwise from `after` who is owed a turn in this betting round."""
    is_open = betting_is_open(hand)
    level = _level(hand, is_open)
    players = hand.players
    # Counted from the end of the table, the seats after `after` run on without a wrap.
    for index in range(after + 1 - len(players), after + 1):
        player = players[index]
        if player.folded or not player.stack:
            continue
        if player.bet < level or (is_open and player.acted_at is None):
            return index % len(players)
    return None


def cost_to_call(hand: Hand, index: int) -> int:
    player = hand.players[index]
    if player.bet >= hand.bet:
        return 0
    return max(0, min(_level(hand, betting_is_open(hand)) - player.bet, player.stack))


def options(hand: Hand) -> Options | None:
    """The choices of the player in turn, or None when it is nobody's turn."""
    index = hand.turn
    if index is None:
        return None
    player = hand.players[index]
    level = _level(hand, betting_is_open(hand))
    to_call = min(level - player.bet, player.stack)
    if why_no_raise(hand, index):
        return Options(index, to_call, level)
    structure = hand.setup.structure
    most = _reach(hand, shortest_stack(hand) if structure.capped_by_shortest else index)
    least = level + (hand.full_raise if structure.full_raises else 1)
    if hand.setup.house.pot_limit:
        most = min(most, max(least, level + hand.pot + to_call))
    return Options(index, to_call, level, min(least, most), most)


def most_matched(structure: Structure, mine: int, others: Iterable[int]) -> int:
    """The largest total that can be bet and called, given how far each player's chips reach."""
    return min(mine, min(others) if structure.capped_by_shortest else max(others))


def _reach(hand: Hand, index: int) -> int:
    return hand.players[index].stack + hand.players[index].bet


def shortest_stack(hand: Hand) -> int:
    """The live player whose chips reach least far; in a tie, the one in turn."""
    return min(hand.live, key=lambda index: (_reach(hand, index), index != hand.turn))


def why_capped(hand: Hand, index: int) -> str:
    """Why there are no chips for this player to raise with, or against; nothing if there are."""
    if _reach(hand, index) <= hand.bet:
        return "calling already takes every chip"
    if hand.setup.structure.capped_by_shortest:
        shortest = shortest_stack(hand)
        if _reach(hand, shortest) <= hand.bet:
            return f"{hand.setup.names[shortest]} could not match any more"
        return ""
    for position, other in enumerate(hand.players):
        if position != index and not other.folded and other.stack + other.bet > hand.bet:
            return ""
    return "no opponent could put in more"


def why_no_raise(hand: Hand, index: int) -> str:
    """The rule that stops this player from raising, or nothing if none does."""
    if (capped := why_capped(hand, index)) or not hand.setup.structure.full_raises:
        return capped
    acted_at = hand.players[index].acted_at
    if acted_at is not None and hand.bet - acted_at < hand.full_raise:
        return "an all-in of less than a full raise does not reopen the betting"
    return ""


def raise_limit(hand: Hand, chips: Callable[[int], str] = "{:,}".format) -> str:
    """Why the largest raise is what it is, in the terms in which a raise is entered."""
    choices = options(hand)
    if choices is None:
        return ""
    if not choices.can_raise:
        return f"No raise: {why_no_raise(hand, choices.player)}"
    structure = hand.setup.structure
    capper = shortest_stack(hand) if structure.capped_by_shortest else choices.player
    owner = "you have" if capper == choices.player else f"{hand.setup.names[capper]} has"
    most = choices.max_raise_to - structure.raise_base(choices.level)
    if choices.max_raise_to < _reach(hand, capper):
        return f"Max {chips(most)}: the pot is the limit"
    return f"Max {chips(most)}: all that {owner}"


def check_raise(hand: Hand, to: int, chips: Callable[[int], str] = "{:,}".format) -> None:
    """Refuse a raise that the player in turn may not make, saying what is allowed."""
    choices = options(hand)
    assert choices is not None
    if not choices.can_raise:
        raise IllegalActionError(f"{raise_limit(hand)}.")
    low, high = choices.min_raise_to, choices.max_raise_to
    if low <= to <= high:
        return
    if hand.setup.structure.raises_by:
        least, most = chips(low - choices.level), chips(high - choices.level)
        raise IllegalActionError(f"Raise by {least} to {most}. {raise_limit(hand, chips)}.")
    rule = "more than the player has" if to > _reach(hand, choices.player) else "over the pot limit"
    rule = "below the minimum" if to < low else rule
    allowed = f"from {chips(low)} to {chips(high)}" if low < high else f"{chips(high)}, all-in"
    what = "raise" if choices.level else "bet"
    raise IllegalActionError(f"That {what} is {rule}: the total must be {allowed}.")
