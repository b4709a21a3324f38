"""Each game's spots."""

from game.coach.spots import blackjack, poker
from game.coach.spots.spot import Spotting
from game.engine.kinds import GameKind

SPOTTING: dict[GameKind, Spotting] = {
    "poker": Spotting(poker.choices, poker.fault, poker.habit),
    "blackjack": Spotting(blackjack.choices, blackjack.fault, blackjack.habit),
}
