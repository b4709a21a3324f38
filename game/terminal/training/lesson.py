"""The first lessons in text mode."""

from game.engine.kinds import GameKind
from game.session.home import Home
from game.terminal.console import say
from game.terminal.training.activity import Activity
from game.training.lesson import LESSONS, LessonHand
from game.training.lesson_scripts import CRIBS
from game.training.schedule import Schedule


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
