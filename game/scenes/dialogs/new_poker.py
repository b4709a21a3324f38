"""Setting up a game of poker."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.bots.registry import PERSONALITIES, Difficulty
from game.engine.house import POKER_HOUSE_RULES
from game.engine.poker.rules import (
    MAX_SEATS,
    MIN_SEATS,
    PRESETS,
    RULE_SETS,
    PokerRules,
    Variant,
    why_unfit,
)
from game.scenes.dialogs.new_game import USUAL_CHIPS, Field, NewGameDialog
from game.scenes.scene import Context
from game.session.phrases import ordinal
from game.session.plans import NewPoker
from game.ui.widgets.choices import Cycler, Selector
from game.ui.widgets.fields import Stepper

_DESCRIPTIONS = {
    Variant.EXTREME: (
        "EXTREME",
        "Hold’em with no blinds and capped raises. Four players; win all the chips.",
    ),
    Variant.CASH: (
        "Cash game",
        "No-limit Hold’em with fixed blinds. Rebuy when you like, and cash out when you like.",
    ),
    Variant.TOURNAMENT: (
        "Tournament",
        "No-limit Hold’em with rising blinds and no rebuys. The last player with chips wins.",
    ),
}
_OPPONENTS = {level.value: level.capitalize() for level in Difficulty} | {"pick": "Pick"}
_NOTES = {
    "easy": "Opponents who call too much and seldom surprise you.",
    "normal": "A mix of personalities, drawn at random: find out who is who.",
    "hard": "Mostly pros, who read your hand and learn your habits.",
    "pick": "Choose each opponent’s personality, clockwise from your left.",
}
_BIG_BLINDS = (2, 4, 10, 20, 30, 50, 100, 200, 500, 1000)
_ANTES = (0, 1, 2, 5, 10, 20, 25, 50, 100, 200)
_ANTE_PLANS = {"none": "None", "rising": "Rising", "own": "Custom"}
_ANTE_NOTES = {
    "none": "With no ante a game can stall. A rising one brings it to an end.",
    "rising": "The ante rises every five hands, so a game takes minutes.",
    "own": "",
}


def with_rising_ante(rules: PokerRules) -> PokerRules:
    """One per cent of the chips, and more every five hands."""
    return replace(rules, ante=max(1, rules.chips // 100), level_hands=5)


def _prizes_text(rules: PokerRules) -> str:
    if len(rules.prizes) < 2:
        return "The winner takes the whole prize." if rules.prizes else ""
    places = (f"{ordinal(place)} {share}%" for place, share in enumerate(rules.prizes, 1))
    return f"Prizes: {', '.join(places)} of the buy-ins."


class NewPokerDialog(NewGameDialog[Variant]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "New game of poker", _DESCRIPTIONS)
        self.chose(self.rule_set.value)

    def add_fields(self) -> None:
        field, own_bots = self.field, list(self.context.home.allowed_bots)
        self._chips = field(Stepper(0, USUAL_CHIPS))
        self._seats = field(Stepper(0, range(MIN_SEATS, MAX_SEATS + 1)))
        self._blinds = field(Cycler({big: f"{big // 2:,} / {big:,}" for big in _BIG_BLINDS}, 10))
        self._ante_plan = field(Selector(_ANTE_PLANS, "none"))
        self._ante = field(Stepper(0, _ANTES))
        self._level = field(Cycler[int]({}, 0))
        self._opponents = field(Selector(_OPPONENTS, "pick" if own_bots else "normal"))
        names = {name: name.capitalize() for name in PERSONALITIES}
        names |= {bot: bot.rpartition(":")[2] for bot in own_bots if bot not in names}
        order = own_bots or list(names)
        self._picks = [
            field(Cycler(names, order[seat % len(order)])) for seat in range(MAX_SEATS - 1)
        ]

    def chose(self, kind: Variant) -> None:
        super().chose(kind)
        preset = PRESETS[kind]
        self._chips.set_value(preset.chips)
        self._seats.set_value(preset.seats)
        self._ante.set_value(preset.ante)
        self._blinds.value, self._level.value = preset.big_blind, preset.level_hands
        rising = {hands: f"Every {hands} hands" for hands in (5, 10, 15, 20, 30)}
        self._level.options = ({} if preset.level_hands else {0: "Never"}) | rising

    @property
    def _has_blinds(self) -> bool:
        return RULE_SETS[self.rule_set.value].structure.has_blinds

    @property
    def _plain_ante(self) -> str:
        """Without blinds the ante is all that drives a game, so it is offered as a plain choice."""
        return "own" if self._has_blinds else self._ante_plan.value

    def _picked(self) -> list[Cycler[str]]:
        return (
            self._picks[: max(1, self._seats.value - 1)] if self._opponents.value == "pick" else []
        )

    def rows(self) -> Sequence[Sequence[Field]]:
        rule_set, has_blinds = RULE_SETS[self.rule_set.value], self._has_blinds
        self._level.enabled = has_blinds or self._ante.value > 0
        table: list[Field] = [] if rule_set.fixed_seats else [("Seats", self._seats, 1)]
        table.append(("Blinds", self._blinds, 1) if has_blinds else ("Ante", self._ante_plan, 2))
        own: list[Field] = [("Ante" if has_blinds else "The first ante", self._ante, 1)]
        if not rule_set.rebuys:
            own.append(("The stakes rise" if has_blinds else "The ante rises", self._level, 1))
        seating = self.rule_set.value, self._seats.value
        fitting = [rule for rule in POKER_HOUSE_RULES.values() if not why_unfit(rule, *seating)]
        house = self.house_rule_field(fitting)
        name: Field = ("Your name", self.name, 2.08 if house else 3.15)
        rows: list[list[Field]] = [[name, *house, ("Everyone’s starting chips", self._chips, 1)]]
        opponents: Field = ("Opponents", self._opponents, 2)
        if has_blinds:
            rows += [[*table, *own], [opponents]]
        else:
            # Custom fields go below, so that neither choice moves from under the pointer.
            rows += [[*table, opponents], *([own] if self._plain_ante == "own" else [])]
        picks: list[Field] = [(f"Seat {n}", pick, 1) for n, pick in enumerate(self._picked(), 2)]
        return [*rows, picks] if picks else rows

    def notes(self) -> Sequence[str]:
        picked = [pick.value for pick in self._picked() if pick.focused]
        who = PERSONALITIES.get(picked[0], "") if picked else _NOTES[self._opponents.value]
        seats = min(max(self._seats.value, MIN_SEATS), MAX_SEATS)
        prizes = _prizes_text(replace(PRESETS[self.rule_set.value], seats=seats))
        return [note for note in (prizes or _ANTE_NOTES[self._plain_ante], who) if note]

    def plan(self) -> NewPoker:
        kind = self.rule_set.value
        big = self._blinds.value if self._has_blinds else 0
        level = self._level.value if self._level.usable else 0
        ante = self._ante.value if self._ante.usable else 0
        rules = PokerRules(kind, self._seats.value, self._chips.value, big // 2, big, ante, level)
        rules = replace(rules, house_rule=self.house_rule.value)
        if self._plain_ante == "rising":
            rules = with_rising_ante(rules)
        if picked := self._picked():
            return NewPoker(self.name.text, rules, bots=tuple(pick.value for pick in picked))
        return NewPoker(self.name.text, rules, Difficulty(self._opponents.value))
