"""The opponent that tells stories."""

from collections import Counter
from random import Random

from game.bots.amateur import Amateur
from game.bots.style import Style
from game.engine.cards import ACE, KING, Cards
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding


class Bluffer(Amateur):
    """Bluffs with draws and on frightening boards.

    It plays about a third of its hands, and good ones straightforwardly. With a flush or straight
    draw it usually bets and often raises. With nothing, it bets when the board gives it a hand
    to pretend to have: three of a suit, four to a straight, a pair, or a new ace or king.
    """

    style = Style(opens=0.35, reraises=1.0, optimism=0.045)
    bets_from = 0.64
    raises_from = 0.8
    margin = 0.07
    sizes = (0.75, 1.0, 1.1)

    def excuse_to_bluff(self, view: SeatView, rng: Random) -> str:
        urge = (0.45 if view.to_call else 0.95) * 0.9 ** (len(view.opponents) - 1)
        if describe_holding(view.cards, view.board).draws:
            return "as a bluff, with the draw to fall back on" if rng.random() < urge else ""
        fright = what_frightens(view.board)
        return f"as a bluff, since {fright}" if fright and rng.random() < 0.9 * urge else ""


def what_frightens(board: Cards) -> str:
    ranks = {card.rank for card in board}
    with_low_ace = ranks | {1} if ACE in ranks else ranks
    newest = max(card.rank for card in (board if len(board) == 3 else board[-1:]))
    if max(Counter(card.suit for card in board).values()) >= 3:
        return "a flush is possible"
    if any(len(with_low_ace & set(range(low, low + 5))) >= 4 for low in range(1, 11)):
        return "one card makes a straight"
    if len(ranks) < len(board):
        return "the board is paired"
    if newest >= KING:
        return f"{'an ace' if newest == ACE else 'a king'} has just come"
    return ""
