"""A move in the table's words. Light enough to import anywhere."""

from game.engine.blackjack.state import Move, Round


def move_words(seen: Round, move: Move) -> str:
    if move is not Move.INSURE and move is not Move.DECLINE:
        return move.capitalize()
    offer = "even money" if seen.offers_even_money else "insurance"
    return f"Take {offer}" if move is Move.INSURE else f"Decline {offer}"
