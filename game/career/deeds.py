"""What the player did in one hand or round. Feats count deeds, and trophies are won by them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.blackjack.record import RoundRecord, final_round
from game.engine.blackjack.state import POINTS, Outcome, count
from game.engine.cards import ACE, Cards, known
from game.engine.poker.events import Acted, Street, Verb
from game.engine.poker.ranking import Category, rank_hand
from game.engine.poker.record import HandRecord, final_hand
from game.engine.poker.state import Hand

_BETS = (Verb.BET, Verb.RAISE)
_BIG_POT = 20
"""In big blinds."""


class FeatWords(NamedTuple):
    label: str
    task: str


PLAYED_FOR = "played-for"
"""A pot was won with a bet or a call. No star is given at poker without one."""
FEATS = {
    "value-bet": FeatWords("Get a river bet called", "Bet the river, get called and win"),
    "paid-twice": FeatWords("Get two bets called", "From the flop on, get two bets called and win"),
    "steal": FeatWords("Steal the blinds", "Steal: raise before the flop, and see everyone fold"),
    "bluff": FeatWords("Win with a bluff", "Bluff: with no pair, bet everyone out after the flop"),
    "trap": FeatWords("Trap a rival", "Trap: let a rival do the betting twice, call, and win"),
    "double-up": FeatWords("Double up", "Double up: call, and end a hand with twice the chips"),
    "bluff-caught": FeatWords("Call down and win", "Call a bet on the turn or river, and win"),
    "re-raise": FeatWords("Re-raise and win", "Raise a rival's bet or raise, and win the pot"),
    "knock-out": FeatWords("Knock a rival out", "Knock a rival out"),
    "bonus": FeatWords("Collect the bonus", "Collect the house rule's bonus"),
    "bomb-pot": FeatWords("Bet and win a bomb pot", "Bet or call in a bomb pot, and win it"),
    "uncalled": FeatWords("Push and take the blinds", "Go all-in, and see everyone fold"),
    "charlie": FeatWords("Make a Charlie", "Take five cards without going over"),
    "drawn-21": FeatWords("Draw to 21 and win", "Draw to exactly 21, and win"),
    "bold-hit": FeatWords("Hit 17 or more and win", "Take a card on 17 or more, and win"),
    "double-won": FeatWords("Win a double", "Double down and win"),
    "dealer-broke": FeatWords("Stand low and win", "Stand on 16 or less, and see the dealer bust"),
    "long-hand": FeatWords("Win with four cards", "Win with four cards or more"),
    "split-won": FeatWords("Win a split", "Split a pair and come out ahead"),
}


def hand_deeds(record: HandRecord, player: int) -> tuple[str, ...]:
    return tuple(deed for deed, done in _poker(record, player) if done)


def round_deeds(record: RoundRecord) -> tuple[str, ...]:
    return tuple(deed for deed, done in _round(record) if done)


def has_hit(cards: Cards, board: Cards) -> bool:
    """Whether the hole cards make a pair or better that the board does not make alone."""
    return rank_hand((*cards, *board)).category > rank_hand(board).category


def _poker(record: HandRecord, me: int) -> Iterator[tuple[str, bool]]:
    hand = final_hand(record)
    began, ended = hand.setup.stacks[me], hand.stacks[me]
    yield "short", 4 * ended <= record.background.starting_chips
    if me not in hand.winners or ended <= began:
        return
    cards = known(hand.players[me].cards)
    mine = [play for play in hand.history if play.player == me]
    ranks = sorted(card.rank for card in cards)
    yield "seven-deuce", ranks == [2, 7] and cards[0].suit != cards[1].suit
    played_for = any(play.paid for play in mine)
    yield PLAYED_FOR, played_for
    yield "bonus", bool(hand.bonus and hand.bonus.player == me)
    yield "bomb-pot", played_for and hand.setup.house.bomb_every > 0
    yield "uncalled", played_for and hand.setup.house.all_in_or_fold and len(hand.live) == 1
    yield "re-raise", any(_raises_a_rival(hand, play) for play in mine)
    called = any(play.verb is Verb.CALL for play in mine)
    yield "double-up", called and ended >= 2 * began
    bet_into = {p.street for p in hand.history if p.player != me and p.verb in _BETS}
    yield "trap", called and len(bet_into) >= 2
    calls = [play for play in hand.history if play.street and play.verb is Verb.CALL]
    bet_on = {play.street for play in mine if play.verb in _BETS}
    yield "paid-twice", len(bet_on & {play.street for play in calls}) >= 2
    yield "bluff-caught", any(p.player == me and p.street is not Street.FLOP for p in calls)
    if len(hand.live) > 1:
        yield from _shown_down(hand, me, mine)
    elif mine and mine[-1].verb in _BETS:
        bluff = bool(hand.board) and not has_hit(cards, hand.board)
        yield "steal", not hand.board
        yield "bluff", bluff
        yield "big-bluff", bluff and mine[-1].pot >= _BIG_POT * hand.setup.big_blind


def _raises_a_rival(hand: Hand, play: Acted) -> bool:
    before = hand.history[: hand.history.index(play)]
    return play.verb is Verb.RAISE and any(
        other.street is play.street and other.verb in _BETS for other in before
    )


def _shown_down(hand: Hand, me: int, mine: list[Acted]) -> Iterator[tuple[str, bool]]:
    cards = known(hand.players[me].cards)
    rank, own = rank_hand((*cards, *hand.board)), has_hit(cards, hand.board)
    best_of_all = own and rank.category is Category.STRAIGHT_FLUSH
    yield "royal-flush", best_of_all and rank.ranks[0] == ACE
    yield "straight-flush", best_of_all
    yield "four-of-a-kind", own and rank.category is Category.FOUR_OF_A_KIND
    straight = rank.category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
    yield "wheel", own and straight and rank.ranks[0] == 5
    beaten = [player for player in hand.live if player not in hand.winners]
    held = ([card.rank for card in known(hand.players[player].cards)] for player in beaten)
    yield "cracked-aces", [ACE, ACE] in held
    last = next((play.verb for play in reversed(mine) if play.street is Street.RIVER), None)
    yield "value-bet", last in _BETS
    yield "hero-call", last is Verb.CALL and not own
    emptied = sum(not hand.stacks[player] for player in beaten)
    yield "knock-out", emptied >= 1
    yield "double-knockout", emptied >= 2


def _round(record: RoundRecord) -> Iterator[tuple[str, bool]]:
    round_ = final_round(record)
    hands = round_.hands
    won = [hand for hand in hands if hand.outcome is Outcome.WON]
    made_21 = [hand.cards for hand in hands if count(hand.cards)[0] == 21]
    yield "natural", round_.has_natural
    yield "double-won", any(hand.doubled for hand in won)
    yield "dealer-broke", any(count(hand.cards)[0] <= 16 for hand in won)
    yield "long-hand", any(len(hand.cards) >= 4 for hand in won)
    yield "charlie", any(len(hand.cards) >= 5 for hand in won)
    yield "drawn-21", any(count(hand.cards)[0] == 21 for hand in won)
    hit_on = [count(hand.cards[:held])[0] for hand in won for held in range(2, len(hand.cards))]
    yield "bold-hit", any(total >= 17 for total in hit_on)
    yield "split-won", len(hands) > 1 and round_.net > 0
    yield "four-hands", len(hands) == 4
    yield "five-card-21", any(len(cards) >= 5 for cards in made_21)
    yield "triple-seven", any([POINTS[card] for card in cards] == [7, 7, 7] for cards in made_21)
