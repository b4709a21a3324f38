"""The main pot and side pots, and who wins each."""

from msgspec import Struct

from game.engine.cards import known
from game.engine.poker.events import PotAwarded
from game.engine.poker.ranking import HandRank, rank_hand
from game.engine.poker.state import Hand


class Pot(Struct, frozen=True):
    amount: int
    eligible: tuple[int, ...]


def pots(hand: Hand) -> list[Pot]:
    """The chips in the middle, main pot first. Not meaningful once awards have begun."""
    given = [player.staked - player.bet for player in hand.players]
    live = hand.live
    if hand.setup.layers_antes and hand.collected:
        given = [chips + ante for chips, ante in zip(given, _live_antes(hand), strict=True)]
    levels = sorted({given[index] for index in live})
    found = []
    antes, floor = hand.collected - sum(given), 0
    for level in levels:
        ceiling = max(given) if level == levels[-1] else level
        amount = antes + sum([min(chips, ceiling) - min(chips, floor) for chips in given])
        if amount:
            found.append(Pot(amount, tuple([index for index in live if given[index] >= level])))
        antes, floor = 0, level
    return found


def _live_antes(hand: Hand) -> list[int]:
    """What each paid of the ante that all owe. Any more than that, a dead blind, is nobody's."""
    return [min(paid, min(hand.setup.antes)) for paid in hand.setup.antes_paid]


def winnable_pot(hand: Hand, index: int, paying: int = 0) -> int:
    """The chips now in the pot that the player could win, after paying so many more."""
    staked = hand.players[index].staked + paying
    return hand.pot - sum([max(0, player.staked - staked) for player in hand.players])


def awards(hand: Hand) -> list[PotAwarded]:
    """Each pot split on its own, with odd chips going one each from the left of the button."""
    # A hand has a winner even when its pot is empty.
    all_pots = pots(hand) or [Pot(0, tuple(hand.live))]
    result = []
    for number, pot in enumerate(all_pots):
        winners, rank = _winners(hand, pot)
        share, odd = divmod(pot.amount, len(winners))
        shares = tuple([(who, share + (place < odd)) for place, who in enumerate(winners)])
        result.append(PotAwarded(number, len(all_pots), pot.amount, shares, rank))
    return result


def _winners(hand: Hand, pot: Pot) -> tuple[list[int], HandRank | None]:
    contenders = [index for index in pot.eligible if index not in hand.mucked]
    if not contenders:
        # The last to muck had this side pot to themselves by then.
        return [max(pot.eligible, key=hand.mucked.index)], None
    if len(hand.live) == 1 or len(hand.board) < 5:
        return contenders, None
    ranks = {
        index: rank_hand(cards + hand.board)
        for index in contenders
        if len(cards := known(hand.players[index].cards)) == 2
    }
    if not ranks:
        return contenders, None
    best = max(ranks.values())
    return [index for index, rank in ranks.items() if rank == best], best
