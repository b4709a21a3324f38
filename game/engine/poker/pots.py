"""The main pot and side pots, and who wins each."""

from msgspec import Struct

from game.engine.cards import Cards, known
from game.engine.house import Bonus
from game.engine.poker.events import BonusPaid, PotAwarded, Verb
from game.engine.poker.ranking import HandRank, rank_hand
from game.engine.poker.state import Hand


class Pot(Struct, frozen=True):
    amount: int
    eligible: tuple[int, ...]


def pots(hand: Hand) -> list[Pot]:
    """The chips in the middle, main pot first. Not meaningful once awards have begun."""
    given = [chips - p.bet for chips, p in zip(_contributions(hand), hand.players, strict=True)]
    live = hand.live
    levels = sorted({given[index] for index in live})
    found = []
    dead, floor = hand.collected - sum(given), 0
    for level in levels:
        ceiling = max(given) if level == levels[-1] else level
        amount = dead + sum([min(chips, ceiling) - min(chips, floor) for chips in given])
        if amount:
            found.append(Pot(amount, tuple([index for index in live if given[index] >= level])))
        dead, floor = 0, level
    return found


def _contributions(hand: Hand) -> list[int]:
    """What each has put in that others must match to win. The rest of the pot is dead."""
    setup, staked = hand.setup, [player.staked for player in hand.players]
    antes_posted = hand.collected > setup.dead_money or hand.awards
    if not (setup.layers_antes and antes_posted):
        return staked
    # More than the ante that all owe is a dead blind.
    antes = [min(paid, *setup.antes) for paid in setup.antes_paid]
    return [chips + ante for chips, ante in zip(staked, antes, strict=True)]


def winnable_pot(hand: Hand, index: int, paying: int = 0) -> int:
    """The chips now in the pot that the player could win, after paying so many more."""
    given = _contributions(hand)
    mine = given[index] + paying
    return hand.pot - sum([chips - mine for chips in given if chips > mine])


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


def sevens_and_deuces(cards: Cards) -> int:
    return sum(card.rank in (2, 7) for card in cards)


def has_no_pair(cards: Cards, board: Cards) -> bool:
    """Whether the hole cards make nothing that the board does not make alone."""
    return rank_hand(cards + board).category == rank_hand(board).category


def bonus(hand: Hand) -> BonusPaid | None:
    """Once the pots are awarded. A split pot earns none, and nobody pays more than they have."""
    house, (winner, _), *sharers = hand.setup.house, *hand.awards[0].shares
    if not house.bonus or sharers or len(cards := known(hand.players[winner].cards)) < 2:
        return None
    if house.bonus is Bonus.SEVEN_OR_DEUCE:
        times = sevens_and_deuces(cards)
    else:
        mine = [turn for turn in hand.history if turn.player == winner and turn.street]
        bet_out = len(hand.live) == 1 and bool(mine) and mine[-1].verb in (Verb.BET, Verb.RAISE)
        times = int(bet_out and has_no_pair(cards, hand.board))
    due = times * house.bonus_blinds * hand.setup.big_blind
    amounts = [0 if who == winner else min(due, stack) for who, stack in enumerate(hand.stacks)]
    return BonusPaid(winner, tuple(amounts)) if any(amounts) else None


def knocked_out_by(hand: Hand, loser: int) -> list[int]:
    """After the hand: the winners of the last pot that this player had chips in."""
    given = _contributions(hand)
    below = {given[index] for index in hand.live if given[index] < given[loser]}
    has_dead_money = sum(award.amount for award in hand.awards) > sum(given)
    place = len(below if has_dead_money else below - {0})
    return [who for who, _ in hand.awards[min(place, len(hand.awards) - 1)].shares]
