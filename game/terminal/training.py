"""Training in text mode: the lessons, the drills and the daily deal."""

import calendar
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from game.coach.grades import BASIS_WORDS
from game.engine import GameKind
from game.engine.cards import write_cards
from game.engine.errors import GameError, ParseError, quoted
from game.session.game import Command, Line, Tone, Update
from game.session.home import Home
from game.session.phrases import listed, signed
from game.session.session import Session
from game.storage.training import Scored
from game.terminal.console import TextTable, expect_nothing_after, say, say_all
from game.terminal.play import TABLES
from game.training.daily import (
    HANDS,
    TITLE,
    Daily,
    DailyScore,
    attempt_on,
    streak,
    streak_words,
    written,
)
from game.training.drills import Drills, theme_drills, todays_drills
from game.training.lesson import LESSONS, LessonHand
from game.training.lesson_scripts import CRIBS
from game.training.schedule import Schedule, today
from game.training.spots import Drill
from game.training.themes import THEMES


class Activity(ABC):
    session: Session[Any] | None = None
    """The table, while there is one."""

    def __init__(self, home: Home) -> None:
        self.home = home

    @abstractmethod
    def prompt(self) -> str:
        """What can be typed now."""

    @abstractmethod
    def obey(self, word: str, rest: str) -> None:
        """Raises `GameError` for words that cannot be followed."""

    def close(self) -> None:
        return

    @property
    def table(self) -> TextTable[Any]:
        return TABLES[self.seated.game.kind]

    @property
    def seated(self) -> Session[Any]:
        if self.session is None:
            raise GameError("No hand is being played. Type help for the commands.")
        return self.session

    def look(self) -> None:
        for line in self.table.look(self.seated.game.view):
            say(line)

    def move(self, word: str, rest: str) -> Command:
        if command := self.table.command(word, rest, self.seated.game.view):
            return command
        raise ParseError(f"{quoted(word)} is not a command here. Type help for the list.")

    def play_on(self, updates: Iterable[Update[Any]]) -> None:
        """Tell these, and what follows until the game waits for the player."""
        self.tell(line for update in updates for line in update.lines)
        while self.seated.game.busy:
            self.tell(line for update in self.seated.advance() for line in update.lines)

    def tell(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if self.home.settings.now.table_talk or line.tone is not Tone.TALK:
                say(line.text)


class TextLesson(Activity):
    def __init__(self, home: Home, schedule: Schedule, lesson: GameKind) -> None:
        super().__init__(home)
        self._schedule = schedule
        self._deal(lesson, 1)

    def prompt(self) -> str:
        hand = self._hand
        if hand.sentence:
            move = hand.sentence.move
            return f"Type {move} {hand.usual_bet}." if hand.usual_bet else f"Type {move}."
        if not hand.is_last:
            return "Type deal for the next hand."
        other = next(lesson for lesson in LESSONS if lesson != hand.lesson)
        return f"That is the {hand.lesson} lesson done. Type lesson {other}, drills, or quit."

    def obey(self, word: str, rest: str) -> None:
        hand = self._hand
        if word not in ("deal", ""):
            self.play_on(hand.act(self.move(word, rest)))
            self._speak()
        elif hand.sentence is None and not hand.is_last:
            self._deal(hand.lesson, hand.number + 1)

    def _deal(self, lesson: GameKind, number: int) -> None:
        self.session = self._hand = hand = LessonHand(self._schedule.player, lesson, number)
        say("")
        say(f"The {lesson} lesson, {number} of {len(LESSONS[lesson])}. {hand.heading}.")
        if number == 1:
            heading, crib = CRIBS[lesson]
            say(f"{heading}: {', '.join(f'{name} ({shown})' for name, shown in crib.items())}.")
        self.play_on(hand.opening)
        self._speak()

    def _speak(self) -> None:
        hand = self._hand
        while sentence := hand.sentence:
            say(f"Lesson: {sentence.text}")
            if sentence.move:
                return
            hand.go_on()
        if hand.is_last:
            self._schedule.note_lesson(hand.lesson)


_UNTOLD = (Tone.HEADING, Tone.TURN)


class TextDrills(Activity):
    def __init__(self, home: Home, drills: Drills) -> None:
        super().__init__(home)
        self._drills = drills
        self._spot: Drill | None = None
        self._show_next()

    def prompt(self) -> str:
        if self._spot is None:
            return "Type drills for another set, themes, lesson, daily, or quit."
        if self._spot.choices:
            return "Type the count, such as 2 or -1."
        return self.table.prompt(self.seated.game.view)

    def obey(self, word: str, rest: str) -> None:
        spot, drills = self._spot, self._drills
        if spot is None or word in ("", "deal", "next"):
            return
        answer = _number(word + rest) if spot.choices else self.move(word, rest)
        spot.check(answer)
        marking = spot.mark(answer)
        footnote = drills.keep(spot, marking)
        drills.count(marking)
        say(f"{'Right!' if marking.right else 'Not quite.'} You chose: {marking.chosen}.")
        if marking.others:
            say(f"{'Also good' if marking.right else 'Better'}: {listed(marking.others, 'or')}.")
        if verdict := marking.verdict:
            cost = "" if marking.right or not verdict.cost else f", giving up {verdict.cost}"
            say(f"{verdict.grade.capitalize()} ({BASIS_WORDS[verdict.basis]}){cost}.")
        say(marking.why)
        if footnote:
            say(footnote)
        if drills.theme:
            say(f"Right in a row: {drills.run}. Your best: {drills.best_run}.")
        self._show_next()

    def close(self) -> None:
        self._drills.close()

    def _show_next(self) -> None:
        drills = self._drills
        self._spot = self.session = None
        self._spot = spot = drills.next_spot().result()
        say("")
        if spot is None:
            say(f"{drills.title}: done, with {drills.score}. {drills.outlook}")
            return
        self.session = spot.session
        out_of = "" if drills.theme else f" of {drills.size}"
        say(f"Drill {len(drills.results) + 1}{out_of}. {spot.heading}.")
        self.tell(line for line in spot.session.game.log if line.tone not in _UNTOLD)
        say(spot.question)


def _number(text: str) -> int:
    try:
        return int(text.replace("−", "-")[:20])
    except ValueError:
        raise ParseError(f"{quoted(text)} is not a count.") from None


class TextDaily(Activity):
    def __init__(self, home: Home, player: str, day: date) -> None:
        super().__init__(home)
        self._begin(Daily(home, player, day))

    def prompt(self) -> str:
        if self.session is None:
            return "Type calendar, again for a practice round that does not count, or quit."
        if not self.session.game.finished:
            return self.table.prompt(self.session.game.view)
        chips = self._daily.chips
        so_far = f"After {len(chips)} of {HANDS} hands: {signed(sum(chips))} chips."
        return f"{so_far} Type deal for the next hand, or quit."

    def obey(self, word: str, rest: str) -> None:
        daily = self._daily
        if word in ("calendar", "again", "deal"):
            expect_nothing_after(word, rest)
        if word == "calendar":
            self._say_calendar()
        elif self.session is None:
            if word != "again":
                raise GameError("This daily deal is over.")
            daily.close()
            self._begin(Daily(self.home, daily.player, daily.day, practice=True))
        elif word not in ("deal", ""):
            self.play_on(self.session.act(self.move(word, rest)))
            self._score_if_over()
        elif self.session.game.finished:
            self._deal()
        else:
            raise GameError("Finish this hand first.")

    def close(self) -> None:
        self._daily.close()

    def _begin(self, daily: Daily) -> None:
        self._daily = daily
        for warning in self.home.take_warnings():
            say(warning)
        say(f"{TITLE}, {written(daily.day)}, for {daily.player}.")
        if daily.over:
            say("You have played this one, and that attempt stands.")
            self._score_if_over()
            return
        next_ = "You go on from where you stopped." if daily.hands else daily.move_costs
        say(f"{HANDS} hands, with fresh stacks each time and no coach. {next_}")
        self._deal()

    def _deal(self) -> None:
        self.session = session = self._daily.next_hand()
        if not session.opening:
            self.tell(session.game.log)
        self.play_on(session.opening)
        self._score_if_over()

    def _score_if_over(self) -> None:
        daily = self._daily
        if not daily.over:
            return
        say("")
        say("The score, beside the master's from the same seat:")
        self.session, score = None, daily.score().result()
        for deal, hand in zip(daily.deals, score.hands, strict=True):
            held = write_cards(deal.cards[:2], " ")
            both = f"You: {_in_words(hand)}. The master: {signed(hand.masters_chips)}."
            say(f"Hand {deal.number}, {held}. {both}")
        say(f"You: {signed(score.chips)} chips. The master: {signed(score.masters_chips)} chips.")
        say(f"{score.verdict} {score.coach_says}")
        if days := streak(self.home, daily.player):
            say(f"Your streak: {streak_words(days)}.")
        say("A line to copy, which gives no cards away:")
        say(score.line)

    def _say_calendar(self) -> None:
        daily = self._daily
        first = daily.day.replace(day=1)
        say(f"{first:%B} {first.year}:")
        played = 0
        for number in range(1, calendar.monthrange(first.year, first.month)[1] + 1):
            attempt = attempt_on(self.home, daily.player, first.replace(day=number))
            if attempt.hands:
                score, played = DailyScore(first, attempt.scores), played + 1
                result = f"{signed(score.chips)} chips (the master: {signed(score.masters_chips)})"
                say(f"{number} {first:%B}: {result if attempt.scores else 'begun'}.")
        if not played:
            say("No deal of this month has been played.")


def _in_words(hand: Scored) -> str:
    good, decisions = hand.grades.count("good"), len(hand.grades)
    graded = f"{good} of {decisions} good" if decisions else "nothing to decide"
    return f"{signed(hand.chips)}, {graded}"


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
    elif word == "restore":
        say_all(activity.home.restore())
    elif word == "look":
        activity.look()
    elif word in ("save", "load", "leave"):
        raise GameError("Training is kept as you go, and has no saves. Type quit to stop.")
    elif word == "hint":
        raise GameError("There are no hints in training: you choose first, and are told after.")
    else:
        activity.obey(word, rest)
