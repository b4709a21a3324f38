"""The table of games."""

from game.engine import GameKind
from game.session.blackjack.parts import BLACKJACK
from game.session.parts import Parts
from game.session.poker.parts import POKER

GAMES: dict[GameKind, Parts] = {"poker": POKER, "blackjack": BLACKJACK}
