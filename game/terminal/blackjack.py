"""The blackjack table, in words."""

from game.engine.blackjack.rules import BET_STEP, MAX_BANKROLL
from game.engine.blackjack.state import Move, Outcome, total_name
from game.engine.errors import IllegalActionError
from game.session import coaching
from game.session.blackjack.view import BlackjackView
from game.session.blackjack.wording import RESULTS, house_rules, tally_text
from game.session.game import Command, Deal
from game.session.phrases import card_names, counted, listed
from game.terminal.console import TextTable, amount, expect_nothing_after

_WORDS = {
    Move.HIT: ("hit", "h"),
    Move.STAND: ("stand", "s"),
    Move.DOUBLE: ("double", "d"),
    Move.SPLIT: ("split", "p"),
    Move.SURRENDER: ("surrender", "u"),
    Move.INSURE: ("yes", "y", "insure"),
    Move.DECLINE: ("no", "n", "decline"),
}


class BlackjackText(TextTable[BlackjackView]):
    help = (
        "hit, stand: your move. At a casino table also double, split and surrender.",
        "yes, no: answer an offer of insurance.",
        "bet N: at a casino table, bet N chips and deal. Otherwise the last bet is repeated.",
    )

    def __init__(self, bet_limit: int = MAX_BANKROLL) -> None:
        self._bet_limit = bet_limit

    def command(self, word: str, rest: str, view: BlackjackView) -> Command | None:
        if word == "bet":
            return Deal(amount(rest, "bet 50"))
        move = next((move for move, words in _WORDS.items() if word in words), None)
        if move and (move, rest) != (Move.DOUBLE, "down"):
            expect_nothing_after(word, rest)
        return move

    def prompt(self, view: BlackjackView) -> str:
        if not view.between_rounds:
            return f"Type {listed((_WORDS[move][0] for move in view.moves), 'or')}."
        if not view.rules.casino:
            return "Type deal for the next round, or quit."
        bets = f"bet N ({BET_STEP} to {min(view.max_bet, self._bet_limit):,}, in tens)"
        return f"Type {bets}, deal to bet {view.usual_bet:,}, or quit."

    def look(self, view: BlackjackView) -> list[str]:
        lines = [". ".join(house_rules(view.rules)).replace(" ·", ".") + "."]
        if round_ := view.round:
            lines.append(f"Round {view.number:,}.")
            lines.append(f"Dealer: {card_names(round_.dealer)}: {total_name(round_.dealer)}.")
            for number, hand in enumerate(round_.hands, 1):
                facts = [f"{card_names(hand.cards)}: {total_name(hand.cards)}"]
                facts += [f"bet {hand.bet:,}"] if hand.bet else []
                if hand.outcome is Outcome.BROKE and hand.bet:
                    facts.append(f"hand broke (over 21), lost {hand.bet:,}")
                elif hand.outcome:
                    facts.append(RESULTS[hand.outcome].lower())
                label = f"Hand {number}" if len(round_.hands) > 1 else "Your cards"
                if len(round_.hands) > 1 and view.moves and number == round_.active + 1:
                    label += ", in play"
                lines.append(f"{label}: {'; '.join(facts)}.")
        if view.rules.casino:
            lines.append(f"Chips: {view.bankroll:,}. Shoe: {counted(view.cards_left, 'card')}.")
        return [*lines, f"{tally_text(view.tally)}."]

    def hint(self, view: BlackjackView, counting: bool) -> list[str]:
        if not view.moves:
            raise IllegalActionError("The coach advises when it is your turn.")
        return coaching.blackjack_hint(view, counting)
