"""A run's figures and results in words, for the window and for text mode alike."""

from game.afterhours.cards import face
from game.afterhours.charms import polished
from game.afterhours.moves import is_blackjack
from game.afterhours.run import HandPayout, Takings
from game.afterhours.scoring import Build
from game.afterhours.state import WINS, Ending, KeyDecision, Run, RunReview
from game.engine.blackjack.state import count

_LARGE_NUMBERS = ("million", "billion", "trillion")


def figure(number: float) -> str:
    """At most about a dozen characters, however large."""
    if abs(number) < 1000 and number != int(number):
        return f"{number:.2f}".rstrip("0").rstrip(".")
    sign, digits = "−" * (number < 0), str(abs(int(number)))
    if len(digits) <= 7:
        return f"{sign}{int(digits):,}"
    thousands, whole = divmod(len(digits) - 1, 3)
    if thousands - 2 < len(_LARGE_NUMBERS):
        lead = f"{digits[: whole + 1]}.{digits[whole + 1 : 3]}".rstrip(".")
        return f"{sign}{lead} {_LARGE_NUMBERS[thousands - 2]}"
    return f"{sign}{digits[0]}.{digits[1:3]}e{len(digits) - 1}"


def chance(share: float) -> str:
    """Never 0% or 100% unless it is so."""
    if share < 1e-9 or share > 1 - 1e-9:
        return f"{round(share) * 100}%"
    return f"{min(max(round(100 * share), 1), 99)}%"


def hands(number: int) -> str:
    return "1 hand" if number == 1 else f"{number:,} hands"


def tips(number: int) -> str:
    return "1 tip" if number == 1 else f"{number:,} tips"


def charm_status(run: Run, slot: int) -> str:
    """What a charm stands at now, where that changes."""
    held = run.charms[slot]
    charm = polished(held.charm, held.stars)
    if charm.grows and charm.effect:
        return charm.effect.op.wording(charm.effect.amount_at(held.growth))
    return f"Total {Build(run).lucky_total}" if charm.spins and run.hand else ""


def ending_words(paid: HandPayout) -> str:
    dealer = count(map(face, paid.hand.dealer))[0]
    assert paid.hand.ending
    if paid.hand.ending in WINS and is_blackjack(paid.hand):
        return "Blackjack! It earns a tip"
    return {
        Ending.WON: "You win",
        Ending.DEALER_BUST: "Dealer busts",
        Ending.PUSH: "A tie: half the score",
        Ending.LOST: f"Dealer wins with {dealer}",
        Ending.BUST: "Bust!",
    }[paid.hand.ending]


def takings_lines(takings: Takings) -> list[tuple[str, int]]:
    """Where the tips came from."""
    lines = [
        ("The table", takings.table_tips),
        ("Hands to spare", takings.hand_tips),
        ("Interest", takings.interest),
    ]
    return [line for line in lines if line[1]]


def skill_words(review: RunReview) -> str:
    if not review.decisions:
        return "You made no decision that mattered."
    found = f"You found the best move {review.best_moves} out of {review.decisions} times."
    if review.best_moves == review.decisions:
        return found
    return f"{found} The others cost {_targets(review.given_up)}."


def luck_words(review: RunReview) -> str:
    if abs(review.luck) < 0.05:
        return "After your choices, the cards fell just as the odds said."
    way = "beat" if review.luck > 0 else "fell short of"
    return f"After your choices, the cards {way} the odds by {_targets(review.luck)}."


def _targets(share: float) -> str:
    share = abs(share)
    if share < 0.995:
        return f"{max(share, 0.01):.0%} of a table's points"
    return f"{share:.1f} tables' worth of points"


def decision_words(decision: KeyDecision) -> str:
    values = (decision.played_value, decision.other_value)
    played, other = (chance(each) if decision.last_hand else figure(round(each)) for each in values)
    unit = "to reach the target" if decision.last_hand else "points on average"
    verdict = "Next best was to" if decision.right else "Best was to"
    return f"You chose to {decision.played}: {played} {unit}. {verdict} {decision.other}: {other}."
