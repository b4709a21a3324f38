from itertools import islice, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from game.coach.grades import Accuracy, Basis, Grade, Verdict
from game.coach.poker.advice import advise
from game.coach.poker.grading import assess, good_plays, grade_play, graded_decisions
from game.coach.poker.judging import grade_of
from game.engine.cards import PACK
from game.engine.poker.actions import DealBoard, DealHole, Play, Show
from game.engine.poker.record import HandRecord, parse_action, replay, write_action
from game.engine.poker.rules import EXTREME, PRESETS, Variant
from game.engine.poker.view import Background, SeatView
from game.solver.icm import prize_shares
from game.strategy.analysis import QUICK, analyse
from game.strategy.sizing import all_in
from tests.support.poker_decisions import last_verdict, view_after
from tests.support.poker_hands import (
    extreme,
    holdem,
    played,
    random_record,
    random_short_stacks,
    record_of,
)
from tools.benchmarks.coach.hands import CHECK_AND_FOLD, hands_of

HEADS_UP = holdem(1000, 1000)
TO_THE_FLOP = "p2 cbr 30, p1 cc, d db Kh7c2s, p1 cc"
TO_THE_RIVER = (
    "p2 cbr 100, p1 cc, d db Kh7c2s, p1 cc, p2 cbr 100, p1 cc, d db 9h, p1 cc, p2 cc, d db Js"
)
TABLES = {
    "cash": lambda count, chips: holdem(*[chips] * count),
    "tournament": lambda count, chips: holdem(*[chips] * count, antes=(1,) * count),
    "extreme": lambda count, chips: extreme(*[chips] * count),
}
SIZES = [2, *[pytest.param(count, marks=pytest.mark.slow) for count in (3, 6, 9)]]


def only(setup, player, cards):
    return " ".join(cards if who == player else "????" for who in range(len(setup.stacks)))


def facing_a_raise(setup, to):
    """Each way for one player to raise and another to face it, with everyone between folding."""
    first, count = played(setup, cards=only(setup, None, "")).turn, len(setup.stacks)
    order = [f"p{(first + offset) % count + 1}" for offset in range(count)]
    for mine in range(1, count):
        for raiser in {0, mine - 1}:
            plays = [f"cbr {to}" if place == raiser else "f" for place in range(mine)]
            yield [f"{who} {play}" for who, play in zip(order, plays, strict=False)], order[mine]


def random_records(seeds):
    for seed in seeds:
        rng = Random(seed)
        stacks = [rng.choice([7, 90, 1000, 20_000]) for _ in range(rng.randint(2, 9))]
        setups = holdem(*stacks), extreme(*stacks, ante=seed % 2), random_short_stacks(seed, 10)
        setup = setups[seed % 3]
        yield random_record(setup, rng), rng.randrange(len(setup.stacks))


@pytest.mark.parametrize(
    ("loss", "pot", "grade"),
    [
        (2, 8, "blunder"),
        (1.99, 1, "mistake"),
        (0.5, 6, "mistake"),
        (24, 100, "mistake"),
        (1, 10, "mistake"),
        (7.9, 100, "inaccuracy"),
        (0.15, 0, "inaccuracy"),
        (2.4, 100, "good"),
        (0.14, 0, "good"),
    ],
)
def test_a_grade_needs_both_the_big_blinds_and_the_share_of_the_pot(loss, pot, grade):
    assert grade_of(loss, pot) == grade


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("count", SIZES)
def test_folding_aces_to_a_raise_is_a_blunder(table, count):
    for chips, to in (100, 20), (250, 30), (1000, 20), (1000, 120), (1000, 999), (5000, 30):
        setup = TABLES[table](count, chips)
        for actions, me in facing_a_raise(setup, to):
            verdict = last_verdict(setup, *actions, f"{me} f", mine="AsAd")
            assert verdict.grade is Grade.BLUNDER, (chips, actions, verdict)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("count", SIZES)
def test_calling_off_a_deep_stack_with_seven_deuce_is_a_blunder(table, count):
    for chips, cards in (1001, "7s2d"), (1001, "7s2s"), (3000, "7s2d"):
        setup = TABLES[table](count, chips)
        for actions, me in facing_a_raise(setup, chips - setup.antes[0]):
            verdict = last_verdict(setup, *actions, f"{me} cc", mine=cards)
            assert (verdict.grade, verdict.advised) == (Grade.BLUNDER, "Fold"), (actions, verdict)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("count", [pytest.param(2, marks=pytest.mark.slow), 3, *SIZES[2:]])
@pytest.mark.parametrize(
    ("board", "nuts"),
    [("Kh7h2s 9h Js", "AhQh"), ("Kd8c2s 7h 3d", "KsKc"), ("AsKd7c Jh 2d", "QsTc")],
)
def test_folding_the_best_possible_hand_on_the_river_is_a_blunder(table, count, board, nuts):
    flop, turn, river = (f"d db {cards}" for cards in board.split())
    for chips, bet in (1000, 10), (1000, 100), (1000, 969), (200, 169):
        setup = TABLES[table](count, chips)
        first = played(setup, cards=only(setup, None, "")).turn
        opening = [f"p{(first + n) % count + 1} {'cc' if n else 'cbr 30'}" for n in range(count)]
        checks = [f"p{number + 1} cc" for number in range(count)]
        actions = [*opening, flop, *checks, turn, *checks, river, f"p1 cbr {bet}"]
        for number in range(2, count + 1):
            actions.append(f"p{number} f")
            verdict = last_verdict(setup, *actions, mine=nuts)
            assert verdict.grade is Grade.BLUNDER, (actions, verdict)


def test_a_last_call_is_priced_by_the_figures_that_the_player_was_shown():
    actions = TO_THE_RIVER, "p1 cbr 800"
    advice = advise(SeatView.of(played(HEADS_UP, *actions, cards="???? 4d3d"), 1))
    verdict = last_verdict(HEADS_UP, *actions, "p2 cc", mine="4d3d")
    assert verdict.loss == pytest.approx(80 - advice.win_chance * 200, abs=0.01)


@pytest.mark.parametrize("setup", [HEADS_UP, extreme(1000, 1000)])
def test_folding_when_a_check_is_free_is_never_good(setup):
    actions = "p1 cc, p2 f" if setup.structure == EXTREME else "p2 cc, p1 f"
    weak, strong = (last_verdict(setup, actions, mine=cards) for cards in ("7s2d", "AsAd"))
    assert weak.grade is not Grade.GOOD
    assert strong.grade is Grade.BLUNDER
    assert "free" in weak.explanation


def short_stacked_turns(seed):
    rng = Random(seed)
    stacks = [rng.choice([4, 15, 40, 90, 200, 400]) for _ in range(rng.randint(2, 6))]
    prizes = rng.choice([(), (1, 1), (1, 1, 1), (50, 30, 20)])
    record = random_record(holdem(*stacks, antes=(seed % 2,) * len(stacks)), rng)
    for _, steps in replay(record):
        if (hand := steps[-1].hand).turn is not None and not hand.board:
            view = SeatView.of(hand, hand.turn, Background(prizes=prizes))
            yield from [view] * (len(view.cards) == 2)


@pytest.mark.parametrize("seeds", [range(12), pytest.param(range(12, 150), marks=pytest.mark.slow)])
def test_every_short_stacked_turn_gets_advice_and_each_play_a_grade(seeds):
    for view in (view for seed in seeds for view in short_stacked_turns(seed)):
        advice = advise(view, QUICK)
        assert advice.needed is None or 0 <= advice.needed <= 1
        plays = [view.fold(), view.call(), *[all_in(view)] * view.options.can_raise]
        assert all(0 <= grade_play(view, play, 0, QUICK).loss < 250 for play in plays)


def test_a_fold_is_explained_where_a_call_would_commit_the_player():
    setup, actions = holdem(200, 15, 15, 200, 40, 15), "p3 cbr 15, p4 f, p5 f"
    verdict = last_verdict(setup, actions, mine="AsAd")
    assert (verdict.advised, verdict.grade) == ("All-in", Grade.BLUNDER)
    assert "aces" in verdict.explanation


@pytest.mark.parametrize("stacks", [(1032, 349, 39), (728, 1194, 16), (1200, 900, 40)])
def test_a_call_has_a_price_in_a_satellite_with_a_third_player_all_in(stacks):
    actions = f"p3 cbr {stacks[2]}, p1 cbr 180"
    view = view_after(holdem(*stacks), actions, mine="AsKd", background=Background(prizes=(1, 1)))
    # Winning ends the game with a seat. Losing matters only if the short stack survives.
    pot, short = 180 + 10 + stacks[2], 2 * stacks[2] + 10
    mine, theirs = stacks[1] - 10, stacks[0] - 180 + pot - short

    def seat(mine, theirs):
        return (1 + prize_shares([mine, theirs, short], (1, 1))[0]) / 2

    folded, lost = seat(mine, theirs), seat(mine - 170, theirs + 170)
    assert analyse(view).needed == pytest.approx((folded - lost) / (1 - lost), abs=0.05)


@pytest.mark.parametrize("mine", ["Ks8d", "As5d"])
def test_a_limper_who_re_raises_may_have_been_trapping(mine):
    trap = "p2 cc, p1 cbr 40, p2 cbr 130"
    assert last_verdict(HEADS_UP, f"{trap}, p1 f", mine=mine).grade is Grade.GOOD
    called_off = last_verdict(HEADS_UP, f"{trap}, p1 cbr 300, p2 cbr 1000, p1 cc", mine=mine)
    assert called_off.advised == "Fold"


@pytest.mark.parametrize(
    ("setup", "actions", "mine", "words"),
    [
        (holdem(*[1000] * 6), "p3 cbr 1000", "AsAd", "too much"),
        (holdem(*[1000] * 6), "p3 cbr 1000", "9s8s", "too much"),
        (extreme(*[1000] * 4), "p1 cbr 1000", "As9d", "too much"),
        (HEADS_UP, f"{TO_THE_FLOP}, p2 cbr 970", "KsKd", "too much"),
        (HEADS_UP, f"{TO_THE_FLOP}, p2 cbr 970", "6d5d", "too much"),
        (HEADS_UP, f"{TO_THE_RIVER}, p1 cc, p2 cbr 10", "QsTs", "too small"),
        (extreme(*[1000] * 4), "p1 cbr 1", "AsAd", "too small"),
    ],
)
def test_an_absurd_size_is_at_least_a_mistake(setup, actions, mine, words, full_precision):
    verdict = last_verdict(setup, actions, mine=mine)
    assert verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)
    assert words in verdict.explanation


@pytest.mark.slow
@pytest.mark.parametrize(
    ("actions", "mine"),
    [
        (f"{TO_THE_FLOP}, p2 cc", "KsKd"),
        (f"{TO_THE_RIVER}, p1 cc, p2 cc", "6d5d"),
    ],
)
def test_a_trap_or_a_bluff_not_made_is_no_blunder(actions, mine, full_precision):
    assert last_verdict(HEADS_UP, actions, mine=mine).grade is not Grade.BLUNDER


def test_an_estimate_is_blamed_only_beyond_its_margin_and_harshly_only_for_what_is_left():
    grades = [grade_of(loss, 10, margin=2) for loss in (1.9, 2.1, 2.9, 4.6)]
    assert grades == list(Grade)


def test_a_live_play_is_graded_as_it_is_afterwards_and_the_good_ones_are_listed():
    actions = TO_THE_RIVER, "p1 cbr 100"
    view = SeatView.of(played(HEADS_UP, *actions, cards="???? QsTs"), 1)
    good = good_plays(view)
    assert good[0] == advise(view).action and view.fold() not in good
    assert {grade_play(view, play).grade for play in good} == {Grade.GOOD}
    later = assess(record_of(HEADS_UP, *actions, "p2 f", cards="???? QsTs"), 1).verdicts[-1]
    assert grade_play(view, view.fold(), later.action_index) == later
    assert (later.basis, later.sure) == (Basis.SOLVED, True)


@pytest.mark.parametrize(("action", "mine"), [("p3 cbr 25", "8s3d"), ("p3 f", "QsQd")])
def test_an_open_far_from_the_range_is_a_sure_fault(action, mine):
    verdict = last_verdict(holdem(*[1000] * 6), action, mine=mine)
    assert (verdict.grade is Grade.GOOD, verdict.basis, verdict.sure) == (False, "estimate", True)


@pytest.mark.slow
def test_going_all_in_with_aces_has_no_cliff_as_the_stacks_grow():
    depths = range(24, 38)
    shoves = [last_verdict(holdem(*[10 * d] * 6), f"p3 cbr {10 * d}", mine="AsAd") for d in depths]
    steps = [list(Grade).index(verdict.grade) for verdict in shoves]
    assert max(abs(after - before) for before, after in pairwise(steps)) <= 1
    assert max(abs(a.loss - b.loss) for a, b in pairwise(shoves)) < 1


def test_a_table_without_blinds_is_told_its_losses_in_chips():
    verdict = last_verdict(extreme(1000, 1000), "p1 cbr 50, p2 f", mine="AsAd")
    assert verdict.cost == f"{round(10 * verdict.loss)} chips"


def test_every_size_between_two_good_bets_is_good():
    checks = "p1 cc, p2 cc, p3 cc"
    actions = (
        f"p3 cc, p1 cc, p2 cc, d db JsTdKc, {checks}, d db 2h, {checks}, d db 8d, p1 cc, p2 cc"
    )
    view = SeatView.of(played(holdem(1000, 1000, 1000), actions, cards="???? ???? Qh9h"), 2)
    sizes = [play.to for play in good_plays(view) if play not in (view.call(), view.fold())]
    between = [view.raise_to(total) for total in range(min(sizes), max(sizes), 3)]
    assert len(between) > 2
    assert {grade_play(view, play).grade for play in between} == {Grade.GOOD}


def test_folding_ace_king_before_anyone_has_entered_is_not_good():
    assert last_verdict(holdem(*[1000] * 6), "p3 f", mine="AsKd").grade is not Grade.GOOD


@pytest.mark.parametrize(
    "seeds", [range(12), pytest.param(range(12, 100), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_any_play_gets_a_short_verdict_and_the_advised_one_is_good(seeds):
    for record, player in random_records(seeds):
        graded = list(graded_decisions(record, player))
        actions = enumerate(map(parse_action, record.actions))
        mine = [n for n, action in actions if isinstance(action, Play) and action.player == player]
        assert [one.verdict.action_index for one in graded] == mine
        for view, made, advised, verdict, _ in graded:
            assert len(verdict.explanation) <= 200, verdict
            assert 0 <= verdict.loss <= sum(record.setup.stacks) / view.big_blind
            if (advice := advise(view)).move != verdict.advised:
                # Two raises that each cover every opponent are one and the same play.
                rivals = [view.hand.players[other] for other in view.opponents]
                assert min(made.to, advice.action.to) >= max(p.bet + p.stack for p in rivals)
                assert (verdict.advised, verdict.loss) == (verdict.played, 0)
            obeyed = (*record.actions[: verdict.action_index], write_action(advised))
            *_, last = graded_decisions(replace(record, actions=obeyed), player)
            assert (last.verdict.grade, last.verdict.loss) == (Grade.GOOD, 0)


def redealt(record, player, since, rng):
    """The same plays, with other cards for the opponents and for the board from `since` on."""
    actions = list(map(parse_action, record.actions))
    seen = [card for a in actions[:since] if isinstance(a, DealBoard) for card in a.cards]
    seen += actions[player].cards
    pack = rng.sample([card for card in PACK if card not in seen], 52 - len(seen))
    for index, action in enumerate(actions):
        hidden = isinstance(action, DealHole) and action.player != player
        if hidden or (isinstance(action, DealBoard) and index >= since):
            actions[index] = replace(action, cards=tuple(pack.pop() for _ in action.cards))
        elif isinstance(action, Show):
            actions[index] = Show(action.player)
    return HandRecord(record.setup, tuple(map(write_action, actions)))


@pytest.mark.slow
def test_hidden_cards_and_cards_to_come_change_no_verdict():
    compared = 0
    for record, player in random_records(range(12)):
        for number, verdict in enumerate(assess(record, player).verdicts):
            other = redealt(record, player, verdict.action_index, Random(number))
            assert other != record
            assert assess(other, player).verdicts[number] == verdict
            compared += 1
    assert compared > 8


def test_unknown_cards_get_no_verdicts_unless_they_are_shown_in_the_end():
    actions = "p2 cbr 1000, p1 cc, p1 sm 7s2d, p2 sm ????"
    record = record_of(HEADS_UP, actions, cards="???? ????")
    assert assess(record, 1).verdicts == ()
    assert [verdict.grade for verdict in assess(record, 0).verdicts] == [Grade.BLUNDER]


@pytest.mark.slow
@pytest.mark.parametrize("variant", [Variant.CASH, Variant.EXTREME])
def test_poor_styles_lose_far_more_than_the_pro_and_are_far_less_accurate(variant):
    def graded(style):
        hands = islice(hands_of(style, PRESETS[variant]), 100)
        verdicts = [one for seated in hands for one in assess(*seated, quick=True).verdicts]
        return sum(verdict.loss for verdict in verdicts), Accuracy.of(verdicts).share

    loss, accuracy = graded("pro")
    for style in "caller", "maniac", "station":
        found = graded(style)
        assert found[0] > 3 * loss and found[1] < accuracy - 0.15, (style, found, accuracy)
    assert graded(CHECK_AND_FOLD)[1] < 0.5


def test_accuracy_weighs_clear_decisions_and_leaves_out_the_rest():
    def verdict(grade, weight):
        return Verdict(0, "Call", "Fold", 1.0, grade, sure=bool(weight), weight=weight)

    right, wrong, unclear = (
        verdict(Grade.GOOD, 3),
        verdict(Grade.MISTAKE, 1),
        verdict(Grade.GOOD, 0),
    )
    assert Accuracy.of([right, wrong, unclear]) == (3, 4, 2)
    assert Accuracy.of([unclear]).share is None and unclear.label == "Too close to call"
    six = holdem(*[1000] * 6)
    routine, opened = (
        last_verdict(six, a, mine=m) for a, m in (("p3 f", "7s2d"), ("p3 cbr 25", "AsAd"))
    )
    assert routine.sure and routine.weight == 0 < opened.weight


@pytest.mark.parametrize("prizes", [(), (50, 30, 20)])
def test_a_call_of_an_all_in_loses_no_more_than_it_costs(prizes):
    setup, paid = holdem(4000, 535, 100, 1500), Background(prizes=prizes)
    for actions in "p3 f, p4 f, p1 cbr 4000", "p3 f, p4 cbr 25, p1 cbr 4000":
        verdict = last_verdict(setup, actions, "p2 cc", mine="7s2d", background=paid)
        assert verdict.grade is Grade.BLUNDER and verdict.loss <= 52.5


def test_a_quick_grading_is_final_unless_it_says_that_it_is_not():
    final = 0
    for record, player in islice(hands_of("rock", PRESETS[Variant.CASH]), 12):
        if not (quick := assess(record, player, quick=True)).provisional:
            full = assess(record, player)
            assert quick.verdicts == tuple(replace(v, explanation="") for v in full.verdicts)
            final += quick.expected == full.expected
    assert final > 6
