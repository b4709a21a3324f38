"""How an event went, in words."""

from collections.abc import Iterable

from game.career import briefing
from game.career.accuracy import Accuracy
from game.career.desk import Desk
from game.career.host import CareerHost
from game.career.settlement import Result
from game.cast.rivals import RIVALS
from game.engine.errors import GameError
from game.terminal.console import say, say_all


def say_speech(rival: str, speech: Iterable[str]) -> None:
    say_all(f'{RIVALS[rival]}: "{line}"' for line in speech)


def judge_accuracy(desk: Desk, reference: str) -> Accuracy | None:
    """If it cannot be judged now, the lobby tries again another time."""
    try:
        accuracy = desk.grader(reference)()
        desk.note_accuracy(reference, accuracy)
    except GameError as error:
        say(f"{briefing.STAR_MUST_WAIT} {error}")
        return None
    return accuracy


def say_result(desk: Desk, host: CareerHost, result: Result) -> None:
    event, before, finish = host.event, host.before, result.finish
    say(f"{finish.headline.rstrip('!')}. Paid in: {result.cost:,}. Paid out: {finish.prize:,}.")
    if speech := briefing.farewell(before, event, result):
        say_speech(event.rivals[0], speech)
    accuracy = judge_accuracy(desk, host.reference)
    after = desk.career if accuracy else host.career
    for mark in briefing.marks(event, result, accuracy):
        say(f"{'Star' if mark.earned else 'No star'} for {mark.star}: {mark.words}.")
    if purse := briefing.star_purse(before, after, event):
        say(f"The house pays {purse:,} for new stars.")
    say_all(f"New {prize.kind}: {prize.name}." for prize in briefing.news(before, after))
    if event.feat is None:
        say(briefing.upshot(before, event, result))
