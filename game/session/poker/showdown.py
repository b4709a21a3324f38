"""What the table has seen at a showdown: the hands, their chances, and what was remarkable."""

from collections import defaultdict
from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.cards import PACK, Card, Cards, known
from game.engine.poker.betting import betting_is_open
from game.engine.poker.events import PotAwarded, Street, Verb
from game.engine.poker.hand import may_show
from game.engine.poker.pots import pots
from game.engine.poker.ranking import Category, HandRank, rank_hand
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


_TRIALS = 20_000


def is_all_in(hand: Hand) -> bool:
    """Whether an all-in has been called, and has ended the betting."""
    live = hand.live
    if len(live) < 2 or not (may_show(hand) or any(hand.players[n].shown for n in live)):
        return False
    return not betting_is_open(before_awards(hand))


def turned_up(hand: Hand) -> Hand:
    """An all-in as it is watched, with every hand face up from the moment the betting ends.

    Under every rule set these hands are bound to be shown, and nobody has a decision left, so
    this gives nothing away. The record keeps the order of showing that the rules lay down.
    """
    if not is_all_in(hand):
        return hand
    players = [player if player.folded else replace(player, shown=True) for player in hand.players]
    return replace(hand, players=tuple(players))


def _face_up(hand: Hand) -> dict[int, Cards]:
    held = shown_cards(hand)
    return held if len(held) == len(hand.live) > 1 else {}


def chances_on(hand: Hand, board: Cards) -> dict[int, float]:
    """Each player's share of the main pot with only this board dealt; empty unless all is shown."""
    held = _face_up(hand)
    return dict(zip(held, _shares(tuple(held.values()), board), strict=True)) if held else {}


def runout_chances(hand: Hand) -> dict[int, float]:
    """By player, from an all-in until the first pot is paid; empty at any other time."""
    return chances_on(hand, hand.board) if not hand.awards and is_all_in(hand) else {}


def is_open(hand: Hand) -> bool:
    """Whether, in an all-in, the cards to come may yet change who wins a pot."""
    if len(hand.board) >= 4:
        return hangs_on_river(hand)
    return len(contenders(hand)) > 1 or max(runout_chances(hand).values(), default=1) < 1


def outs(hand: Hand, pot: int = 0) -> dict[tuple[int, ...], Cards]:
    """The next cards that would change who leads a pot, by who would lead it then."""
    held = _face_up(hand)
    if not held or len(hand.board) not in (3, 4):
        return {}
    return _outs(tuple(held.items()), hand.board, contenders(hand)[pot])


def hangs_on_river(hand: Hand) -> bool:
    """Whether the river is due, and can still change who wins any pot."""
    return len(hand.board) == 4 and any(outs(hand, pot) for pot in range(len(contenders(hand))))


@lru_cache(maxsize=16)
def _outs(
    held: tuple[tuple[int, Cards], ...], board: Cards, eligible: tuple[int, ...]
) -> dict[tuple[int, ...], Cards]:
    def leaders(*more: Card) -> tuple[int, ...]:
        ranks = {n: rank_hand(cards + board + more) for n, cards in held if n in eligible}
        best = max(ranks.values())
        return tuple(n for n, rank in ranks.items() if rank == best)

    seen, now = {*board, *(card for _, cards in held for card in cards)}, leaders()
    found: dict[tuple[int, ...], Cards] = defaultdict(tuple)
    for card in reversed(PACK):
        if card not in seen and (then := leaders(card)) != now:
            found[then] += (card,)
    return dict(found)


@lru_cache(maxsize=8)
def _shares(hands: tuple[Cards, ...], board: Cards) -> tuple[float, ...]:
    from game.odds.poker.equity import equity

    return tuple(equity(hands, board, rng=Random(0), trials=_TRIALS, exact_limit=_TRIALS).shares)


_FAVOURITE = 2 / 3
_BOARD_CARDS = {Street.PREFLOP: 0, Street.FLOP: 3, Street.TURN: 4, Street.RIVER: 5}


class BadBeat(NamedTuple):
    player: int
    chance: float | None
    """To win, when the chips went in; None for a great hand that met a greater."""


def net(hand: Hand, player: int) -> int:
    return hand.players[player].stack - hand.setup.stacks[player]


def knocked_out(hand: Hand) -> list[int]:
    return [player for player, stack in enumerate(hand.stacks) if not stack]


def bad_beat(hand: Hand) -> BadBeat | None:
    ranks = shown_ranks(hand)
    losers = [player for player in ranks if player not in hand.winners]
    if not losers or len(hand.board) < 5:
        return None
    dealt = _BOARD_CARDS[hand.history[-1].street] if hand.history else 0
    if is_all_in(hand) and dealt < 5 and (chances := chances_on(hand, hand.board[:dealt])):
        favourite = max(losers, key=chances.__getitem__)
        if chances[favourite] >= _FAVOURITE:
            return BadBeat(favourite, chances[favourite])
    best = max(losers, key=ranks.__getitem__)
    # Three alike on the board give everybody a full house.
    own = rank_hand(hand.board).category < Category.THREE_OF_A_KIND
    return BadBeat(best, None) if own and ranks[best].category >= Category.FULL_HOUSE else None


def bluffer(hand: Hand) -> int | None:
    """Whoever made the last street's last bet, and then showed nothing beyond the board."""
    bets = (play for play in reversed(hand.history) if play.verb in (Verb.BET, Verb.RAISE))
    last = next(bets, None)
    if last is None or last.street != hand.street or not hand.board:
        return None
    rank = shown_ranks(hand).get(last.player)
    return last.player if rank and rank.category == rank_hand(hand.board).category else None


def came_back(hand: Hand, player: int) -> bool:
    """Whether they began with under half of the average stack, and have at least doubled it."""
    stacks = hand.setup.stacks
    return 2 * stacks[player] * len(stacks) < sum(stacks) and net(hand, player) >= stacks[player]
