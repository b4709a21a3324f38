from game.bots.character import Character


class Bluffer(Character):
    """Plays fair hands and bluffs often."""

    calls_from = 0.5
    raises_from = 0.6
    bluffs = 0.2
