"""The moves whose keys and controller buttons can be changed, with their defaults."""

from functools import partial

from game.ui.bindings import Shortcut

_POKER = "poker-turn poker-waiting poker-over"
_BLACKJACK = "blackjack-bet blackjack-turn blackjack-insurance"
_TABLES = f"{_POKER} {_BLACKJACK}"
_RUN = "run-turn run-won run-bar"

FREE_DIGITS = frozenset({"run-turn", "run-won"})
"""The moments at which digits neither type an amount nor choose an offer."""

GROUPS: dict[str, list[Shortcut]] = {}
"""As the settings list them."""


def _move(group: str, name: str, label: str, key: str, button: str, moments: str) -> Shortcut:
    move = Shortcut(name, label, key, button, frozenset(moments.split()))
    GROUPS.setdefault(group, []).append(move)
    return move


FOLD = _move("Poker", "fold", "Fold", "F", "LT", "poker-turn")
CALL = _move("Poker", "call", "Check or call", "C", "X", "poker-turn")
RAISE = _move("Poker", "raise", "Bet or raise", "R", "Y", "poker-turn")
ALL_IN = _move("Poker", "all_in", "All-in", "A", "RS", "poker-turn")
CHECK_FOLD = _move("Poker", "check_fold", "Check/fold", "X", "LB", "poker-waiting")
FAVOUR = _move("Poker", "favour", "Use a favour", "K", "", "poker-turn")
REBUY = _move("Poker", "rebuy", "Rebuy", "B", "RB", "poker-over")

HIT = _move("Blackjack", "hit", "Hit", "H", "X", "blackjack-turn")
STAND = _move("Blackjack", "stand", "Stand", "S", "Y", "blackjack-turn")
DOUBLE = _move("Blackjack", "double", "Double", "D", "RB", "blackjack-turn")
SPLIT = _move("Blackjack", "split", "Split", "P", "LB", "blackjack-turn")
SURRENDER = _move("Blackjack", "surrender", "Surrender", "U", "LT", "blackjack-turn")
INSURE = _move("Blackjack", "insure", "Take insurance", "Y", "Y", "blackjack-insurance")
DECLINE = _move("Blackjack", "decline", "No insurance", "N", "X", "blackjack-insurance")
CLEAR_BET = _move("Blackjack", "clear_bet", "Clear the bet", "C", "LT", "blackjack-bet")
CHART = _move("Blackjack", "chart", "Strategy chart", "B", "RS", _BLACKJACK)

DEAL = _move("Both tables", "deal", "Deal, or skip", "Space", "RT", _TABLES)
BET_MORE = _move("Both tables", "bet_more", "Bet more", "Up", "RB", "poker-turn blackjack-bet")
BET_LESS = _move("Both tables", "bet_less", "Bet less", "Down", "LB", "poker-turn blackjack-bet")
COACH = _move("Both tables", "coach", "Coach", "Q", "View", _TABLES)
LOG = _move("Both tables", "log", "Show the log", "G", "LS", _TABLES)
SPEED = _move("Both tables", "speed", "Speed", "Z", "", _TABLES)
REVIEW = _move("Both tables", "review", "Review", "V", "", _TABLES)
NOTEBOOK = _move("Both tables", "notebook", "Notebook", "N", "", _POKER)
LEAVE = _move("Both tables", "leave", "Leave the table", "L", "", _TABLES)

_RUN_MOVE = partial(_move, "After Hours")
RUN_HIT = _RUN_MOVE("run_hit", "Hit", "H", "X", "run-turn")
RUN_STAND = _RUN_MOVE("run_stand", "Stand", "S", "Y", "run-turn")
RUN_DOUBLE = _RUN_MOVE("run_double", "Double", "D", "LT", "run-turn")
RUN_SWAP_FIRST = _RUN_MOVE("run_swap_first", "Swap the first card", "1", "LB", "run-turn")
RUN_SWAP_SECOND = _RUN_MOVE("run_swap_second", "Swap the second", "2", "RB", "run-turn")
RUN_SWAP_UP_CARD = _RUN_MOVE("run_swap_up_card", "Swap the up card", "3", "RS", "run-turn")
RUN_TAKE = _RUN_MOVE("run_take", "Take the spare", "T", "LS", "run-turn")
RUN_OTHER_SPARE = _RUN_MOVE("run_other_spare", "The other spare", "W", "", "run-turn")
RUN_BANK = _RUN_MOVE("run_bank", "Bank", "B", "X", "run-won")
RUN_RIDE = _RUN_MOVE("run_ride", "Let it ride", "R", "Y", "run-won")
RUN_REROLL = _RUN_MOVE("run_reroll", "New offers", "R", "Y", "run-bar")
RUN_SELL = _RUN_MOVE("run_sell", "Sell", "S", "X", "run-bar")
RUN_DEAL = _RUN_MOVE("run_deal", "Deal, go on, or skip", "Space", "RT", _RUN)
RUN_DECK = _RUN_MOVE("run_deck", "See the deck", "K", "View", _RUN)
