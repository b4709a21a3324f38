from game.bots.character import Character


class Rock(Character):
    """Plays few hands and bets only strong ones."""

    calls_from = 0.6
    raises_from = 0.7
    bluffs = 0.0
