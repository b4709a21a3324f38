"""The end of a hand as a show: the dealer draws, the score is counted out, and the pot is paid.

The run has already been saved. This only sets what is on display, so it can be skipped.
"""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.afterhours import talk, words
from game.afterhours.effects import Op
from game.afterhours.run import HandPayout, RunTurn
from game.afterhours.scoring import Build, ScoreSource, ScoreStep
from game.afterhours.state import LOSSES, WINS, Ending, Run
from game.afterhours.words import figure
from game.scenes.afterhours.felt import RunFelt
from game.scenes.afterhours.parts import OP_SKINS, CharmMount
from game.scenes.afterhours.scoreboard import CountDisplay
from game.scenes.scene import Context
from game.ui import theme
from game.ui.flourish import Banner, Flourishes
from game.ui.motion import Counter, Timer
from game.ui.viewport import Point

_NOTES = 12
_BEAT, _QUICKEST_BEAT = 0.3, 0.13
_HUGE = 2
"""A hand that scores so many times the target."""


class ScoringShow:
    def __init__(
        self, context: Context, felt: RunFelt, mounts: Sequence[CharmMount], run: Run
    ) -> None:
        self._context, self._felt, self._mounts = context, felt, mounts
        self.count = CountDisplay(self._play)
        self.flourishes: Flourishes
        self.banked, self.pot = Counter(run.banked), Counter(run.pot)
        self.hands_left, self.tips = run.hands_left, run.tips
        self.verdict = ""
        self._beats: Iterator[float] | None = None
        self._wait = 0.0
        self._skipping = False

    @property
    def playing(self) -> bool:
        return self._beats is not None

    @property
    def moving(self) -> bool:
        timers = (self.banked.timer, self.pot.timer, *(mount.pulse for mount in self._mounts))
        parts = self.count.moving or self._felt.cards.moving or self.flourishes.showing
        return self.playing or bool(parts) or any(timer.running for timer in timers)

    @property
    def _motion(self) -> float:
        return 0 if self._skipping else self._context.pace.motion

    @property
    def _beside_count(self) -> Point:
        return self.count.rect.left + 110, self.count.rect.centery + 16

    def _play(self, sound: str) -> None:
        if not self._skipping:
            self._context.audio.play(sound)

    def begin(self, before: Run, turn: RunTurn) -> None:
        assert turn.payout
        self._beats, self._wait = self._ending(before, turn, turn.payout), 0
        if not self._context.pace.pause:
            self.skip()

    def skip(self) -> None:
        self._skipping = True
        for _ in self._beats or ():
            pass
        self._beats, self._skipping = None, False
        self._felt.settle()
        self.count.finish()

    def update(self, dt: float) -> None:
        self._wait -= dt
        while self._beats and self._wait <= 0:
            wait = next(self._beats, None)
            if wait is None:
                self._beats = None
            else:
                self._wait += wait * self._context.pace.pause
        for part in (
            self._felt.cards,
            self.count,
            self.flourishes,
            self.banked.timer,
            self.pot.timer,
        ):
            part.update(dt)
        for mount in self._mounts:
            mount.pulse.update(dt)

    def follow(self, run: Run) -> None:
        self.banked.count_to(run.banked, 0.6 * self._motion)
        self.pot.count_to(run.pot, 0.4 * self._motion)
        self.hands_left, self.tips = run.hands_left, run.tips

    def _ending(self, before: Run, turn: RunTurn, paid: HandPayout) -> Iterator[float]:
        hand, felt = paid.hand, self._felt
        assert before.hand and hand.ending
        felt.expression, felt.speech = "thinking", ""
        if hand.cards != before.hand.cards:
            self.count.show("", None, 0, 0)
        for dealt in range(len(before.hand.dealer), len(hand.dealer) + 1):
            shown = replace(hand, dealer=hand.dealer[:dealt])
            if felt.hand and (shown.cards, shown.dealer) != (felt.hand.cards, felt.hand.dealer):
                felt.lay(shown, self._motion)
                yield 0.5
        won = hand.ending in WINS
        self.verdict = words.ending_words(paid)
        felt.expression = "stung" if won else "pleased" if hand.ending in LOSSES else ""
        if percent := Build(before).percent_paid(hand.ending):
            yield from self._counting(before, paid, percent)
        else:
            self.count.show("", None, 0, 0)
            self._play(
                "ride-lost" if before.pot else "broke" if hand.ending is Ending.BUST else "lose"
            )
        yield from self._paying(before, turn, paid)
        felt.speech = talk.remark(before, turn)

    def _counting(self, before: Run, paid: HandPayout, percent: int) -> Iterator[float]:
        counted, count = paid.counted, self.count
        count.show(counted.pattern.label, counted.pattern, 0, 1)
        pattern = Build(before).places_in(paid.hand, counted.pattern)
        for beat, step in enumerate(counted.steps):
            count.points, count.mult = step.points, step.mult
            count.bump(step.op, 0.2 * self._motion)
            card = set() if step.card is None else {1 + step.card}
            self._felt.light(pattern if step.source is ScoreSource.PATTERN else card)
            self._announce(step, counted.pattern.label)
            self._play(
                f"score-{1 + beat * (_NOTES - 1) // max(len(counted.steps) - 1, _NOTES - 1)}"
            )
            if step.op is Op.TIMES:
                self._play("multiply")
            yield max(_BEAT - 0.012 * beat, _QUICKEST_BEAT) * (1.35 if step.op is Op.TIMES else 0.8)
        self._felt.light(set())
        if percent < 100:
            count.mult *= percent / 100
            count.pop(f"No win ×{figure(percent / 100)}", theme.PLAIN_SKIN, self._beside_count)
            yield _BEAT
        score = counted.score * percent // 100
        count.heat = score / before.target
        seconds = min(0.35 + 0.4 * math.sqrt(count.heat), 1.5)
        count.score = Counter(0)
        count.score.count_to(score, seconds * self._motion)
        yield seconds + 0.15

    def _announce(self, step: ScoreStep, pattern: str) -> None:
        """In figures alone, so that neighbouring charms have room."""
        amount = f"{'×' if step.op is Op.TIMES else '+'}{figure(step.amount)}"
        names = {
            ScoreSource.COCKTAIL: "Whisky",
            ScoreSource.PATTERN: pattern,
            ScoreSource.HOUR: "The hour",
            ScoreSource.DOUBLE: "Double",
            ScoreSource.BOSS: "House rule",
        }
        at, said = self._beside_count, f"{names.get(step.source, '')} {amount}".strip()
        if step.slot is not None:
            mount = self._mounts[step.slot]
            mount.pulse = Timer(0.25 * self._motion)
            at = mount.rect.centerx, mount.rect.bottom + 34
        if step.card is not None:
            at, said = self._felt.own_card(step.card).centre, said + " mult" * (step.op is Op.MULT)
        self.count.pop(said, OP_SKINS[step.op], at)

    def _paying(self, before: Run, turn: RunTurn, paid: HandPayout) -> Iterator[float]:
        won = paid.hand.ending in WINS
        if won and before.rides:
            self.count.pop(
                f"The ride pays {figure(paid.pot - paid.counted.score)}",
                theme.GOLD_SKIN,
                (self._felt.pot_place[0] - 20, self._felt.pot_place[1] - 44),
            )
        if paid.banked < 0:
            self.verdict += f" · the double costs {figure(-paid.banked)}"
        for slot in paid.grown:
            mount = self._mounts[slot]
            mount.pulse = Timer(0.3 * self._motion)
            self.count.pop("Grows", theme.GREEN_SKIN, (mount.rect.centerx, mount.rect.bottom + 34))
        if not turn.takings:
            self.follow(turn.run)
            if paid.pot:
                self._play("chips")
            return
        self.banked.count_to(turn.takings.points, 0.7 * self._motion)
        self.pot, self.hands_left = Counter(0), before.hands_left - 1
        self._play("bank")
        yield 0.5
        times = paid.pot / before.target
        title = "Boss beaten!" if before.at_boss else "Table won!"
        banner = Banner(title, "", "big-win")
        if times >= _HUGE:
            detail = f"{figure(int(times))} times the target, in one hand"
            banner = Banner(f"{figure(paid.pot)}!", detail, "huge", effect="chips", weight=2)
        self.flourishes.add(banner, lively=bool(self._context.pace.motion))
