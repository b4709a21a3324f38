"""The betting that can follow one decision before the flop.

The player in turn, the hero, has whatever plays are asked for. The others have fewer, which keeps
the tree small. Little is lost, as each of their decisions is solved afresh when it comes.
"""

from typing import NamedTuple

FOLD = -1
"""Any other play is the total that it brings the player's bet to."""
MOST_CONTENDERS = 3
"""Once so many are in the pot, the rest are taken to fold."""

COMMITTING = 0.36
"""Whoever would put in more than this share of the effective stack goes all-in instead."""
_SIZED_AT = (20, 40)
"""The sizes below are for these stacks, in big blinds, and move evenly between them."""
_OPENS = {True: (2.0, 2.3), False: (2.5, 3.0)}
"""In big blinds, by whether the raiser has position on the big blind."""
_RAISES = {True: (0.6, 0.9), False: (0.9, 1.3)}
"""Over a limp or a raise, in pots, by whether the raiser has position."""


class PreflopTable(NamedTuple):
    """What stays the same throughout the betting."""

    starting_stacks: tuple[int, ...]
    stacks: tuple[int, ...]
    """After the antes, with the blinds still counted in."""
    antes: int
    big_blind: int
    prizes: tuple[float, ...]
    """None unless places count."""


class PreflopState(NamedTuple):
    table: PreflopTable
    bets: tuple[int, ...]
    level: int
    """The total to match."""
    waiting: tuple[int, ...]
    """Those who are owed a turn, in order."""
    entered: tuple[int, ...]
    """Those who have chosen to put chips in or are all-in, and have not folded."""
    raises: int
    raiser: int | None

    @property
    def live(self) -> set[int]:
        return {*self.entered, *self.waiting}

    @property
    def most(self) -> int:
        """The largest total that the player in turn could have matched."""
        player, stacks = self.waiting[0], self.table.stacks
        others = [stacks[other] for other in self.entered + self.waiting if other != player]
        return min(stacks[player], max(others, default=0))

    @property
    def call(self) -> int:
        return min(self.level, self.table.stacks[self.waiting[0]])

    def small_raise(self) -> int | None:
        """The usual raise of the player in turn, unless it would commit them."""
        player, table, most = self.waiting[0], self.table, self.most
        depth = min(max(most / table.big_blind, _SIZED_AT[0]), _SIZED_AT[1])
        rivals = self.entered or self.waiting[-1:]
        low, high = (_RAISES if self.entered else _OPENS)[player >= max(rivals)]
        size = low + (high - low) * (depth - _SIZED_AT[0]) / (_SIZED_AT[1] - _SIZED_AT[0])
        total = size * self.level
        if self.entered:
            pot = table.antes + sum(self.bets) + self.level - self.bets[player]
            total = self.level + max(self.level, size * pot + table.big_blind * (not self.raises))
        return round(total) if total <= COMMITTING * most else None

    def after(self, play: int) -> "PreflopState":
        table, bets, level, (player, *rest), entered, raises, raiser = self
        if play == FOLD:
            entered = tuple([other for other in entered if other != player])
            return PreflopState(table, bets, level, tuple(rest), entered, raises, raiser)
        bets = (*bets[:player], play, *bets[player + 1 :])
        if play > level:
            stacks, seats = table.stacks, len(bets)
            rest += [p for p in entered if p != player and p not in rest and bets[p] < stacks[p]]
            rest.sort(key=lambda other: (other - player) % seats)
            level, raises, raiser = play, raises + 1, player
        entered = entered if player in entered else (*entered, player)
        return PreflopState(table, bets, level, tuple(rest), entered, raises, raiser)


class PreflopNode(NamedTuple):
    player: int
    parent: int
    """The sequence of this player's that leads here."""
    first: int
    plays: int
    """How many there are. Their sequences are numbered from `first`."""


class PreflopTerminal(NamedTuple):
    position: PreflopState
    sequences: tuple[int, ...]
    """Each player's last."""
    branch: int
    """Which of the hero's first plays led here."""


class PreflopTree:
    """A sequence is one player's plays so far. The first are the empty ones, one for each seat."""

    def __init__(self, root: PreflopState, plays: tuple[int, ...]) -> None:
        self.root, self.hero, seats = root, root.waiting[0], len(root.bets)
        self.decisions: list[PreflopNode] = []
        self.terminals: list[PreflopTerminal] = []
        self.depths = [-1] * seats
        """For each sequence, how many plays come before its last."""
        self.first_answers: list[dict[int, int | None]] = [{} for _ in plays]
        """For each first play, each opponent's sequence of folding while nobody else has stayed.

        It is None for one who has no choice but to fold.
        """
        self._grow(root, plays, tuple(range(seats)), None, unanswered=True)

    def _grow(
        self,
        position: PreflopState,
        plays: tuple[int, ...],
        sequences: tuple[int, ...],
        branch: int | None,
        *,
        unanswered: bool,
    ) -> None:
        while len(plays) == 1 and branch is not None:
            if unanswered and plays[0] == FOLD:
                self.first_answers[branch][position.waiting[0]] = None
            position = position.after(plays[0])
            plays = self._plays(position)
        if not plays:
            self.terminals.append(PreflopTerminal(position, sequences, branch or 0))
            return
        player, first = position.waiting[0], len(self.depths)
        depth = self.depths[sequences[player]] + 1
        self.decisions.append(PreflopNode(player, sequences[player], first, len(plays)))
        self.depths += [depth] * len(plays)
        if branch is not None and unanswered and plays[0] == FOLD:
            self.first_answers[branch][player] = first
        for at, play in enumerate(plays):
            following = position.after(play)
            self._grow(
                following,
                self._plays(following),
                (*sequences[:player], first + at, *sequences[player + 1 :]),
                at if branch is None else branch,
                unanswered=unanswered and (branch is None or play == FOLD),
            )

    def _plays(self, position: PreflopState) -> tuple[int, ...]:
        """None if the betting is over, or no longer matters to the hero."""
        if not position.waiting:
            return ()
        table, bets, level, waiting, entered, raises, _ = position
        player, most, call = waiting[0], position.most, position.call
        hero_is_in = self.hero in entered
        if not (hero_is_in or table.prizes or self.root.bets[self.hero] < bets[self.hero]):
            return ()
        fresh = player not in entered
        if fresh and len(entered) >= MOST_CONTENDERS:
            return (FOLD,)
        if bets[player] >= min(level, most):
            plays = [bets[player]]
        elif fresh and len(entered) > 1 and not self._may_be_third(position):
            return (FOLD,)
        elif most <= level:
            return FOLD, call
        elif call > COMMITTING * most:
            return FOLD, most
        else:
            closes = all(other in entered for other in waiting[1:]) and entered and raises < 2
            only_all_ins = entered and all(bets[p] == table.stacks[p] for p in entered)
            plays = [FOLD, call] if closes or only_all_ins or not fresh else [FOLD]
        if most <= level:
            return (*plays,)
        if fresh and hero_is_in and len(entered) == 1 and raises < 2:
            plays += filter(None, [position.small_raise()])
        return (*plays, most)

    def _may_be_third(self, position: PreflopState) -> bool:
        """Behind the hero's own call or re-raise, or where a short all-in would shield the hero."""
        if self.root.entered and self.hero in position.entered:
            return True
        return 3 * min([position.table.stacks[p] for p in position.entered]) < position.most
