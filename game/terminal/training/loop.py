"""The loop that takes a typed line to the present activity, or changes to another."""

from collections.abc import Iterator
from datetime import date

from game.engine.errors import GameError, ParseError
from game.session.home import Home
from game.session.phrases import listed
from game.terminal.console import say
from game.terminal.training.activity import Activity
from game.terminal.training.daily import TextDaily
from game.terminal.training.drills import TextDrills
from game.terminal.training.lesson import TextLesson
from game.terminal.words import expect_nothing_after
from game.training.drills import theme_drills, todays_drills
from game.training.lesson import LESSONS
from game.training.schedule import Schedule, today
from game.training.themes import THEMES

_HELP = (
    "look: describe the table.",
    "drills: today's set. themes: list the endless drills. daily: today's deal.",
    "lesson poker, lesson blackjack: a few guided hands for a beginner.",
    "quit: stop for now; everything is kept as you go.",
    "The progress command names your leaks, and import reads your online hands.",
)


def train(home: Home, player: str, lines: Iterator[str]) -> None:
    say(f"Today's drills, for {player}. Type lesson, themes or help at any time.")
    schedule = Schedule(home, player)
    _run(home, schedule, TextDrills(home, todays_drills(home, schedule)), lines)


def play_daily(home: Home, player: str, day: date, lines: Iterator[str]) -> None:
    _run(home, Schedule(home, player), TextDaily(home, player, day), lines)


def _run(home: Home, schedule: Schedule, activity: Activity, lines: Iterator[str]) -> None:
    try:
        _ask(activity)
        for line in lines:
            word, _, rest = line.lower().partition(" ")
            if word in ("quit", "q", "exit"):
                break
            try:
                if chosen := _chosen(home, schedule, word, rest):
                    activity.close()
                    activity = chosen
                else:
                    _obey(activity, word, rest)
            except GameError as error:
                say(str(error))
            _ask(activity)
    finally:
        activity.close()
    say("Goodbye.")


def _ask(activity: Activity) -> None:
    for line in (*activity.home.take_warnings(), activity.prompt()):
        say(line)


def _chosen(home: Home, schedule: Schedule, word: str, rest: str) -> Activity | None:
    if word in ("theme", "themes") and rest:
        if rest not in THEMES:
            raise ParseError(f"The themes are {listed(THEMES)}.")
        word, rest = rest, ""
    if word == "lesson":
        lesson = next((lesson for lesson in LESSONS if rest in (lesson, "")), None)
        if lesson is None:
            raise ParseError("Type lesson poker, or lesson blackjack.")
        return TextLesson(home, schedule, lesson)
    if word not in ("drills", "daily", *THEMES):
        return None
    expect_nothing_after(word, rest)
    if word == "daily":
        return TextDaily(home, schedule.player, today())
    drills = theme_drills(schedule, word) if word in THEMES else todays_drills(home, schedule)
    return TextDrills(home, drills)


def _obey(activity: Activity, word: str, rest: str) -> None:
    if word in ("help", "?"):
        moves = activity.table.help[:2] if activity.session else ()
        for line in (*moves, *_HELP):
            say(line)
    elif word in ("theme", "themes"):
        for theme in THEMES.values():
            say(f"{theme.word}: {theme.title}. {theme.about}")
        say("Type the first word of a line for spots without end.")
    elif word == "look":
        activity.look()
    elif word in ("save", "load", "leave"):
        raise GameError("Training is kept as you go, and has no saves. Type quit to stop.")
    elif word == "hint":
        raise GameError("There are no hints in training: you choose first, and are told after.")
    else:
        activity.obey(word, rest)
