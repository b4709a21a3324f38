"""The model's numbers that are set by hand, each with its reason.

The rest were fitted to real hands by `tools.fitting.strategy`, and are in `fitted.json`. These
cannot be: the hands are all six-handed, 100 big blinds deep and among experts, and these numbers
carry the model to other tables, sizes and opponents.
"""

from dataclasses import dataclass

ByStreet = tuple[float, float, float, float]
Sizes = tuple[tuple[float, float], ...]
"""In pots, each with its share of the bets."""


@dataclass(frozen=True, slots=True)
class Parameters:
    # How a sound player enters a pot that nobody has raised.
    enters_by_players_behind: tuple[float, ...] = (0.6, 0.57, 0.42, 0.3, 0.23, 0.18, 0.15, 0.13)
    """The shares of hands in the usual opening charts. Only their order is fitted."""
    enters_heads_up: float = 0.82
    """Far more than a small blind at a full table, as this one also has the button."""
    raises_for_free: float = 0.75
    """With nothing to pay, about this share of the hands raises, divided among the opponents."""
    extra_opponents: tuple[float, float] = (0.4, 1.1)
    """Added to their number, in position and out of it: acting first is like one more to beat."""
    widening_for_antes: float = 0.9
    """A range widens almost in step with the pot that there is to steal."""
    edge_of_range: float = 6.0
    """How cleanly the hands that enter are divided from those that do not."""
    raises_first_in: float = 4.5
    raises_when_cheap: float = -1.3
    """The log-odds that the weakest hand to enter raises: as a rule, and where a limp is usual."""
    raising_by_merit: float = 1.5
    """Gentler than that edge, so that a limp is never known to be weak."""
    traps: float = 0.25
    """A raising hand's weight in a limp, beside the likeliest. With none, a limper who re-raises
    could only be bluffing."""
    halving_raise: float = 8.0
    """A raise of this many pots more than the usual is made with half as many hands."""

    # Reading hands.
    surprise: ByStreet = (0.002, 0.005, 0.005, 0.005)
    """Anyone may do anything once in a while, so no holding is ever ruled out by a play."""
    river_blur: float = 0.85
    river_polarity: float = 1.3
    """Powers that make the hands really held likeliest: three streets of inference claim too much
    between them, and a river bet is made with middling hands less than its model allows.
    """
    small_bet: float = 0.35
    large_bet: float = 1.1
    """In pots: the sizes that the fitted model of a bet's size tells apart. Few lie outside."""
    overbetting_hand: float = 2.5
    overbet_bluffs: float = 0.15
    """The log-odds of being ahead that a huge bet wants, and how often a weak hand makes it."""

    # Reading players.
    evidence: float = 1.2
    """A read is only what is left of a habit after this many standard errors."""
    anchoring: float = 0.8
    """How far a firm read replaces what the board says of how often a player does a thing."""
    most_lean: float = 5.0
    most_folding: float = 1.5
    most_bluffing: float = 0.7
    """In log-odds: how far any read can pull, and one that invites a bluff, or a call.
    The last two are small so that the pro cannot be baited.
    """
    lean_step: float = 0.125
    """A finer difference would change no play, and would keep ranges from being shared."""
    wide_reraise: float = 0.22
    """Whoever re-raises more than this share of hands is taken to do the rest with any hand."""
    tight_reraise: float = 0.12
    """A re-raise with less than this share of hands need not be defended against as often."""
    timidity: float = 0.5
    """How much more a player who seldom bets goes by the strength of the hand."""
    firm_lean: float = 0.4
    """The least lean that is worth telling of, and going by in a solved spot."""

    # Values.
    later_betting: ByStreet = (0.0, 0.9, 0.55, 0.0)
    """How much the rounds still to come matter, against the pot as it will be after this one."""
    stack_bet: float = 0.7
    """Short stacks limit that: about this share of what is left is still bet."""
    later_gains: tuple[float, float, float] = (1.25, -0.5, 0.1)
    """What later betting adds to a share of the pot after the flop. A hand that is far ahead is
    paid, one that is merely ahead is bluffed or pays off, and position helps.
    """
    neutral_position: float = 0.4
    """Position is worth nothing at this chance of having it, as only one player can."""
    dominance: float = 11.0
    """Times the square of a starting hand's lead, in pots. It makes aces worth the 7 or 8 big
    blinds that they really win. Choices cannot show this, as nobody folds them at any figure.
    """
    dominance_depth: float = 6.0
    """With this many pots left it is halved, which matches real results in re-raised pots."""
    dominance_after_a_limp: float = 0.3
    """A small pot seldom grows to a stack, and a limper who then wakes up is believed."""
    half_deep: float = 2.0
    """With this many pots left, a starting hand's playability counts half as much as when deep."""
    catching_up: float = 0.6
    """At 1, later betting is worth as much after a check as after a bet that is called."""
    defence: ByStreet = (1.1, 0.85, 0.95, 1.0)
    """Opponents stay in at least this share of as often as would make a bluff break even."""
    bluff_equity: ByStreet = (0.35, 0.12, 0.06, 0.0)
    """A poor hand's share of the pot when it is all-in and called."""
    surest_call: float = 0.9
    """The same for one who is committed to the pot."""
    reraise_pots: float = 0.8
    """The size to expect of an opponent's re-raise: the middle of our own."""
    range_error: ByStreet = (0.02, 0.06, 0.06, 0.06)
    later_error: ByStreet = (0.03, 0.06, 0.06, 0.0)
    winnings_error: ByStreet = (0.2, 0.1, 0.1, 0.0)
    """How far a value may be out, as shares of the pot that the play leads to (from guessing the
    hands, and from deep betting to come) and of the value itself (how well a good hand is paid).
    `tools.benchmarks.coach estimate` measures how often they fall short.
    """

    customary: float = 0.15
    """Experts who make a play this often with a hand know better than looking one bet ahead."""
    customary_size: float = 1.5
    """That holds for a raise of up to this many times the usual total."""

    # From values to frequencies.
    temperature: ByStreet = (0.1, 0.06, 0.05, 0.04)
    """In pots: the gain that makes a play e times as likely. Lower, and bluffs are overdone."""
    temperature_depth: ByStreet = (6.0, 3.0, 2.0, 0.5)
    """With fewer pots than about this left to bet, looking ahead counts for ever more."""
    least_depth: float = 0.5
    """Even all-in the ranges are a guess, so the temperature is as if this many pots were left."""
    doubt_of_a_call: float = 0.2
    """A call cannot be wrong by more than it costs: its temperature is at most this much of it."""
    most_pots: float = 3.0
    """A huge bet makes the pot large, but not the doubt, nor a mistake against it small."""
    rarest: float = 0.04
    rarest_trap: float = 0.008
    """No play counts as rarer than this, so that a large gain can outweigh any habit; a trap can
    be rarer, or the best hands would be slow-played too often.
    """
    decisiveness: float = 2.5
    """The fitted re-raises blur six players' styles; any one of them is this much surer."""
    hopeless: float = 5.0
    """A bot folds without looking ahead when the log-odds against staying in are this long."""
    never: float = 0.05
    """A play that would be made less often is not made."""

    # Sizes.
    opening_blinds: tuple[float, float, float] = (2.4, 3.0, 3.5)
    """The first raise, as the experts make it: as a rule, from the small blind and from the big.
    A limper adds one.
    """
    ante_in_a_raise: float = 0.25
    """The share of the antes that is added to it, so that the blinds' price stays much the same."""
    opening_pots: Sizes = ((0.55, 0.2), (0.75, 0.3), (1.0, 0.3), (1.3, 0.2))
    """The same where there are no blinds."""
    reraising_pots: tuple[float, float, float] = (1.0, 1.5, 0.65)
    """Before the flop: in position, out of it, and over a re-raise."""
    bets: tuple[Sizes, Sizes, Sizes] = (
        ((0.35, 0.35), (0.65, 0.5), (1.1, 0.15)),
        ((0.5, 0.3), (0.8, 0.5), (1.3, 0.2)),
        ((0.45, 0.3), (0.8, 0.5), (1.4, 0.2)),
    )
    raises: Sizes = ((0.6, 0.6), (1.0, 0.4))
    """After the flop. Small, usual and large, as people bet; later ones are larger."""
    sizing_by_read: float = 1.0
    """How much larger the bets are against callers, and smaller against folders."""
    growth_by_read: float = 1.0
    most_growth: float = 2.5
    """Against callers every size grows too, up to this many times."""
    all_in_pots: tuple[float, float] = (7.5, 1.6)
    """Going all-in is a usual size up to this many pots: to open, and otherwise."""
    all_in_share: float = 0.3
    """Its weight beside the other sizes' 1: common, but never the only way to bet a good hand."""
    committed: tuple[float, float] = (0.4, 0.62)
    """A raise of more than this share of the stack goes for all of it: before the flop, after."""

    # Solved or estimated.
    worth_departing: float = 0.06
    """In pots: what a read must gain on the solved play to be advised in its place."""


PARAMETERS = Parameters()
