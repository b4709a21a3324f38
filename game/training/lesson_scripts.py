"""What the first lessons deal and say."""

from typing import Literal, NamedTuple

from game.engine.blackjack.rules import CASINO, CLASSIC, BlackjackRules

Thing = Literal["", "hand", "board", "holding", "rival", "dealer", "pot", "bets", "button", "chips"]
"""What a sentence points at. One that asks for a move points at that move's button."""


class Sentence(NamedTuple):
    text: str
    about: Thing = ""
    move: str = ""
    """`fold`, `check`, `call`, `raise`, `bet` or a blackjack move, which ends the player's turn."""


class PokerScript(NamedTuple):
    title: str
    button: int
    cards: str
    """The player's, Big Sam's, Odette's, and the board."""
    others: tuple[str | int, ...]
    """The opponents' plays in turn: `fold`, `call`, or a total to bet or raise to."""
    sentences: tuple[Sentence, ...]


class BlackjackScript(NamedTuple):
    title: str
    rules: BlackjackRules
    cards: str
    """In the order that they are dealt."""
    sentences: tuple[Sentence, ...]


UNITS = {"poker": "hand", "blackjack": "round"}
CRIBS = {
    "poker": (
        "The hands, best first",
        {
            "Straight flush": "♠5 to ♠9",
            "Four of a kind": "QQQQ",
            "Full house": "KKK 44",
            "Flush": "♥♥♥♥♥",
            "Straight": "5 6 7 8 9",
            "Three of a kind": "888",
            "Two pair": "JJ 66",
            "Pair": "AA",
            "High card": "K",
        },
    ),
    "blackjack": (
        "What the cards count",
        {
            "2 to 10": "their number",
            "Jack, queen, king": "10",
            "Ace": "11, or 1 if that is too many",
        },
    ),
}
"""A heading and a small table, on show all through a lesson."""
RIVALS = ("big-sam", "odette")
POKER = (
    PokerScript(
        "A strong hand",
        0,
        "AhKs Kd9c 7h2c Kh8s3d 5c 2d",
        ("call", "fold", "call", "call", "call", "call", "call", "call"),
        (
            Sentence("These two cards are yours, and nobody else can see them.", "hand"),
            Sentence("Two players must bet before the deal: these bets are the blinds.", "bets"),
            Sentence(
                "Every bet goes into the pot, for the best hand or the last player left.", "pot"
            ),
            Sentence(
                "Ace-king is strong, so raise: the others must pay more, or give up.",
                move="raise",
            ),
            Sentence("Three cards for everyone to share: this is the flop.", "board"),
            Sentence("Your king and the king on the table make a pair.", "holding"),
            Sentence("You are probably ahead, so put more chips in the pot.", move="bet"),
            Sentence("The fourth shared card is the turn.", "board"),
            Sentence(
                "Nobody has bet the turn, so you may check: stay in, for nothing.", move="check"
            ),
            Sentence(
                "The fifth is the river, and your hand is the best five of the seven.", "board"
            ),
            Sentence("Big Sam may well call with a worse hand, so bet the river too.", move="bet"),
            Sentence(
                "You both have kings, but your ace is the higher side card, or kicker.", "rival"
            ),
        ),
    ),
    PokerScript(
        "Letting go",
        1,
        "7d2s AsAd QcJc 9h5c4d Th 3s",
        (30, "fold"),
        (
            Sentence("In a game you keep what you win; here each hand starts at 1,000.", "chips"),
            Sentence("The dealer’s button moves on each hand, and the blinds follow it.", "button"),
            Sentence("Big Sam has raised, so it would cost you more to stay in.", "bets"),
            Sentence(
                "Seven and two, offsuit (of different suits), will seldom make anything.", "hand"
            ),
            Sentence(
                "To fold is to give up, and costs only what you have already put in.", move="fold"
            ),
            Sentence("That cost you just 10: good players fold most of their hands.", "chips"),
        ),
    ),
    PokerScript(
        "A draw",
        2,
        "Jh9h 7s3d KcQd Kh6h2c 4h Qs",
        (20, "fold", 15, 40, "call", "call"),
        (
            Sentence("Two hearts, close in rank, can grow into something big.", "hand"),
            Sentence("Odette’s raise is small, so call: match it, and see the flop.", move="call"),
            Sentence("You now have four hearts, and five would be a flush.", "holding"),
            Sentence(
                "Nine more hearts, your outs, are unseen; for now, let Odette act.", move="check"
            ),
            Sentence("She asks only 15, for your chance at a pot of 65.", "pot"),
            Sentence("About one time in five the next card is a heart: a fair price.", move="call"),
            Sentence(
                "A flush: it beats a pair, two pair, three of a kind and a straight.", "holding"
            ),
            Sentence("Odette likes her hand, so let her bet it for you.", move="check"),
            Sentence("She has bet 40, so spring the trap.", move="raise"),
            Sentence("The best hand wins the most by betting to the end.", move="bet"),
            Sentence("Her two pair is no match for your flush.", "rival"),
            Sentence("That was Hold’em; EXTREME Poker has the same hands, but no blinds."),
            Sentence("In a real game, the coach will advise you whenever you ask."),
        ),
    ),
)
BLACKJACK = (
    BlackjackScript(
        "Hit and stand",
        CLASSIC,
        "8h Td 5s 8c 7d",
        (
            Sentence("Get nearer to 21 than the dealer, without going over.", "hand"),
            Sentence("Your cards add up to 13; court cards count 10, and aces 1 or 11.", "hand"),
            Sentence("The dealer shows a ten, and hides the other card for now.", "dealer"),
            Sentence("Against a ten, 13 will seldom do, so take another card.", move="hit"),
            Sentence("That makes 20, and almost any card would take you over.", "hand"),
            Sentence("Keep what you have, and let the dealer play.", move="stand"),
            Sentence("The dealer must stop on 17 or more, so your 20 beats this 18.", "dealer"),
        ),
    ),
    BlackjackScript(
        "Doubling",
        CASINO,
        "7c 6d 4h Ks 9s Qh",
        (
            Sentence("At a casino table you bet first, and a win pays as much again.", "pot"),
            Sentence("Eleven is a fine start, since no card can take it over 21.", "hand"),
            Sentence("A six is weak: the dealer must draw to 17, and often goes over.", "dealer"),
            Sentence("Bet as much again, for exactly one more card.", move="double"),
            Sentence("The dealer had to draw on 16, went over, and pays you double.", "dealer"),
            Sentence("In a real game, the coach will show you the best move for any hand."),
        ),
    ),
)
