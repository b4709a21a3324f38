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
            Sentence("The fifth and last is the river, with one more round of betting.", "board"),
            Sentence("Your hand is the best five of these seven cards.", "holding"),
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
        "Ah Td 5s 8c 7d 7c",
        (
            Sentence("In blackjack you have just one opponent: the dealer.", "dealer"),
            Sentence("Get nearer to 21 than the dealer, without going over.", "hand"),
            Sentence("To go over 21 is to bust, and you lose at once."),
            Sentence("Cards count their number, court cards 10, and aces 11 or 1.", "hand"),
            Sentence("Your ace and five make 16: a soft hand, as the ace can drop to 1.", "hand"),
            Sentence("The dealer shows a ten, and hides the other, the hole card.", "dealer"),
            Sentence("No card can bust a soft hand, so hit: take another.", move="hit"),
            Sentence("With that seven, 23 would be too many, so your ace now counts 1.", "hand"),
            Sentence("That leaves a hard 13: a nine or a ten would bust it.", "hand"),
            Sentence("But a dealer who shows 7 or more usually ends on 17 or better.", "dealer"),
            Sentence("Against a ten, 13 will seldom do, so take the risk.", move="hit"),
            Sentence("That makes 20, and almost any card would take you over.", "hand"),
            Sentence("Stand: keep what you have, and let the dealer play.", move="stand"),
            Sentence("The dealer has no choice: draw on 16 or less, stop on 17 or more.", "dealer"),
            Sentence("Your 20 beats 18; equal totals would be a push, won by nobody.", "hand"),
        ),
    ),
    BlackjackScript(
        "Splitting and doubling",
        CASINO,
        "8c 6d 8h Ks 3s Th Td Qh",
        (
            Sentence("At a casino table you bet first, and a win pays as much again.", "pot"),
            Sentence("An ace with a ten as your first two cards is blackjack, and pays more."),
            Sentence(
                "Two eights make 16, the worst total: too low to win, too high to hit.", "hand"
            ),
            Sentence("A six is weak: the dealer must draw to 17, and often busts.", "dealer"),
            Sentence("Split the pair: for a second bet, each eight starts a hand.", move="split"),
            Sentence("You play the hands in turn, and the first has drawn a three.", "hand"),
            Sentence("Eleven is a fine start, since four cards in 13 count ten.", "hand"),
            Sentence("Double: bet as much again, for exactly one more card.", move="double"),
            Sentence("Your first hand is done, on 21, and the second has 18.", "hand"),
            Sentence("On a hard 17 or more, another card is not worth the risk.", move="stand"),
            Sentence("The dealer had to draw on 16 and bust, so both your hands win.", "dealer"),
            Sentence("With a hard 13 to 16, stand against 2 to 6, and hit against the rest."),
            Sentence("When the dealer shows an ace, decline insurance: it loses over time."),
            Sentence("In a real game, the coach will show you the best move for any hand."),
        ),
    ),
)
