"""The coach's figures in words, the same wherever they are shown. Light enough to import anywhere.

A loss is told in the units of the table that it was made at, and is empty if it rounds to nothing.
"""

from game.engine.blackjack.rules import BlackjackRules
from game.engine.poker.state import HandSetup


def poker_cost(setup: HandSetup, big_blinds: float) -> str:
    if not setup.structure.has_blinds:
        chips = round(big_blinds * setup.big_blind)
        return f"{chips:,} {'chip' if chips == 1 else 'chips'}" if chips else ""
    decimals = 1 if big_blinds >= 0.995 else 2
    return f"{big_blinds:,.{decimals}f} big blinds" if big_blinds >= 0.005 else ""


def blackjack_cost(rules: BlackjackRules, bets: float) -> str:
    """With no bets it is counted in wins. One that takes a loss's place is worth two bets."""
    hundredths = 100 * bets if rules.casino else 50 * bets
    if hundredths < 0.05:
        return ""
    amount = f"{hundredths:.{0 if hundredths >= 1.95 else 1}f}"
    return f"{amount}% of the bet" if rules.casino else f"{amount} wins in 100"


def percent(chance: float) -> str:
    """An estimate is never worded as a certainty."""
    return f"{min(max(chance, 0.01), 0.99):.0%}"


def price(needed: float) -> str:
    """The chance to win that a call needs."""
    return f"{needed:.0%}" if needed >= 0.005 else "under 1%"
