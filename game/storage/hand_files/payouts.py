"""Whether what a file says was paid is what the rules award, less a rake."""

from collections.abc import Container, Sequence

from game.engine.poker.state import Hand


def awarded(endings: Sequence[Hand]) -> list[float]:
    """What the rules give each player. A hand has an ending for each board that was run."""
    won = [0.0] * len(endings[0].players)
    for ending in endings:
        for award in ending.awards:
            for player, share in award.shares:
                won[player] += share / len(endings)
    return won


def pays_the_winners(
    endings: Sequence[Hand],
    paid: Sequence[float],
    excused: Container[int] = (),
    uneven: int = 0,
    chip: int = 1,
) -> bool:
    """Every winner is paid, none more than their share, equal winners alike, and nobody else.

    Which pot bears the rake and who gets an odd chip differ from house to house. `excused` have
    sold their claim to the house, `uneven` is how far equal winners may be apart for the fees
    that they bear, and `chip` is the least that a pot is split to.
    """
    pots = [dict(award.shares) for ending in endings for award in ending.awards]
    odd_chips = len(pots) * chip
    paid_for: dict[tuple[bool, ...], float] = {}
    for player, due in enumerate(awarded(endings)):
        got = paid[player]
        if not due:
            if abs(got) >= 1:
                return False
        elif got > due + odd_chips:
            return False
        elif player not in excused:
            like = paid_for.setdefault(tuple([player in pot for pot in pots]), got)
            if (got <= 0 and due > odd_chips) or abs(got - like) > odd_chips + len(pots) + uneven:
                return False
    return True
