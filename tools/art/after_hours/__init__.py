"""After Hours: the hotel once it has closed, and what is sold at its bar."""

from tools.art.after_hours import charms, decks, rooms, services, signs


def drawings() -> dict[str, str]:
    """Every file, by its path under sprites/."""
    return {
        f"after-hours/{name}.svg": drawing
        for part in (rooms, signs, charms, services, decks)
        for name, drawing in part.drawings().items()
    }
