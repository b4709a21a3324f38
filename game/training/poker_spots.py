"""Each poker theme's candidates for a spot, dealt at random without end."""

from collections.abc import Callable, Iterator
from random import Random

from game.cast.rivals import draw_rivals
from game.engine.cards import PACK, Cards
from game.engine.poker.actions import Play
from game.engine.poker.ranking import Category, rank_hand
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding
from game.training.daily import is_playable
from game.training.deals import PokerDeal, seats_for
from game.training.sifting import Candidate, Step

_FOLD: Step = SeatView.fold
_CALL: Step = SeatView.call
_HOLDINGS_TRIED_ON_A_RIVER = 14
_UNSEEN_ON_THE_TURN = 46
_OPENING_SEATS = {
    3: "You are first to act, with five players to come.",
    2: "It is folded to you in the hijack, two seats before the button, with four players to come.",
    1: "It is folded to you in the cutoff, just before the button, with three players to come.",
    0: "It is folded to you on the button, with only the blinds to come.",
}
"""By how many seats the button is to the player's left."""


def _bet(share: float) -> Step:
    return lambda view: view.raise_to(5 * round(share * view.pot / 5))


def _open(view: SeatView) -> Play:
    return view.raise_to(2.5 * view.big_blind)


def _all_in(view: SeatView) -> Play:
    return view.raise_to(view.stack + view.me.bet)


def _deal(player: str, rng: Random, seats: int, button: int, chips: int = 1000) -> PokerDeal:
    rivals = [(rival, "pro") for rival in draw_rivals(seats - 1, player, rng)]
    return PokerDeal("", 1, seats_for(player, rivals), button, tuple(rng.sample(PACK, 52)), chips)


def _with_other_holding(deal: PokerDeal, rng: Random, fits: Callable[[Cards], bool]) -> PokerDeal:
    """The same board, and cards for the player from the rest of the pack."""
    cards, board_ends = list(deal.cards), 2 * len(deal.seats) + 5
    for _ in range(40):
        for mine, spare in enumerate(rng.sample(range(board_ends, 52), 2)):
            cards[mine], cards[spare] = cards[spare], cards[mine]
        if fits(tuple(cards[:2])):
            break
    return deal._replace(cards=tuple(cards))


def openings(player: str, rng: Random) -> Iterator[Candidate]:
    while True:
        button = rng.choice(list(_OPENING_SEATS))
        deal = _deal(player, rng, 6, button)
        # Nobody needs a drill to throw away seven-two, unless it is from the button.
        if not button or max(deal.cards[:2]).rank >= 10 or is_playable(deal.cards[:2]):
            question = f"{_OPENING_SEATS[button]} Raise or fold?"
            yield Candidate(deal, [_FOLD] * (3 - button), (_FOLD, _open), question)


def pushes(player: str, rng: Random) -> Iterator[Candidate]:
    while True:
        blinds, pushing = rng.randint(5, 12), rng.random() < 0.6
        deal = _deal(player, rng, 2, 0 if pushing else 1, 10 * blinds)
        depth = f"Heads-up, with {blinds} big blinds each"
        if pushing:
            yield Candidate(deal, [], (_FOLD, _all_in), f"{depth}. All-in or fold?")
        else:
            question = f"{depth}, and {deal.seats[1].name} is all-in. Call or fold?"
            yield Candidate(deal, [_all_in], (_FOLD, _CALL), question)


_BIG_BLIND_DEFENDS = (_FOLD, _FOLD, _FOLD, _open, _FOLD, _CALL)
_BUTTON, _FACING_THE_BUTTON = 0, 4
"""Where the button is at six seats, for the player to hold it, or to have the big blind."""


def prices(player: str, rng: Random) -> Iterator[Candidate]:
    """A bare draw against an all-in on the turn, so that the price is all that there is to it."""
    pot = 115
    while True:
        bet = rng.choice((10, 15, 20, 25, 30, 60, 90, 115, 150, 200))
        deal = _deal(player, rng, 6, _FACING_THE_BUTTON, 55 + bet)
        board = deal.cards[12:16]

        def draws(cards: Cards, board: Cards = board) -> bool:
            bare = rank_hand((*cards, *board)).category is Category.HIGH_CARD
            return bare and is_playable(cards) and bool(describe_holding(cards, board[:3]).outs)

        deal = _with_other_holding(deal, rng, draws)
        if draws(deal.cards[:2]):
            line = (*_BIG_BLIND_DEFENDS, _CALL, _bet(0.55), _CALL, _CALL, _all_in)
            outs = len(describe_holding(deal.cards[:2], board).outs)
            question = (
                f"{deal.seats[_FACING_THE_BUTTON].name} is all-in. It costs {bet} to win "
                f"{pot + bet}, and you have {outs} outs with one card to come. Call or fold?"
            )
            chance, price = outs / _UNSEEN_ON_THE_TURN, bet / (pot + 2 * bet)
            sums = (
                f"The draw alone: {outs} of {_UNSEEN_ON_THE_TURN} cards, {chance:.0%}. "
                f"The price: {bet} of a final pot of {pot + 2 * bet}, {price:.0%}."
            )
            yield Candidate(deal, line, (_FOLD, _CALL), question, int(chance > price), sums)


def rivers(player: str, rng: Random) -> Iterator[Candidate]:
    """Several holdings are tried on each river, since one solution serves them all."""
    checked, called = (_CALL, _CALL), (_CALL, _bet(0.5), _CALL)
    while True:
        button = rng.choice((_BUTTON, _FACING_THE_BUTTON))
        deal, flop = _deal(player, rng, 6, button), rng.choice((checked, called))
        board, bet = deal.cards[12:17], _bet(rng.choice((0.33, 0.75, 1.0)))
        facing = button == _FACING_THE_BUTTON or rng.random() < 0.3
        river = {_BUTTON: (bet if facing else _CALL,), _FACING_THE_BUTTON: (_CALL, bet)}[button]

        def gets_here(cards: Cards, board: Cards = board, staked: bool = flop is called) -> bool:
            hit = rank_hand((*cards, *board[:3])).category > rank_hand(board[:3]).category
            has_a_reason = hit or bool(describe_holding(cards, board[:3]).outs) or not staked
            modest = rank_hand((*cards, *board)).category <= Category.TWO_PAIR
            return is_playable(cards) and has_a_reason and modest

        for _ in range(_HOLDINGS_TRIED_ON_A_RIVER):
            deal = _with_other_holding(deal, rng, gets_here)
            if gets_here(deal.cards[:2]):
                line = (*_BIG_BLIND_DEFENDS, *flop, *checked, *river)
                yield Candidate(deal, line, (_FOLD, _CALL) if facing else (_CALL, _bet(0.75)))
