"""Keepsakes: the favour that each is good for, and which one the player carries."""

from msgspec.structs import replace

from game.career.hotel import Event, Room, hotel
from game.engine.errors import GameError
from game.session.game import FavourKind
from game.session.host import Keepsake
from game.storage.career import Career

CLOVER = Keepsake(
    "clover",
    "The Porter's Clover",
    "after-hours/charms/clover",
    "new hand",
    "Change both your cards before your first move.",
)
"""The one that is bought."""
_FAVOURS: dict[str, tuple[FavourKind, str]] = {
    "barrow": ("see one", "See one card of a rival's hand."),
    "ashby": ("see next", "See the next card before it is dealt."),
    "zaza": ("new board card", "Change one card on the board."),
    "lucian": ("new hole card", "Change one of your cards, as late as the river."),
    "meridian": ("see both", "See a rival's whole hand."),
}
RESTING = "No favour until you finish a paid poker event."


def of_room(room: Room) -> Keepsake:
    return Keepsake(room.boss, room.keepsake, f"keepsakes/{room.boss}", *_FAVOURS[room.boss])


def favour_of(keepsake: Keepsake) -> str:
    return f"Once in each poker event, {keepsake.effect[0].lower()}{keepsake.effect[1:]}"


def deck_opened(room: Room) -> str:
    # Not before, or the title's first frame would wait for NumPy.
    from game.afterhours.hotel import DECKS

    [deck] = (deck for deck in DECKS.values() if deck.opened_by == room.boss)
    return f"Opens the {deck.name} deck in After Hours."


def owned(career: Career) -> list[Keepsake]:
    won = [of_room(room) for room in hotel().rooms if room.id in career.beaten]
    return [CLOVER] * (CLOVER.id in career.bought) + won


def called(career: Career, keepsake_id: str) -> Keepsake | None:
    return next((each for each in owned(career) if each.id == keepsake_id), None)


def carried(career: Career) -> Keepsake | None:
    """Until one is chosen, it is the last that was won."""
    return called(career, career.carried) or next(reversed(owned(career)), None)


def carry(career: Career, keepsake_id: str) -> Career:
    if not called(career, keepsake_id):
        raise GameError("That keepsake is not yours yet.")
    return replace(career, carried=keepsake_id)


def spend(career: Career, reference: str) -> Career:
    if (entry := career.entries[reference]).favour_used:
        raise GameError("You have had your favour at this table.")
    return replace(career, entries=career.entries | {reference: replace(entry, favour_used=True)})


def taken_to(career: Career, event: Event) -> Keepsake | None:
    """None at blackjack, where one free look would outweigh the house's edge."""
    return carried(career) if event.rivals and not career.favour_resting else None
