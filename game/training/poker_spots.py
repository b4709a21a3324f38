"""Each poker theme's spots: dealt at random without end, and kept if their answer is clear."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.cast.rivals import draw_rivals
from game.coach.grades import Grade
from game.coach.poker.grading import good_plays, grade_play
from game.engine.cards import PACK, Cards
from game.engine.deck import RandomShuffler, StandardDeck
from game.engine.poker.actions import DealHole, Fold, Play, Raise
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.ranking import Category, rank_hand
from game.engine.poker.record import write_action
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding
from game.session.game import Finished
from game.strategy.sizing import raise_by_pots
from game.training.daily import is_playable
from game.training.deals import PokerDeal, seats_for
from game.training.decisions import PlayDrill
from game.training.spots import Drill

ScriptedPlay = Callable[[SeatView], Play]
_TRIES_FOR_THE_WANTED_ANSWER = 60
_FOLD: ScriptedPlay = SeatView.fold
_CALL: ScriptedPlay = SeatView.call
_HOLDINGS_TRIED = 30
"""On each board, as solving it is what takes the time."""
_CLEAR_MARGINS = 1.5
"""The wrong answer must lose this many times what the coach may be out by."""
_OPENERS = {1: "from the hijack", 2: "from the cutoff", 3: "on the button"}
"""By how many have folded first."""
_OPENING_SEATS = {
    3: "You are first to act, with five players to come.",
    2: "It is folded to you in the hijack, two seats before the button, with four players to come.",
    1: "It is folded to you in the cutoff, just before the button, with three players to come.",
    0: "It is folded to you on the button, with only the blinds to come.",
}
"""By how many seats the button is to the player's left."""


class Candidate(NamedTuple):
    deal: PokerDeal
    line: Sequence[ScriptedPlay]
    """Every play before the player's decision."""
    contrast: tuple[ScriptedPlay, ScriptedPlay]
    """The answer is clear if one of these is good, and the other surely is not."""
    question: str = ""
    """If it names the two plays, no third may be good."""


Proposer = Callable[[str, Random], Iterator[Candidate]]


def spots_from(propose: Proposer, heading: str, player: str, rng: Random) -> Iterator[Drill]:
    """Either side of the contrast is as often the answer, so that guessing does not pay."""
    candidates, last_board = propose(player, rng), Cards()
    while True:
        wanted = rng.randrange(2)
        for tries, candidate in enumerate(candidates):
            actions, view, earlier = _played_out(candidate)
            if view.board and view.board == last_board:
                continue
            answers = (wanted,) if tries < _TRIES_FOR_THE_WANTED_ANSWER else (0, 1)
            # No spot may begin by making a mistake in the player's name.
            if _clear_answer(view, candidate) in answers and all(
                grade_play(*turn).grade is Grade.GOOD for turn in earlier
            ):
                break
        last_board = view.board
        hand = Finished(1, candidate.deal.record(actions), view.player)
        spot = PlayDrill(hand, len(actions), heading, candidate.question)
        spot.raise_or_fold = {type(step(view)) for step in candidate.contrast} == {Fold, Raise}
        yield spot


class _Reached(NamedTuple):
    actions: tuple[str, ...]
    view: SeatView
    earlier: list[tuple[SeatView, Play]]
    """The player's own turns on the way."""


def _played_out(candidate: Candidate) -> _Reached:
    record, deck = candidate.deal.record(), StandardDeck(RandomShuffler(Random(0)))
    deck.restock(candidate.deal.deck)
    hand, steps = start(record.setup)[-1].hand, iter(candidate.line)
    me, actions, earlier = candidate.deal.position, list[str](), list[tuple[SeatView, Play]]()
    while True:
        if (action := dealer_action(hand, deck)) is None:
            assert hand.turn is not None
            view = SeatView.of(hand, hand.turn, record.background)
            if (step := next(steps, None)) is None:
                return _Reached(tuple(actions), view, earlier)
            action = step(view)
            earlier += [(view, action)] if view.player == me else []
        elif isinstance(action, DealHole) and action.player != me:
            # Nobody chose the others' plays for their cards, so the review has none to show.
            action = DealHole(action.player, (None, None))
        actions.append(write_action(action))
        hand = after(hand, action)


def _clear_answer(view: SeatView, candidate: Candidate) -> int | None:
    plays = [step(view) for step in candidate.contrast]
    good = {type(play) for play in good_plays(view)}
    answers = [answer for answer, play in enumerate(plays) if type(play) in good]
    if len(answers) != 1 or (candidate.question and len(good) > 1):
        return None
    [answer] = answers
    other = grade_play(view, plays[1 - answer])
    clear = other.grade is not Grade.GOOD and other.loss >= _CLEAR_MARGINS * other.margin
    return answer if clear else None


def _bet(share: float) -> ScriptedPlay:
    return lambda view: view.raise_to(5 * round(share * view.pot / 5))


def _open(view: SeatView) -> Play:
    return view.raise_to(2.5 * view.big_blind)


def _min_raise(view: SeatView) -> Play:
    return view.raise_to(2 * view.big_blind)


def _raise(view: SeatView) -> Play:
    return raise_by_pots(view, 0.75)


def _all_in(view: SeatView) -> Play:
    return view.raise_to(view.stack + view.me.bet)


def _deal(player: str, rng: Random, seats: int, button: int, chips: int = 1000) -> PokerDeal:
    rivals = [(rival, "pro") for rival in draw_rivals(seats - 1, player, rng)]
    return PokerDeal("", 1, seats_for(player, rivals), button, tuple(rng.sample(PACK, 52)), chips)


def _with_other_holding(deal: PokerDeal, rng: Random, fits: Callable[[Cards], bool]) -> PokerDeal:
    """The same board, and cards for the player from the rest of the pack."""
    cards, board_ends = list(deal.cards), 2 * len(deal.seats) + 5
    for _ in range(40):
        for mine, spare in enumerate(rng.sample(range(board_ends, 52), 2)):
            cards[mine], cards[spare] = cards[spare], cards[mine]
        if fits(tuple(cards[:2])):
            break
    return deal._replace(cards=tuple(cards))


def openings(player: str, rng: Random) -> Iterator[Candidate]:
    while True:
        button = rng.choice(list(_OPENING_SEATS))
        deal = _deal(player, rng, 6, button)
        # Nobody needs a drill to throw away seven-two, unless it is from the button.
        if not button or max(deal.cards[:2]).rank >= 10 or is_playable(deal.cards[:2]):
            question = f"{_OPENING_SEATS[button]} Raise or fold?"
            yield Candidate(deal, [_FOLD] * (3 - button), (_FOLD, _open), question)


def pushes(player: str, rng: Random) -> Iterator[Candidate]:
    while True:
        yield rng.choice((_jam, _call_of_a_jam))(player, rng)


def rejams(player: str, rng: Random) -> Iterator[Candidate]:
    """From the small blind, where a call is seldom a third answer."""
    while True:
        blinds, (before, seat) = rng.choice((15, 20, 25)), rng.choice(list(_OPENERS.items()))
        deal = _deal(player, rng, 6, _SMALL_BLIND, 10 * blinds)
        line = [*[_FOLD] * before, _min_raise, *[_FOLD] * (3 - before)]
        question = (
            f"With {blinds} big blinds each, {deal.seats[2 + before].name} opens {seat}. "
            "You are in the small blind. All-in or fold?"
        )
        for _ in range(_HOLDINGS_TRIED // 6):
            deal = _with_other_holding(deal, rng, is_playable)
            yield Candidate(deal, line, (_FOLD, _all_in), question)


def _jam(player: str, rng: Random) -> Candidate:
    blinds = rng.randint(5, 12)
    question = f"Heads-up, with {blinds} big blinds each. All-in or fold?"
    return Candidate(_deal(player, rng, 2, 0, 10 * blinds), [], (_FOLD, _all_in), question)


def _call_of_a_jam(player: str, rng: Random) -> Candidate:
    blinds = rng.randint(5, 12)
    deal = _deal(player, rng, 2, 1, 10 * blinds)
    question = (
        f"Heads-up, with {blinds} big blinds each, and {deal.seats[1].name} is all-in. "
        "Call or fold?"
    )
    return Candidate(deal, [_all_in], (_FOLD, _CALL), question)


_BIG_BLIND_DEFENDS = (_FOLD, _FOLD, _FOLD, _open, _FOLD, _CALL)
_BUTTON, _FACING_THE_BUTTON, _SMALL_BLIND = 0, 4, 5
"""Where the button is at six seats, for the player to hold it, or to have either blind."""


def flops(player: str, rng: Random) -> Iterator[Candidate]:
    """Button against big blind. One solution serves all the holdings and lines on a board."""
    while True:
        button = rng.choice((_BUTTON, _FACING_THE_BUTTON))
        deal = _deal(player, rng, 6, button)
        board, bet = deal.cards[12:15], _bet(rng.choice((0.33, 0.75)))

        def is_close(cards: Cards, board: Cards = board) -> bool:
            """Nobody needs a drill to play on with a set."""
            return is_playable(cards) and rank_hand((*cards, *board)).category <= Category.PAIR

        for _ in range(_HOLDINGS_TRIED):
            deal = _with_other_holding(deal, rng, is_close)
            if button == _FACING_THE_BUTTON:
                yield Candidate(deal, (*_BIG_BLIND_DEFENDS, _CALL, bet), (_FOLD, _CALL))
            else:
                yield Candidate(deal, (*_BIG_BLIND_DEFENDS, _CALL), (_CALL, _bet(0.75)))
                line = (*_BIG_BLIND_DEFENDS, _CALL, bet, _raise)
                yield Candidate(deal, line, (_FOLD, _CALL))


def rivers(player: str, rng: Random) -> Iterator[Candidate]:
    """Several holdings are tried on each river, since one solution serves them all."""
    checked, called = (_CALL, _CALL), (_CALL, _bet(0.5), _CALL)
    while True:
        button = rng.choice((_BUTTON, _FACING_THE_BUTTON))
        deal, flop = _deal(player, rng, 6, button), rng.choice((checked, called))
        board, bet = deal.cards[12:17], _bet(rng.choice((0.33, 0.75, 1.0)))
        facing = button == _FACING_THE_BUTTON or rng.random() < 0.3
        river = {_BUTTON: (bet if facing else _CALL,), _FACING_THE_BUTTON: (_CALL, bet)}[button]

        def gets_here(cards: Cards, board: Cards = board, staked: bool = flop is called) -> bool:
            hit = rank_hand((*cards, *board[:3])).category > rank_hand(board[:3]).category
            has_a_reason = hit or bool(describe_holding(cards, board[:3]).outs) or not staked
            modest = rank_hand((*cards, *board)).category <= Category.TWO_PAIR
            return is_playable(cards) and has_a_reason and modest

        for _ in range(_HOLDINGS_TRIED):
            deal = _with_other_holding(deal, rng, gets_here)
            if gets_here(deal.cards[:2]):
                line = (*_BIG_BLIND_DEFENDS, *flop, *checked, *river)
                yield Candidate(deal, line, (_FOLD, _CALL) if facing else (_CALL, _bet(0.75)))
