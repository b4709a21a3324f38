"""The opponent that plays to win."""

from random import Random

from game.bots.base import Decision
from game.bots.reader import Reader
from game.bots.reasons import at_the_price, because, chance_to_win, raising_verb
from game.bots.strategy import postflop
from game.bots.strategy.values import Outlook
from game.engine.poker.actions import Raise
from game.engine.poker.view import SeatView


class Pro(Reader):
    """Plays to win.

    Before the flop it plays ranges fitted to a champion's, by position and depth, and pushes or
    folds when short. After it, it weighs each opponent's 1,326 holdings by what they have done,
    compares the values of folding, calling and several sizes, and mixes the close ones. All of
    it bends to how each opponent has been playing.
    """

    def after_the_flop(self, view: SeatView, outlook: Outlook, rng: Random) -> Decision:
        play = postflop.draw(postflop.candidates(view, outlook), rng)
        if not isinstance(play, Raise):
            excuse = "for what later cards could win" if len(view.board) < 5 else "to catch a bluff"
            return at_the_price(view, play, outlook.equity, excuse)
        prospect, verb = outlook.raising(play.to), raising_verb(view)
        odds = f"{chance_to_win(prospect.equity_if_called)} if called"
        if prospect.equity_if_called >= 0.5:
            return because(view, play, f"{odds}; {verb} for value")
        folds = f"expecting to take the pot at once {prospect.all_fold:.0%} of the time"
        return because(view, play, f"{odds}; {verb}, {folds}")
