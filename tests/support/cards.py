from game.engine.cards import parse_cards


class Stacked:
    """A shuffler that puts the given cards on top, in order."""

    def __init__(self, text):
        self.top = parse_cards(text)

    def shuffle(self, cards):
        for card in self.top:
            cards.remove(card)
        cards[:0] = self.top
