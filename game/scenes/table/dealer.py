"""What the dealer says. The words follow from the hand's number, so a loaded game says the same."""

from typing import Literal

DEALER = -1
"""In place of a seat's number."""

Occasion = Literal[
    "welcome",
    "place your bet",
    "all-in",
    "split pot",
    "big win",
    "bad beat",
    "blinds up",
    "streak",
    "shuffle",
    "insurance",
    "double",
    "split",
    "natural",
    "long 21",
    "bust",
    "dealer busts",
    "dealer's blackjack",
    "dealer's 21",
    "won",
    "close loss",
    "lost",
    "push",
]

_LINES: dict[Occasion, tuple[str, ...]] = {
    "welcome": ("Make yourself at home. Good luck!",),
    "place your bet": ("Good evening. Place your bet, please.",),
    "all-in": ("All in and called. On their backs!", "That’s everything. Let’s see them."),
    "split pot": ("Split pot. Nobody cries.", "Chop it up.", "Shares all round."),
    "big win": ("That’s a pot. Mind your back.", "I’ll need both hands for this.", "All yours!"),
    "bad beat": ("I only deal them.", "Oh, that’s cruel.", "Don’t look at me like that."),
    "blinds up": ("Stakes are up, everybody.", "It gets dearer from here."),
    "streak": (
        "Again? I’m checking your sleeves.",
        "Somebody fetch the manager.",
        "Leave a little for the house.",
    ),
    "shuffle": ("Fresh shoe. All is forgiven.", "A new shoe. Watch my hands."),
    "insurance": ("An ace. Care for insurance?", "I might have it. Insurance?"),
    "double": ("Doubling. One card only.", "Bold. Here it comes.", "One card. Make a wish."),
    "split": ("Splitting. Twice the fun.", "Two hands it is.", "Breaking up the pair."),
    "natural": ("Blackjack! Beautiful.", "Twenty-one, just like that.", "Well, look at you."),
    "long 21": ("Twenty-one the hard way!", "I don’t believe it. All those cards!"),
    "bust": ("Too many. Sorry.", "One card too far.", "Ouch. That one was heavy.", "Over you go."),
    "dealer busts": ("And I’m over. Well waited.", "Too many for me.", "The house falls down."),
    "dealer's blackjack": ("Blackjack. I do apologise.", "I had it all along."),
    "dealer's 21": ("Twenty-one. Don’t hate me.", "I couldn’t do that again if I tried."),
    "won": ("That beats me.", "Yours. Nicely done.", "Good enough!", "The house pays."),
    "close loss": ("By a whisker.", "Just the one point in it.", "So close."),
    "lost": ("That one’s mine.", "The house takes it.", "Better cards are coming."),
    "push": ("Level. No harm done.", "A stand-off.", "Great minds."),
}
_EVERYDAY = ("won", "lost")


def dealer_line(occasion: Occasion, number: int) -> str:
    """Nothing, after every other everyday result."""
    lines = _LINES[occasion]
    if occasion in _EVERYDAY:
        return lines[number // 2 % len(lines)] if number % 2 else ""
    return lines[(number - 1) % len(lines)]
