"""What a run is played against and with: floors, targets, bosses' rules, decks and stakes."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.afterhours.cards import Finish, RunCards, run_card
from game.afterhours.effects import Effect, Op
from game.afterhours.state import FLOORS, TABLES, TABLES_A_FLOOR
from game.afterhours.traits import Traits
from game.engine.cards import ACE, Suit
from game.engine.deck import derived_rng

BOSSES = ("barrow", "ashby", "zaza", "lucian", "meridian")
FLOOR_NAMES = ("The Cellar", "The Palm Court", "The Ballroom", "The Library", "The Penthouse")
_TARGETS = (
    *(120, 1100, 3800),
    *(9000, 18_000, 32_000),
    *(60_000, 100_000, 170_000),
    *(270_000, 400_000, 620_000),
    *(1_000_000, 1_500_000, 2_800_000),
)
_ENDLESS_PERCENT, _ENDLESS_RISE = 150, 3
"""After a win each target is 150% of the last, then 153%, and so on, so that every run ends."""


@dataclass(frozen=True)
class BossRule:
    """A harsher rule has a lower target, so that no boss is a wall."""

    id: str
    boss: str
    name: str
    text: str
    modifiers: Traits = field(default_factory=Traits)
    effect: Effect | None = None


# fmt: off
_RULES = (
    BossRule("short-measure", "barrow", "Short Measure", "You may hold only three cards.",
             Traits(max_cards=-2, target_percent=-25)),
    BossRule("no-slate", "barrow", "No Slate", "Nothing rides: every win is banked.",
             Traits(rides=-1, target_percent=-10)),
    BossRule("watered", "barrow", "Watered Down", "A pair or two pair pays as no pattern.",
             Traits(pairs_pay=-1, target_percent=-20)),
    BossRule("regulations", "ashby", "Regulations", "You may not use the spare.",
             Traits(swaps=-1, target_percent=-40)),
    BossRule("seniority", "ashby", "Seniority", "The dealer wins ties.",
             Traits(ties=-1, target_percent=-5)),
    BossRule("inspection", "ashby", "Inspection", "A total under 19 scores half.",
             Traits(target_percent=-15), Effect(Op.TIMES, 0.5, lambda h: h.total < 19)),
    BossRule("encore", "zaza", "Encore", "Every win must ride once before you can bank it.",
             Traits(must_ride=1, target_percent=-15)),
    BossRule("up-tempo", "zaza", "Up Tempo", "A hand of two cards scores half.",
             Traits(target_percent=-15), Effect(Op.TIMES, 0.5, lambda h: h.size == 2)),
    BossRule("short-set", "zaza", "Short Set", "You have two hands fewer.",
             Traits(hands=-2, target_percent=-20)),
    BossRule("sleight", "lucian", "Sleight of Hand", "The up card is no part of your patterns.",
             Traits(up_card_in_patterns=-1, target_percent=-60)),
    BossRule("vanishing", "lucian", "Vanishing Act", "Your leftmost charm does nothing.",
             Traits(first_charm_off=1, target_percent=-55)),
    BossRule("false-faces", "lucian", "False Faces", "Your court cards score nothing.",
             Traits(courts_score=-1, target_percent=-10)),
    BossRule("house-edge", "meridian", "House Edge", "The dealer's up card is always worth 10.",
             Traits(dealer_shows_ten=1, target_percent=-15)),
    BossRule("audit", "meridian", "The Audit", "Your cocktails do nothing.",
             Traits(levels_count=-1, target_percent=-40)),
    BossRule("originality", "meridian", "Originality",
             "A hand scores half if it holds the pattern that last won.",
             Traits(target_percent=-15), Effect(Op.TIMES, 0.5, lambda h: h.has_last_pattern)),
)
# fmt: on
BOSS_RULES = {rule.id: rule for rule in _RULES}


@dataclass(frozen=True)
class StartingDeck:
    id: str
    name: str
    text: str
    cards: RunCards
    opened_by: str = ""
    """The boss whose keepsake opens it. So does a win with the deck before it."""
    modifiers: Traits = field(default_factory=Traits)
    tips: int = 4


def _pack(
    ranks: tuple[int, ...] = tuple(range(2, ACE + 1)),
    suits: tuple[Suit, ...] = tuple(Suit),
    aces: Finish = Finish.PLAIN,
) -> RunCards:
    cards = [run_card(r, s, aces if r == ACE else Finish.PLAIN) for r in ranks for s in suits]
    return tuple(sorted(cards))


# fmt: off
_DECKS = (
    StartingDeck("house", "House", "The usual 52 cards.", _pack()),
    StartingDeck("pauper", "Pauper", "No court cards, so hands run long. Targets are doubled.",
                 _pack((*range(2, 11), ACE)), "barrow", Traits(target_percent=100)),
    StartingDeck("banker", "Banker", "Gilt aces and 14 tips, but higher targets and a hand fewer.",
                 _pack(aces=Finish.GILT), "ashby", Traits(hands=-1, target_percent=50), tips=14),
    StartingDeck("velvet", "Velvet", "Only hearts and spades. Targets are half as high again.",
                 _pack(suits=(Suit.HEARTS, Suit.SPADES) * 2), "zaza", Traits(target_percent=50)),
    StartingDeck("conjuror", "Conjuror", "Two spares, but four charms and higher targets.",
                 _pack(), "lucian", Traits(spares=1, slots=-1, target_percent=20)),
    StartingDeck("piquet", "Piquet", "Sevens and up: patterns abound, hits bust, targets double.",
                 _pack(tuple(range(7, ACE + 1))), "meridian", Traits(target_percent=100)),
)
# fmt: on
DECKS = {deck.id: deck for deck in _DECKS}
FLOORS_FOR_SECOND_DECK = 3


@dataclass(frozen=True)
class RunStake:
    """Each adds its hardship to those of the stakes below it."""

    name: str
    text: str
    modifiers: Traits


STAKES = (
    RunStake("White", "The usual game.", Traits()),
    RunStake("Red", "Targets are a fifth higher.", Traits(target_percent=20)),
    RunStake("Green", "Charms cost a tip more.", Traits(price_rise=1)),
    RunStake("Black", "Only three spare hands go with you.", Traits(hands_kept=-4)),
    RunStake("Gold", "Targets rise by another fifth.", Traits(target_percent=20)),
)


def boss_of(floor: int) -> str:
    return BOSSES[(floor - 1) % FLOORS]


def floor_name(floor: int) -> str:
    return FLOOR_NAMES[(floor - 1) % FLOORS]


def draw_boss_rule(seed: int, floor: int) -> str:
    rules = [rule.id for rule in _RULES if rule.boss == boss_of(floor)]
    return derived_rng(seed, "boss", floor).choice(rules)


def target_of(table: int, modifiers: Iterable[Traits] = ()) -> int:
    target = _TARGETS[min(table, TABLES - 1)]
    for beyond in range(table - TABLES + 1):
        target = target * (_ENDLESS_PERCENT + _ENDLESS_RISE * beyond) // 100
    for modifier in modifiers:
        target = target * (100 + modifier.target_percent) // 100
    return round(target, 2 - len(str(target)))


def table_name(table: int) -> str:
    floor, place = divmod(table, TABLES_A_FLOOR)
    return f"Floor {floor + 1}, table {place + 1}"
