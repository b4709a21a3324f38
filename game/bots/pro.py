from game.bots.character import Character


class Pro(Character):
    """Bets good hands and some bluffs."""

    calls_from = 0.5
    raises_from = 0.6
    bluffs = 0.1
