"""Rounds of blackjack for tests, from a stacked deck or at random."""

from itertools import product

from msgspec.structs import replace

from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.round import apply, seen_by_player, start
from game.engine.blackjack.rules import CASINO, CLASSIC, DECK_COUNTS, BlackjackRules
from game.engine.blackjack.shoe import composition, draw, needs_shuffle
from game.engine.blackjack.state import Move
from game.engine.deck import PackFactory, RandomShuffler, StandardDeck
from tests.support.cards import Stacked

YES_NO = (False, True)
EVERY_TABLE = [CLASSIC] + [
    BlackjackRules(decks=decks, hit_soft_17=h17, double_after_split=das, surrender=surrender)
    for decks, h17, das, surrender in product(DECK_COUNTS, YES_NO, YES_NO, YES_NO)
]


def play_deck(deck, moves="", rules=CASINO, bankroll=1000, bet=100):
    """Every step up to the first decision after the moves, or to the end of the round."""
    steps = start(rules, bankroll, bet) if rules.casino else start(rules)
    for move in [*moves.split(), None]:
        while steps[-1].round.wants_card:
            steps += apply(steps[-1].round, draw(deck, steps[-1].round))
        if move:
            steps += apply(steps[-1].round, Move(move))
    return steps


def steps_of(player, dealer, then="", moves="", rules=CASINO, **chips):
    """Cards are bare ranks, such as "T6". The dealer's upcard is first; `then` are the draws."""
    ranks = player[0] + dealer[0] + player[1] + dealer[1] + then
    cards = "".join(rank + "cdhs"[ranks[:at].count(rank) % 4] for at, rank in enumerate(ranks))
    deck = StandardDeck(Stacked(cards), PackFactory(rules.decks))
    deck.shuffle()
    return play_deck(deck, moves, rules, **chips)


def played(*cards_and_moves, **table):
    return steps_of(*cards_and_moves, **table)[-1].round


def facing(player, upcard, *draws_and_moves, **table):
    """The player's view, with a hole card that makes no natural."""
    return seen_by_player(played(player, upcard + "9", *draws_and_moves, **table))


def any_move(round_, rng):
    moves = legal_moves(round_)
    return Move.SPLIT if Move.SPLIT in moves and rng.random() < 0.8 else rng.choice(moves)


def random_rounds(rng, tables, rounds_each, choose=any_move):
    """For each round: its record, and each action with the round before it and the steps after."""
    for rules in tables:
        rules = replace(rules, pays=rng.choice(("3:2", "6:5")))
        deck = StandardDeck(RandomShuffler(rng), PackFactory(rules.decks))
        deck.shuffle()
        for _ in range(rounds_each):
            bet = 10 * rng.randint(1, 9) if rules.casino else 0
            bankroll = bet + rng.choice((0, 5, bet // 2, bet, 2 * bet, 1000)) if bet else 0
            record = RoundRecord(rules, bankroll, bet, composition(deck.to_come))
            round_, turns = start(rules, bankroll, bet)[-1].round, []
            while not round_.is_over:
                assert len(turns) < 200, "the round does not end"
                action = draw(deck, round_) if round_.wants_card else choose(round_, rng)
                turns.append((round_, action, apply(round_, action)))
                round_ = turns[-1][2][-1].round
            yield replace(record, actions=tuple(str(action) for _, action, _ in turns)), turns
            if needs_shuffle(rules, len(deck)):
                deck.renew()
                deck.shuffle()
