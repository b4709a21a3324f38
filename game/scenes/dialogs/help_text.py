"""What the help says."""

from game.engine.blackjack.rules import CASINO, CLASSIC
from game.engine.poker.rules import RULE_SETS, Variant

Section = tuple[str, str]

Keys = dict[str, tuple[tuple[str, str], ...]]
"""Headings, each with its keys and what they do. The moves' own are in `moves.py`."""

FIXED_KEYS: Keys = {
    "Anywhere": (
        ("Arrows  Tab", "Move the focus"),
        ("Enter", "Press what has the focus"),
        ("Esc", "Menu, or close"),
        ("M", "Mute"),
        ("F11", "Full screen"),
        ("F1", "This help"),
        ("0-9", "Type a bet"),
        ("Ctrl+S  Ctrl+O", "Save, load"),
        ("F5  F9", "Quick save, quick load"),
        ("PgUp  PgDn", "Scroll the log"),
    ),
}
FIXED_BUTTONS: Keys = {
    "Anywhere": (
        ("D-pad", "Move the focus; so does the left stick"),
        ("A", "Press what has the focus, or type in it"),
        ("B", "Menu, or close"),
        ("Start", "Menu, or a dialog’s gold button"),
        ("LB  RB", "Turn the page, or change a value"),
        ("Right stick", "Scroll"),
    ),
}

GETTING_ON: tuple[Section, ...] = (
    (
        "Career",
        "Climb the five rooms of the Hotel Meridian on one bankroll. Each event gives up to three "
        "stars: for the result, for good decisions with the coach off, and for a feat. Enough "
        "stars bring out the room’s boss, and beating the boss opens the next room.",
    ),
    (
        "Rivals",
        "In a career each rival always plays their own way. Click a portrait for your notebook: "
        "what you have seen them do and, once you have guessed their type, how to beat them.",
    ),
    (
        "Training",
        "Train, on the title screen, has a first lesson, drills made from your own mistakes, and "
        "a daily deal of ten hands that are the same for everyone. Drop a poker site's "
        "hand history on the window to study your real hands.",
    ),
    (
        "No slips",
        "Tapping a key or clicking on and on never makes a move: look, then press once. A play "
        "that risks most of your chips takes a second press. Every action is autosaved.",
    ),
)

_TWENTY_ONE = (
    "The aim",
    "Get closer to 21 than the dealer. Number cards count their number, court cards 10, and an "
    "ace 11 unless that would pass 21, then 1. A total with an ace counting 11 is “soft”. "
    "Go over 21 and you have lost at once. Equal totals are a push.",
)
_A_HAND_OF_POKER = (
    "A hand",
    "Everyone gets two cards, and five are turned up in the middle: three, then one, then one, "
    "with a round of betting before and after each. In your turn you fold, call (check, when it "
    "is free) or raise. The last player left wins; otherwise the best five of your two cards and "
    "the five in the middle do. Equal hands split the pot.",
)
_NO_LIMIT = (
    (
        "Blinds",
        "The two players after the button must bet the small and the big blind before they see "
        "their cards. The button moves on every hand.",
    ),
    (
        "Raising",
        "Enter the total for the round. The smallest bet is the big blind, and a raise must be at "
        "least as large as the last. You can always go all-in for less, but that does not let "
        "those who have acted raise again. What an all-in player cannot match makes a side pot.",
    ),
)

RULES: dict[str, tuple[Section, ...]] = {
    CLASSIC.title: (
        _TWENTY_ONE,
        ("Your turn", "Hit to take a card, as often as you like. Stand to keep what you have."),
        (
            "The dealer’s turn",
            "The dealer turns up the face-down card, hits on 16 or less and stands on every 17.",
        ),
        (
            "The score",
            "There are no bets: play for the tally and the winning streak. One pack is shuffled "
            "before every round, and a 21 of two cards is an ordinary 21.",
        ),
    ),
    CASINO.title: (
        _TWENTY_ONE,
        (
            "Bets",
            "Bet in tens. A win pays the bet. An ace and a ten-card as your first two is a "
            "blackjack, and pays what is printed on the felt. So is the dealer’s rule on 17.",
        ),
        (
            "Moves",
            "Hit or stand. Double: double the bet and take exactly one card. Split two cards of "
            "equal value into two hands, up to four; aces split once and get one card each. "
            "Surrender, where it is offered, gives up half the bet.",
        ),
        (
            "Insurance",
            "The dealer peeks under an ace or a ten. Against an ace you may first bet half again "
            "that the dealer has blackjack, which pays 2 to 1.",
        ),
    ),
    RULE_SETS[Variant.EXTREME].title: (
        _A_HAND_OF_POKER,
        (
            "No blinds",
            "Nobody has to bet, unless you chose an ante. The first player left of the button "
            "opens every round of betting.",
        ),
        (
            "Capped raises",
            "Enter a raise as the amount on top of the call, from 1 up. Nobody may raise by more "
            "than everyone still in can match, so there are no side pots. Once a player is "
            "all-in, the rest of the cards are dealt.",
        ),
        (
            "The end",
            "Every hand still in play is shown when a hand ends. The game is over when you have "
            "all the chips, or none, or leave the table.",
        ),
    ),
    RULE_SETS[Variant.CASH].title: (
        _A_HAND_OF_POKER,
        *_NO_LIMIT,
        (
            "Cash game",
            "The blinds never change. Between hands you can rebuy up to the starting chips, or "
            "leave the table with what you have.",
        ),
    ),
    RULE_SETS[Variant.TOURNAMENT].title: (
        _A_HAND_OF_POKER,
        *_NO_LIMIT,
        (
            "Tournament",
            "The blinds rise every few hands, and whoever runs out of chips is out. Your place is "
            "how long you last, and the first places share the buy-ins.",
        ),
    ),
    "After Hours": (
        (
            "A hand",
            "Beat the dealer with up to five cards. A win scores your total times the best pattern "
            "among your cards and the dealer’s up card. A tie scores half. Before any hit, you may "
            "swap one card for the spare.",
        ),
        (
            "The target",
            "Bank a table’s target before your hands run out; up to seven left over are kept. "
            "Each hand pays more than the last. After a win, bank it, or let it ride: the next "
            "hand doubles it with a win, leaves it with a tie, and takes it with a loss. A double "
            "takes one card for twice the score, and costs points if it loses.",
        ),
        (
            "The bar",
            "Tips buy charms, which fire from left to right, cocktails that improve a pattern, and "
            "changes to the deck that you and the dealer share. Every third table is a boss’s, "
            "under a house rule. Win fifteen to see the dawn.",
        ),
    ),
}

POKER_HANDS = (
    ("Royal flush", "Ten to ace, all of one suit", "As Ks Qs Js Ts", 5),
    ("Straight flush", "Five in a row, all of one suit", "9h 8h 7h 6h 5h", 5),
    ("Four of a kind", "Four of one rank", "Qc Qd Qh Qs 4d", 4),
    ("Full house", "Three of one rank, two of another", "Kd Kc Ks 9h 9c", 5),
    ("Flush", "Any five of one suit", "Ad Jd 8d 6d 2d", 5),
    ("Straight", "Five in a row; an ace is high or low", "Tc 9d 8s 7h 6c", 5),
    ("Three of a kind", "Three of one rank", "7c 7d 7s Kh 3c", 3),
    ("Two pair", "Two of one rank, two of another", "Jh Jc 4s 4h Ac", 4),
    ("Pair", "Two of one rank", "Th Ts Kc 8d 3s", 2),
    ("High card", "Nothing else: the highest card", "Ah Qc 9s 5d 2c", 1),
)
"""Best first: the name, what it is, an example, and how many of its cards make it."""
