"""The words before and after an event, which the window and text mode share."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.career import climb
from game.career.contests import contest_of
from game.career.deeds import FEATS
from game.career.hotel import BossMatch, Event, Knockout, hotel
from game.career.prizes import Prize, won_since
from game.career.settlement import EventResult, earns_star, percent
from game.cast.remarks import Moment, lines
from game.cast.rivals import RIVALS
from game.coach.grades import Accuracy
from game.session.game import Finisher, Game, Summary
from game.session.phrases import signed
from game.storage.career import Career, Star

WELCOME = (
    "Welcome to the Hotel Meridian. Five rooms, five bosses, and the owner at the top. "
    "Win stars at a room's tables to bring out its boss."
)
_IDLE = "Stars need a pot won with a bet or a call"
STAR_MUST_WAIT = "The star for accuracy must wait."
THE_END = "The Hotel Meridian is yours. Every table stays open, and every star can still be won."
EPILOGUE = {
    "barrow": "Ma Barrow tells the whole cellar that she taught you everything you know.",
    "ashby": "Colonel Ashby has put you in his memoirs, as a tactical withdrawal.",
    "zaza": "Zaza's band plays a new number with your name on it. It is very loud.",
    "lucian": "Lucian Vane has vanished. So, for once, has his bill: he paid it.",
    "meridian": "Madame Meridian is seen in the cellar, at the smallest table, laughing.",
}


class Task(NamedTuple):
    star: Star
    words: str
    held: bool


class StarResult(NamedTuple):
    """How one star went."""

    star: Star
    earned: bool
    words: str


def tasks(career: Career, event: Event) -> list[Task]:
    if event.feat is None:
        return []
    words: dict[Star, str] = {
        "result": contest_of(event).goal,
        "feat": "",
        "accuracy": f"Play with {hotel().room_of(event).accuracy}% accuracy, coach off",
    }
    for star, feat in event.feats.items():
        times = {1: "", 2: ", twice"}.get(feat.times, f", {feat.times} times")
        words[star] = FEATS[feat.deed].task + times
    return [Task(star, words[star], star in climb.stars_at(career, event)) for star in words]


def star_name(event: Event, star: Star) -> str:
    return "feat" if star in event.feats else star


def boss_prizes(career: Career, event: Event) -> list[tuple[str, str]]:
    """What a boss who has not been beaten stands to lose: pictures, and their words."""
    room = hotel().room_of(event)
    if not isinstance(event, BossMatch) or room.id in career.beaten:
        return []
    upstairs = hotel().above(room)
    return [
        (f"keepsakes/{room.boss}", f"Win: {room.keepsake}"),
        (f"tables/poker-{room.id}", "Win: this room's felt"),
        (f"rooms/{upstairs.id}", f"Open: {upstairs.name}")
        if upstairs
        else ("hotel/building", "Win: the hotel"),
    ]


def marks(event: Event, result: EventResult, accuracy: Accuracy | None) -> list[StarResult]:
    """In the order that they are known: accuracy takes a moment to judge."""
    if event.feat is None:
        return []
    goal = _IDLE if result.idle and result.finish.met_goal else contest_of(event).goal
    found = [StarResult("result", "result" in result.stars, goal)]
    for star, feat in event.feats.items():
        done = result.feats[star]
        words = f"{FEATS[feat.deed].label}: {done}" + f" of {feat.times}" * (done < feat.times)
        found.append(StarResult(star, star in result.stars, words))
    if event.judges_accuracy:
        earned = bool(accuracy and earns_star(accuracy, hotel().room_of(event)))
        found.append(StarResult("accuracy", earned, _accuracy_words(event, result, accuracy)))
    return found


def _accuracy_words(event: Event, result: EventResult, accuracy: Accuracy | None) -> str:
    if result.coached:
        return "The coach was on"
    if not result.finish.played_out:
        return "You left before the end"
    if result.idle:
        return _IDLE
    if accuracy is None:
        return "Waiting for the coach's grades"
    room = hotel().room_of(event)
    if accuracy.decisions < room.decisions:
        return f"Too few clear decisions to judge: {accuracy.decisions} of {room.decisions}"
    return f"{percent(accuracy)}%, for a goal of {room.accuracy}%"


def outcome_words(before: Career, event: Event, result: EventResult) -> str:
    """What has come of an event that gives no stars."""
    room, won = hotel().room_of(event), result.finish.met_goal
    if not isinstance(event, BossMatch):
        return "With the compliments of the house." if won else "The offer stands."
    if not won:
        return f"{RIVALS[room.boss]} will play again whenever you are ready."
    if room.id in before.beaten:
        return f"{RIVALS[room.boss]} pays in respect."
    upstairs = hotel().above(room)
    return f"{upstairs.name} is open." if upstairs else THE_END


def podium(event: Event, result: EventResult, summary: Summary) -> tuple[Finisher, ...]:
    """The first three of a field that the player stayed with, and the event's own prizes."""
    if not (isinstance(event, Knockout) and result.finish.played_out and len(event.rivals) > 1):
        return ()

    def prize(finisher: Finisher) -> int:
        by_place = sum(event.prizes[finisher.place - 1 : finisher.place])
        return result.finish.prize if finisher.is_player else by_place

    first_three = replace(summary, has_podium=True).podium
    return tuple(replace(each, prize=prize(each)) for each in first_three)


def unpaid_summary(event: Event, result: EventResult, of_table: Summary) -> Summary:
    """The event's own prizes, which are not the table's chips."""
    finish = result.finish
    detail = f"It pays {finish.prize:,}, as soon as your career can be written."
    paid = {"Result": signed(finish.prize - result.cost)}
    figures = tuple((label, paid.get(label, value)) for label, value in of_table.figures)
    top = podium(event, result, of_table)
    return Summary(finish.headline, detail, finish.met_goal, figures, top, has_podium=bool(top))


def figures(game: Game[Any]) -> tuple[tuple[str, str], ...]:
    tally = game.tally
    return (
        (f"{game.round_word}s won", f"{tally.won:,} of {game.number:,}"),
        ("Biggest win", f"{tally.biggest_win:,}"),
        ("Longest streak", f"{tally.longest_streak:,}"),
    )


def news(before: Career, after: Career) -> list[Prize]:
    """What has been won, and whoever has come out to play."""
    came_out = [
        Prize("challenge", room.boss, RIVALS[room.boss], f"portraits/{room.boss}", "", True)
        for room in hotel().rooms
        if climb.is_boss_out(after, room) and not climb.is_boss_out(before, room)
    ]
    return [*came_out, *won_since(before, after)]


def star_purse(before: Career, after: Career, event: Event) -> int:
    new = len(climb.stars_at(after, event)) - len(climb.stars_at(before, event))
    return new * hotel().room_of(event).star_purse


def entrance(career: Career, event: Event) -> tuple[str, ...]:
    """A boss's speech, the first time that they are faced."""
    first = isinstance(event, BossMatch) and event.id not in career.played
    fresh = first and not climb.seat_at(career, event)
    return lines(event.rivals[0], Moment.ENTRANCE) if fresh else ()


def wins_the_room(before: Career, event: Event, result: EventResult) -> bool:
    won = isinstance(event, BossMatch) and result.finish.first
    return won and hotel().room_of(event).id not in before.beaten


def farewell(before: Career, event: Event, result: EventResult) -> tuple[str, ...]:
    """A boss's speech after a match that was for the room."""
    if not isinstance(event, BossMatch) or hotel().room_of(event).id in before.beaten:
        return ()
    return lines(
        event.rivals[0], Moment.EXIT_BEATEN if result.finish.first else Moment.EXIT_WINNING
    )
