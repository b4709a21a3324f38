"""The rules of a table. A charm, a house rule, a deck or a stake adds its modifiers."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple


class Traits(Struct, frozen=True, kw_only=True):
    """A switch is on above 0, so that a house rule and a charm can cancel out."""

    slots: int = 0
    hands: int = 0
    hands_kept: int = 0
    price_rise: int = 0
    target_percent: int = 0
    """How much higher. Unlike the others, these compound."""

    spares: int = 0
    swaps: int = 0
    takes_spare: int = 0
    swaps_up_card: int = 0
    sees_hole_card: int = 0
    sees_first_hit: int = 0
    max_cards: int = 0
    max_total: int = 0
    weightless_jacks: int = 0
    doubles_late: int = 0
    double_cost_percent: int = 0

    dealer_stands_on: int = 0
    dealer_shows_ten: int = 0
    ties: int = 0
    """Above 0 they are the player's, and below it the dealer's."""
    five_cards_win: int = 0
    loss_percent: int = 0
    bust_percent: int = 0

    rides: int = 0
    must_ride: int = 0
    ride_percent: int = 0
    ride_saved_percent: int = 0

    up_card_in_patterns: int = 0
    spares_in_patterns: int = 0
    colours_are_suits: int = 0
    courts_alike: int = 0
    rows_skip: int = 0
    pairs_pay: int = 0
    levels_count: int = 0
    courts_score: int = 0
    first_charm_off: int = 0


USUAL = Traits(
    slots=5,
    hands=10,
    hands_kept=7,
    spares=1,
    swaps=1,
    max_cards=5,
    max_total=21,
    double_cost_percent=6,
    dealer_stands_on=17,
    rides=1,
    ride_percent=200,
    up_card_in_patterns=1,
    pairs_pay=1,
    levels_count=1,
    courts_score=1,
)
RIDE_STEP_PERCENT = 50
"""What each further ride in a row adds to the multiple."""


def modified(modifiers: Iterable[Traits]) -> Traits:
    sums = map(sum, zip(astuple(USUAL), *map(astuple, modifiers), strict=True))
    return Traits(**dict(zip(Traits.__struct_fields__, sums, strict=True)))
