"""Amounts as people say them."""


def round_chips(chips: float) -> int:
    """The nearest round amount: 23 becomes 25, 137 becomes 140 and 1,180 becomes 1,200."""
    if chips < 15:
        return round(chips)
    step = 5
    while step * 20 <= chips:
        step *= 2 if str(step).startswith("5") else 5
    return round(chips / step) * step
