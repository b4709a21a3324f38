from game.engine.blackjack.rules import CASINO
from game.engine.blackjack.state import Move
from game.engine.cards import parse_cards
from game.session.blackjack.game import BlackjackGame
from game.training.deals import blackjack_deal


def hit_twenty(home, player="Zoë", number=1):
    """Put a blunder in the history: a hit on king and queen against a six."""
    game = BlackjackGame(blackjack_deal(player, CASINO, number, parse_cards("Kh 6c Qs 9d 8c")))
    game.advance()
    game.act(Move.HIT)
    game.advance()
    home.historian.record("blunders", player, game.title, game.finished, False)
