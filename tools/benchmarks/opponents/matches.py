"""Who beats whom."""

from math import sqrt
from statistics import NormalDist

from msgspec.structs import replace

from game.bots.base import Bot
from game.bots.pro import Pro
from game.bots.registry import YARDSTICKS
from tools.benchmarks.opponents import players
from tools.benchmarks.opponents.heads_up import against_the_master
from tools.benchmarks.opponents.run import CASH, CAST, EXTREME, Run

BANDS = {
    "rock": ((10, 16), (7, 13)),
    "station": ((40, 55), (3, 12)),
    "maniac": ((50, 70), (35, 50)),
    "bluffer": ((28, 36), (20, 30)),
    "pro": ((22, 30), (16, 23)),
}
CARD_BLIND = ("caller", "shover", "min-raiser", "pot-bettor")
HANDS_AGAINST = dict.fromkeys(CARD_BLIND, (1000, 1000)) | {
    "waiter": (2000, 2000),
    "pot-odds": (2000, 10_000),
    "trickster": (2000, 3000),
    "rock": (4000, 5000),
    "station": (4000, 6000),
    "maniac": (4000, 6000),
    "bluffer": (4000, 20_000),
}
"""The hands for the pro to play heads-up, and at six seats."""
HANDS_AT_A_TABLE = dict.fromkeys(CARD_BLIND, 1000) | {
    "waiter": 6000,
    "pot-odds": 3000,
    "trickster": 2000,
}
OBEYING = (
    (EXTREME, ("rock", "maniac", "bluffer"), 215),
    (CASH, ("rock", "maniac", "bluffer"), 62),
    (CASH, CAST[:5], 66),
    (CASH, ("pro",) * 5, -4),
)
"""Each table with the least that the advice must win there."""
ROOMS = ("station", "rock", "maniac", "bluffer", "pro")
SITTING = 50
"""In hands."""


def cast(run: Run) -> None:
    hands = 12_000
    for result in run.match(CAST, CASH, hands):
        counted, (enters, raises) = result.habits, BANDS[result.name]
        run.report(
            result.name,
            f"enters {counted.vpip:.1f}%, raises {counted.pfr:.1f}%, "
            f"aggression {counted.aggression:.1f}, {run.result(result, hands)}",
            "enters {}-{}%, raises {}-{}%".format(*enters, *raises),
            enters[0] <= counted.vpip <= enters[1] and raises[0] <= counted.pfr <= raises[1],
        )


def pro(run: Run) -> None:
    for name, lengths in HANDS_AGAINST.items():
        for rivals, hands in zip((1, 5), lengths, strict=True):
            result = run.match(("pro", *[name] * rivals), CASH, hands)[0]
            least = 200 if (name, rivals) == ("pot-odds", 5) else 0
            run.report(
                f"pro against {rivals} {name}",
                run.result(result, hands),
                f"the whole interval above {least}",
                result.bb_per_100 - (result.ci95 or 0) > least,
            )


def yardsticks(run: Run) -> None:
    tables = (
        ("cash", CASH, ("rock", "bluffer", "pro", "pro", "pro"), tuple(YARDSTICKS)),
        (
            "EXTREME, ante 10",
            replace(EXTREME, ante=10),
            ("rock", "bluffer", "pro"),
            tuple(YARDSTICKS),
        ),
        ("cash", CASH, CAST[:5], CARD_BLIND),
    )
    for title, rules, table, names in tables:
        for name in names:
            result = run.match((name, *table), rules, hands := HANDS_AT_A_TABLE[name])[0]
            run.report(
                f"{name} against {','.join(table)} ({title})",
                run.result(result, hands),
                "the whole interval below 0",
                result.bb_per_100 + (result.ci95 or 0) < 0,
            )
    result = run.match(("waiter", "rock", "bluffer", "pro"), EXTREME, hands := 4000)[0]
    print(f"waiter against rock,bluffer,pro (EXTREME, no ante): {run.result(result, hands)}")


def _named(player: type[Bot]) -> str:
    return f"{player.__module__}:{player.__name__}"


def tricks(run: Run) -> None:
    for trick in players.TRICKS:
        result = run.match((_named(trick), "pro"), CASH, hands := 4000)[0]
        what = f"{trick.__name__} against the pro"
        run.report(what, run.result(result, hands), "below 0", result.bb_per_100 < 0)


def master(run: Run) -> None:
    opponents = (Pro, 400, 20), (players.LimpReraiser, 150, 0), (players.RiverTrapper, 150, 0)
    for opponent, boards, least in opponents:
        match = against_the_master(opponent, max(2, run.count(boards)), run.seed, run.cores)
        won = match.without_luck
        what, met = f"The master against {opponent.__name__}", won.bb_per_100 - won.ci95 > least
        run.report(what, str(match), f"the whole interval above {least}", met)


def lessons(run: Run) -> None:
    for name, lesson in players.LESSONS.items():
        result = run.match((_named(lesson), name), CASH, hands := 2000)[0]
        met = result.bb_per_100 > (result.ci95 or 0)
        what = f"{lesson.__name__} against the {name}"
        run.report(what, run.result(result, hands), "the whole interval above 0", met)


def obeying(run: Run) -> None:
    for rules, table, floor in OBEYING:
        result = run.match((_named(players.Obedient), *table), rules, hands := 3000)[0]
        # Against its own model the advice can only break even, so there the margin counts.
        met = result.bb_per_100 + (result.ci95 or 0) * (floor < 0) >= floor
        what = f"Obeying the coach against {','.join(table)} ({rules.title})"
        run.report(what, run.result(result, hands), f"no less than {floor:+}", met)


def rooms(run: Run) -> None:
    """How hard each personality is: what is won from three of it, and how surely."""
    for name in ROOMS:
        result = run.match((_named(players.Obedient), *[name] * 3), CASH, hands := 3000)[0]
        spread = (result.ci95 or 0) / 1.96 * sqrt(run.hands(hands) / SITTING)
        ahead = NormalDist().cdf(result.bb_per_100 / spread)
        print(
            f"Three {name}s: {run.result(result, hands)}; ahead after {SITTING} hands {ahead:.0%}"
        )
