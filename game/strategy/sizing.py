"""Bet sizes as people choose them: round numbers, and no scraps left behind.

The sizes on offer, and how often each is used, depend only on what the whole table can see. So
a size says nothing of the hand.
"""

from game.engine.poker.actions import Call, Raise
from game.engine.poker.situations import Situation
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.engine.poker.words import round_chips
from game.strategy.parameters import PARAMETERS
from game.strategy.ranges import Reads


def all_in(view: SeatView) -> Raise | Call:
    """As much as anyone could match, or as near to that as the rules allow."""
    return view.raise_to(betting_of(view.hand).most(view.player))


def raise_to_about(view: SeatView, total: float) -> Raise | Call:
    """A legal raise to a round total near this one, or a call if raising is not allowed."""
    choices = view.options
    base = view.hand.setup.structure.raise_base(choices.level)
    total = max(total, choices.level + view.big_blind)
    total = max(base + round_chips(total - base), choices.min_raise_to)
    committed = PARAMETERS.committed[bool(view.board)] * betting_of(view.hand).most(view.player)
    return all_in(view) if total > committed else view.raise_to(total)


def raise_by_pots(view: SeatView, pots: float) -> Raise | Call:
    """Raise by about this many times what the pot would hold after calling."""
    choices = view.options
    pot = max(view.pot + choices.to_call, betting_of(view.hand).smallest_pot)
    return raise_to_about(view, choices.level + pots * pot)


def usual_raises(view: SeatView, reads: Reads = ()) -> dict[Raise, float]:
    """The raises that a sound player chooses among, each with its share."""
    if not view.options.can_raise:
        return {}
    betting = betting_of(view.hand)
    plays = _after_the_flop(view, reads) if view.board else _before_the_flop(view)
    largest = PARAMETERS.all_in_pots[bool(view.board or betting.raises)]
    if betting.raise_size(view.player, betting.most(view.player)) <= largest:
        plays.append((all_in(view), PARAMETERS.all_in_share))
    shares, whole = dict[Raise, float](), sum([share for _, share in plays])
    for play, share in plays:
        assert isinstance(play, Raise)
        shares[play] = shares.get(play, 0.0) + share / whole
    return shares


def _before_the_flop(view: SeatView) -> list[tuple[Raise | Call, float]]:
    spot = betting_of(view.hand).spot(view.player)
    if spot.raises:
        pots = PARAMETERS.reraising_pots[2 if spot.raises > 1 else spot.player < max(spot.matched)]
        return [(raise_by_pots(view, pots), 1.0)]
    if not any(view.hand.setup.blinds):
        return [(raise_by_pots(view, pots), share) for pots, share in PARAMETERS.opening_pots]
    in_small_blind = view.me.bet > 0 and not spot.in_position
    blinds = PARAMETERS.opening_blinds[2 if spot.situation is Situation.FREE else in_small_blind]
    limpers = len(spot.opponents) - spot.behind
    total = (
        view.options.level * (blinds + limpers) + PARAMETERS.ante_in_a_raise * view.hand.collected
    )
    return [(raise_to_about(view, total), 1.0)]


def _after_the_flop(view: SeatView, reads: Reads) -> list[tuple[Raise | Call, float]]:
    raised = betting_of(view.hand).raises
    menu = PARAMETERS.raises if raised else PARAMETERS.bets[view.hand.street - 1]
    leans = [reads[other].lean(Situation.MEDIUM_BET) for other in view.opponents if reads]
    calling = PARAMETERS.sizing_by_read * max([lean.stays for lean in leans], default=0.0)
    growth = min(1 + PARAMETERS.growth_by_read * max(calling, 0.0), PARAMETERS.most_growth)
    return [(raise_by_pots(view, pots * growth), share * pots**calling) for pots, share in menu]
