from game.bots.character import Character


class Station(Character):
    """Calls too much and seldom raises."""

    calls_from = 0.4
    raises_from = 0.85
    bluffs = 0.02
