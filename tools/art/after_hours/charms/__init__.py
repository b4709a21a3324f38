"""One picture for each charm, by its id."""

from tools.art.after_hours.charms import amusements, creatures, household, wardrobe
from tools.art.after_hours.enamel import framed


def drawings() -> dict[str, str]:
    return {
        f"charms/{name}": framed(parts)
        for family in (amusements, creatures, household, wardrobe)
        for name, parts in family.CHARMS.items()
    }
