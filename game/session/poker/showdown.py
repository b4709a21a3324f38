"""Who held what at a showdown, and what decided it."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.cards import Cards, known
from game.engine.poker.events import PotAwarded
from game.engine.poker.pots import pots
from game.engine.poker.ranking import HandRank, rank_hand
from game.engine.poker.state import Hand


class Beaten(NamedTuple):
    player: int
    rank: HandRank


def before_awards(hand: Hand) -> Hand:
    """The hand with every pot back in the middle."""
    if not hand.awards:
        return hand
    players = [replace(p, stack=p.stack - hand.won_by(n)) for n, p in enumerate(hand.players)]
    collected = hand.collected + sum(award.amount for award in hand.awards)
    return replace(hand, players=tuple(players), collected=collected, awards=())


def shown_cards(hand: Hand) -> dict[int, Cards]:
    """The hands that are face up and still in play, by player."""
    held = {n: known(hand.players[n].cards) for n in hand.live if hand.players[n].shown}
    return {n: cards for n, cards in held.items() if len(cards) == 2 and n not in hand.mucked}


def shown_ranks(hand: Hand) -> dict[int, HandRank]:
    return {n: rank_hand(cards + hand.board) for n, cards in shown_cards(hand).items()}


def contenders(hand: Hand) -> list[tuple[int, ...]]:
    """Who may win each pot, main pot first."""
    return [pot.eligible for pot in pots(before_awards(hand))] or [tuple(hand.live)]


def runner_up(hand: Hand, award: PotAwarded) -> Beaten | None:
    """The best hand that was shown for this pot, and lost it."""
    if award.rank is None:
        return None
    eligible = contenders(hand)[award.index]
    losers = [Beaten(n, r) for n, r in shown_ranks(hand).items() if n in eligible]
    losers = [loser for loser in losers if loser.rank < award.rank]
    return max(losers, key=lambda loser: loser.rank, default=None)


def winning_name(hand: Hand, award: PotAwarded) -> str:
    """With its kicker, if that decided the pot. Empty if cards did not."""
    if award.rank is None:
        return ""
    beaten = runner_up(hand, award)
    return award.rank.name_against(beaten.rank) if beaten else award.rank.name


def hand_names(hand: Hand) -> dict[int, str]:
    """What to call each shown hand, with its kicker where that has won or lost a pot."""
    ranks = shown_ranks(hand)
    names = {player: rank.name for player, rank in ranks.items()}
    for award in reversed(hand.awards):
        if award.rank and (beaten := runner_up(hand, award)):
            names[beaten.player] = beaten.rank.name_against(award.rank)
            names |= {who: award.rank.name_against(beaten.rank) for who, _ in award.shares}
    return names
