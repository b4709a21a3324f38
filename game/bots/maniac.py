from game.bots.character import Character


class Maniac(Character):
    """Raises with almost anything."""

    calls_from = 0.4
    raises_from = 0.55
    bluffs = 0.4
