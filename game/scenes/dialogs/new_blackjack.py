"""Setting up a game of blackjack."""

from collections.abc import Sequence
from typing import Literal

from game.engine.blackjack.rules import CASINO, CLASSIC, DECK_COUNTS, BlackjackRules
from game.engine.house import BLACKJACK_HOUSE_RULES
from game.scenes.dialogs.new_game import USUAL_CHIPS, Field, NewGameDialog
from game.scenes.scene import Context
from game.session.plans import DEFAULT_BANKROLL, NewBlackjack
from game.ui.widgets.choices import Selector
from game.ui.widgets.fields import Stepper

_RULE_SETS = {
    CLASSIC: (
        "Classic",
        "Get closer to 21 than the dealer without going over. Just hit or stand: "
        "no bets, and your tally and streak are the score.",
    ),
    CASINO: (
        "Casino",
        "Bet your chips at a real table, dealt from a shoe: double, split, insurance "
        "and a bonus for a blackjack.",
    ),
}
_PAYS: dict[Literal["3:2", "6:5"], str] = {"3:2": "3 to 2", "6:5": "6 to 5"}


class NewBlackjackDialog(NewGameDialog[BlackjackRules]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "New game of blackjack", _RULE_SETS)

    def add_fields(self) -> None:
        field, offered = self.field, {True: "Yes", False: "No"}
        self._chips = field(Stepper(DEFAULT_BANKROLL, USUAL_CHIPS))
        self._decks = field(Selector({count: str(count) for count in DECK_COUNTS}, CASINO.decks))
        self._fresh = field(Selector({False: "At the cut card", True: "Every round"}, False))
        self._pays = field(Selector(_PAYS, CASINO.pays))
        self._hits = field(Selector({False: "Stands", True: "Hits"}, CASINO.hit_soft_17))
        self._das = field(Selector(offered, CASINO.double_after_split))
        self._surrender = field(Selector(offered, CASINO.surrender))

    def rows(self) -> Sequence[Sequence[Field]]:
        casino = self.rule_set.value.casino
        house = self.house_rule_field(BLACKJACK_HOUSE_RULES.values() if casino else ())
        if not casino:
            return [[("Your name", self.name, 1)]]
        return [
            [
                ("Your name", self.name, 1 if house else 2.06),
                *house,
                ("Starting chips", self._chips, 1),
            ],
            [
                ("Packs in the shoe", self._decks, 1),
                ("Shuffle", self._fresh, 1),
                ("Blackjack pays", self._pays, 1),
            ],
            [
                ("On soft 17 the dealer", self._hits, 1),
                ("Double after a split", self._das, 1),
                ("Late surrender", self._surrender, 1),
            ],
        ]

    def plan(self) -> NewBlackjack:
        if not self.rule_set.value.casino:
            return NewBlackjack(self.name.text, CLASSIC)
        rules = BlackjackRules(
            decks=self._decks.value,
            hit_soft_17=self._hits.value,
            double_after_split=self._das.value,
            surrender=self._surrender.value,
            pays=self._pays.value,
            fresh_shoe=self._fresh.value,
            house_rule=self.house_rule.value,
        )
        return NewBlackjack(self.name.text, rules, self._chips.value)
