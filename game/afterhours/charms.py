"""Every charm. Its picture is `sprites/after-hours/charms/<id>.svg`, and runs store its id."""

from dataclasses import replace
from functools import cache

import numpy as np

from game.afterhours.cards import Finish, finish_of, of_rank, of_suit
from game.afterhours.effects import Charm, Effect, Op, Rarity, Trigger
from game.afterhours.hands import NO_CARD, by_card, face_value, is_ace
from game.afterhours.patterns import Pattern
from game.afterhours.state import WINS, Ending
from game.afterhours.traits import USUAL, Traits
from game.engine.cards import Suit

POINTS, MULT, TIMES = Op
COMMON, UNCOMMON, RARE = Rarity
_ANY = frozenset(Ending)
_BUST, _PUSH = frozenset({Ending.BUST}), frozenset({Ending.PUSH})
_RED, _BLACK = of_suit(Suit.HEARTS, Suit.DIAMONDS), of_suit(Suit.CLUBS, Suit.SPADES)
_COURT, _SEVEN, _CLUB = of_rank("JQK"), of_rank("7"), of_suit(Suit.CLUBS)


def _has_finish(card: int) -> bool:
    return finish_of(card) is not Finish.PLAIN


# fmt: off
_ALL = (
    # Suits
    Charm("rose", "Rose", COMMON, "Each heart in your hand gives {}.",
          Effect(MULT, 3, each=of_suit(Suit.HEARTS))),
    Charm("tiepin", "Tiepin", COMMON, "Each diamond in your hand gives {}.",
          Effect(POINTS, 45, each=of_suit(Suit.DIAMONDS))),
    Charm("clover", "Clover", COMMON, "Gains {} for each club in a hand that wins.",
          Effect(POINTS, 12, gain=3), grows=Trigger(WINS, lambda h: h.count(_CLUB)),
          needs=_CLUB),
    Charm("trowel", "Trowel", UNCOMMON, "Each spade in your hand gives {}.",
          Effect(TIMES, 1.75, each=of_suit(Suit.SPADES))),
    Charm("spectators", "Two-Tone Shoes", UNCOMMON,
          "Red is one suit and black is another, and four of a suit has {}.",
          Effect(TIMES, 2, lambda h: h.has(Pattern.FOUR_SUITED)), Traits(colours_are_suits=1)),
    Charm("carafe", "Carafe", UNCOMMON, "{} with three of a suit.",
          Effect(TIMES, 3.5, lambda h: h.has(Pattern.THREE_SUITED))),
    Charm("peacock", "Peacock", COMMON, "{} if you hold three different suits.",
          Effect(TIMES, 3, lambda h: h.suits >= 3), needs=of_suit(Suit.CLUBS, Suit.DIAMONDS)),
    Charm("bow-tie", "Bow Tie", COMMON, "{} if all your cards are black.",
          Effect(TIMES, 4, lambda h: h.count(_BLACK) == h.size)),
    Charm("lipstick", "Lipstick", COMMON, "Your red cards score twice.", repeats=_RED),

    # Pairs and sets
    Charm("cufflinks", "Cufflinks", COMMON, "{} with a pair.",
          Effect(MULT, 6, lambda h: h.has(Pattern.PAIR))),
    Charm("handshake", "Handshake", COMMON, "{} if you hold the rank of the up card.",
          Effect(TIMES, 4, lambda h: h.matches_up_card)),
    Charm("locket", "Locket", UNCOMMON,
          "Tens and court cards all pair with one another, and a pair has {}.",
          Effect(TIMES, 2, lambda h: h.has(Pattern.PAIR)), Traits(courts_alike=1)),
    Charm("candelabra", "Candelabra", UNCOMMON, "{} with two pair or three of a kind.",
          Effect(TIMES, 6, lambda h: h.has(Pattern.TWO_PAIR) | h.has(Pattern.THREE_OF_A_KIND)),
          deed=("Win with a full house.",
                Trigger(WINS, lambda h: h.has(Pattern.FULL_HOUSE)))),
    Charm("love-letters", "Love Letters", UNCOMMON, "Gains {} whenever a pair wins.",
          Effect(MULT, 1, gain=0.5), grows=Trigger(WINS, lambda h: h.has(Pattern.PAIR))),

    # Rows
    Charm("stepladder", "Stepladder", UNCOMMON,
          "A row may skip ranks, as in 4 6 8, and has {}.",
          Effect(TIMES, 2.5, lambda h: h.has(Pattern.THREE_IN_A_ROW)), Traits(rows_skip=1)),
    Charm("piano", "Piano", UNCOMMON, "{} with three in a row.",
          Effect(TIMES, 5, lambda h: h.has(Pattern.THREE_IN_A_ROW))),
    Charm("pearls", "Pearls", COMMON, "Gains {} whenever three in a row wins.",
          Effect(POINTS, 15, gain=12),
          grows=Trigger(WINS, lambda h: h.has(Pattern.THREE_IN_A_ROW))),

    # Totals
    Charm("champagne", "Champagne", UNCOMMON, "{} on a total of 21.",
          Effect(TIMES, 5, lambda h: h.total == 21)),
    Charm("top-hat", "Top Hat", COMMON, "{} if your two cards make 20 or more.",
          Effect(POINTS, 160, lambda h: (h.size == 2) & (h.total >= 20))),
    Charm("mouse", "Mouse", COMMON, "{} on a total of 16 or less.",
          Effect(TIMES, 4, lambda h: h.total <= 16)),
    Charm("black-cat", "Black Cat", COMMON, "{} on a total of 13.",
          Effect(TIMES, 13, lambda h: h.total == 13),
          deed=("Win on 13 with four cards or more.",
                Trigger(WINS, lambda h: (h.total == 13) & (h.size >= 4)))),
    Charm("odd-sock", "Odd Sock", COMMON, "{} on an odd total.",
          Effect(MULT, 4, lambda h: h.total % 2 == 1)),
    Charm("scales", "Scales", COMMON, "{} on an even total.",
          Effect(POINTS, 80, lambda h: h.total % 2 == 0)),
    Charm("pillow", "Pillow", COMMON, "{} on a soft total, with an ace as 11.",
          Effect(TIMES, 5, lambda h: h.soft)),
    Charm("roulette", "Roulette", UNCOMMON, "{} on its total, which is spun for each hand.",
          Effect(TIMES, 6, lambda h: h.total == h.now.lucky_total), spins=True),

    # How many cards
    Charm("dachshund", "Dachshund", COMMON, "{} for each card after your first two.",
          Effect(MULT, 3, lambda h: h.size - 2)),
    Charm("glove", "White Glove", COMMON, "Five cards that do not bust always win, at {}.",
          Effect(TIMES, 3, lambda h: h.size == 5), Traits(five_cards_win=1),
          deed=("Win on 21 with five cards.",
                Trigger(WINS, lambda h: (h.total == 21) & (h.size == 5)))),
    Charm("accordion", "Accordion", UNCOMMON, "{} for each card after your first three.",
          Effect(TIMES, 3, lambda h: np.maximum(h.size - 3, 0))),
    Charm("monocle", "Monocle", COMMON, "{} if you stand on two cards.",
          Effect(TIMES, 3, lambda h: h.size == 2)),
    Charm("snow-globe", "Snow Globe", UNCOMMON, "Gains {} whenever four cards or more win.",
          Effect(MULT, 1, gain=1), grows=Trigger(WINS, lambda h: h.size >= 4)),

    # Ranks
    Charm("crown", "Crown", UNCOMMON, "Each king or queen in your hand gives {}.",
          Effect(TIMES, 2.5, each=of_rank("KQ"))),
    Charm("masks", "Masks", COMMON, "Each court card in your hand gives {}.",
          Effect(POINTS, 70, each=_COURT)),
    Charm("horseshoe", "Horseshoe", UNCOMMON, "Each seven in your hand gives {}.",
          Effect(TIMES, 4, each=_SEVEN),
          deed=("Win on 21 with two sevens.",
                Trigger(WINS, lambda h: (h.total == 21) & (h.count(_SEVEN) >= 2)))),
    Charm("thimble", "Thimble", COMMON, "Each 2, 3, 4 or 5 in your hand gives {}.",
          Effect(MULT, 3, each=of_rank("2345"))),
    Charm("sleeve", "Loose Sleeve", COMMON, "Each ace in your hand gives {}.",
          Effect(MULT, 7, each=is_ace)),
    Charm("gramophone", "Gramophone", COMMON, "Your cards from 2 to 7 score twice.",
          repeats=of_rank("234567")),
    Charm("opera-glasses", "Opera Glasses", COMMON, "Your court cards and aces score twice.",
          repeats=of_rank("JQKA")),
    Charm("eight-ball", "Eight Ball", COMMON, "Each 8 or 9 in your hand gives {}.",
          Effect(POINTS, 100, each=of_rank("89"))),
    Charm("feather", "Feather", COMMON, "Your jacks add nothing to your total, and give {}.",
          Effect(MULT, 6, each=of_rank("J")), Traits(weightless_jacks=1)),

    # The spare
    Charm("hanger", "Coat Hanger", UNCOMMON, "You get a second spare, and a swap has {}.",
          Effect(TIMES, 1.25, lambda h: h.swapped), Traits(spares=1)),
    Charm("invitation", "Invitation", UNCOMMON,
          "The spare counts in your patterns, and any pattern has {}.",
          Effect(TIMES, 1.5, lambda h: h.patterns > 1), Traits(spares_in_patterns=1)),
    Charm("tongs", "Sugar Tongs", UNCOMMON, "You may take the spare as a hit, for {}.",
          Effect(TIMES, 2.5, lambda h: h.spares[-1] == NO_CARD), Traits(takes_spare=1)),
    Charm("magnet", "Magnet", UNCOMMON,
          "You may swap the spare for the up card, and have {} against a 6 or less.",
          Effect(TIMES, 2, lambda h: by_card(face_value)[h.up_card] <= 6), Traits(swaps_up_card=1),
          deed=("Win on 16 or less against an ace.",
                Trigger(WINS, lambda h: (h.total <= 16) & (by_card(is_ace)[h.up_card] > 0)))),
    Charm("padlock", "Padlock", COMMON, "{} if you leave the spare alone.",
          Effect(TIMES, 2.5, lambda h: ~h.swapped)),
    Charm("revolving-door", "Revolving Door", COMMON, "Gains {} whenever a swap wins.",
          Effect(POINTS, 10, gain=3), grows=Trigger(WINS, lambda h: h.swapped)),
    Charm("ashtray", "Ashtray", RARE, "{} for every two points on the card left as the spare.",
          Effect(MULT, 1, lambda h: by_card(face_value)[h.spares[0]] // 2)),

    # The dealer
    Charm("keyhole", "Keyhole", UNCOMMON, "You see the hole card, and a double has {}.",
          Effect(TIMES, 2, lambda h: h.doubled), Traits(sees_hole_card=1)),
    Charm("crystal-ball", "Crystal Ball", RARE, "You see your first hit before you take it.",
          modifiers=Traits(sees_first_hit=1),
          deed=("Win a double on a total of 21.",
                Trigger(WINS, lambda h: h.doubled & (h.total == 21)))),
    Charm("nightcap", "Nightcap", UNCOMMON,
          "The dealer stands on 15, and a total from 16 to 19 has {}.",
          Effect(TIMES, 2.5, lambda h: (h.total >= 16) & (h.total <= 19)),
          Traits(dealer_stands_on=-2)),
    Charm("espresso", "Espresso", UNCOMMON,
          "The dealer must draw to 19, and a total under 19 has {}.",
          Effect(TIMES, 1.75, lambda h: h.total < 19), Traits(dealer_stands_on=2)),
    Charm("gavel", "Gavel", UNCOMMON, "You win ties, and a total of 17 has {}.",
          Effect(TIMES, 4, lambda h: h.total == 17), Traits(ties=1),
          deed=("Tie on 21 while points ride.",
                Trigger(_PUSH, lambda h: (h.total == 21) & (h.now.rides > 0)))),
    Charm("slingshot", "Slingshot", COMMON, "{} against an up card worth 10 or 11.",
          Effect(TIMES, 3, lambda h: by_card(face_value)[h.up_card] >= 10)),
    Charm("banana", "Banana Peel", COMMON, "Gains {} when the dealer busts against 16 or less.",
          Effect(MULT, 1, gain=0.5),
          grows=Trigger(frozenset({Ending.DEALER_BUST}), lambda h: h.total <= 16)),

    # Losing well
    Charm("umbrella", "Umbrella", UNCOMMON, "A bust still banks half of its score.",
          modifiers=Traits(bust_percent=50)),
    Charm("braces", "Braces", RARE, "You can go up to 23 without busting.",
          modifiers=Traits(max_total=2),
          deed=("Bust on 22 with five cards.",
                Trigger(_BUST, lambda h: (h.total == 22) & (h.size == 5)))),
    Charm("phoenix", "Phoenix", RARE, "Gains {} whenever you bust.",
          Effect(TIMES, 1, gain=0.2), grows=Trigger(_BUST),
          deed=("Bust on a double while points ride.",
                Trigger(_BUST, lambda h: h.doubled & (h.now.rides > 0)))),
    Charm("handkerchief", "Handkerchief", UNCOMMON,
          "A hand that the dealer beats still banks half of its score.",
          modifiers=Traits(loss_percent=50)),
    Charm("boomerang", "Boomerang", COMMON, "{} on the hand after a loss.",
          Effect(TIMES, 2.5, lambda h: h.now.lost_last)),

    # Rides
    Charm("carousel", "Carousel", RARE, "Every ride pays 1 more, so the first pays ×3.",
          modifiers=Traits(ride_percent=100),
          deed=("Win a third ride in a row.",
                Trigger(WINS, lambda h: h.now.rides >= 3))),
    Charm("parachute", "Parachute", COMMON, "A lost ride is banked instead of lost.",
          modifiers=Traits(ride_saved_percent=100)),
    Charm("spurs", "Spurs", COMMON, "{} while points ride.",
          Effect(TIMES, 4, lambda h: h.now.rides > 0)),
    Charm("piggy-bank", "Piggy Bank", COMMON, "Gains {} with each win while nothing rides.",
          Effect(POINTS, 12, gain=3), grows=Trigger(WINS, lambda h: h.now.rides == 0)),

    # Doubles
    Charm("dice", "Loaded Dice", COMMON, "{} on a double, on top of the double.",
          Effect(TIMES, 3, lambda h: h.doubled)),
    Charm("rabbit", "White Rabbit", UNCOMMON,
          "You may double after a hit too, at no risk and with {}.",
          Effect(TIMES, 1.75, lambda h: h.doubled),
          Traits(doubles_late=1, double_cost_percent=-USUAL.double_cost_percent)),
    Charm("bellows", "Bellows", RARE, "Gains {} whenever a double wins.",
          Effect(TIMES, 1, gain=0.2), grows=Trigger(WINS, lambda h: h.doubled),
          deed=("Win a double on a second ride.",
                Trigger(WINS, lambda h: h.doubled & (h.now.rides >= 2)))),

    # The run
    Charm("tip-jar", "Tip Jar", COMMON, "Each win pays a tip.", tips=Trigger(WINS)),
    Charm("money-clip", "Money Clip", UNCOMMON, "{} for every four tips that you hold.",
          Effect(MULT, 1, lambda h: h.now.tips // 4),
          deed=("Play a hand with 25 tips.",
                Trigger(_ANY, lambda h: h.now.tips >= 25))),
    Charm("pocket-watch", "Pocket Watch", UNCOMMON, "Every table gives you three more hands.",
          modifiers=Traits(hands=3)),
    Charm("bell", "Last Orders", COMMON, "{} from a table's fifth hand on.",
          Effect(TIMES, 2.5, lambda h: h.now.hand_number >= 5)),
    Charm("mirror", "Mirror", RARE, "Repeats the points and mult of the charm to its right.",
          copies=True,
          deed=("Win with five of a suit or five in a row.",
                Trigger(WINS, lambda h: h.has(Pattern.FIVE_SUITED)
                        | h.has(Pattern.FIVE_IN_A_ROW)))),
    Charm("loupe", "Loupe", UNCOMMON, "Each gilt, neon or wild card in your hand gives {}.",
          Effect(TIMES, 1.5, each=_has_finish),
          deed=("Win with three gilt, neon or wild cards.",
                Trigger(WINS, lambda h: h.count(_has_finish) >= 3))),
    Charm("shaker", "Shaker", UNCOMMON, "{} unless you hold the pattern that last won.",
          Effect(TIMES, 1.75, lambda h: ~h.has_last_pattern)),
)
# fmt: on
CHARMS = {charm.id: charm for charm in _ALL}
LOCKED = tuple(charm.id for charm in _ALL if charm.deed)
"""In the order in which a seed tells of them, so a new one goes last."""


@cache
def polished(charm: str, stars: int) -> Charm:
    plain = CHARMS[charm]
    return replace(plain, effect=plain.effect and plain.effect.polished(stars))
