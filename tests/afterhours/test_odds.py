"""The odds against brute force: every order of a short deck is dealt through the real rules."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.afterhours import run as rules
from game.afterhours.cards import KINDS
from game.afterhours.charms import CHARMS
from game.afterhours.hotel import BOSS_RULES
from game.afterhours.moves import legal_moves
from game.afterhours.odds import move_values, preview
from game.afterhours.run import RunCall, apply, new_run
from game.afterhours.scoring import Build
from game.afterhours.state import WINS, Ending, Held, RunPhase
from game.engine.blackjack.state import Move
from tests.support.runs import cards, holding

# Few kinds of card keep the tree small.
SHORT = "Kh Kh Kh Kh Kh Kh 3hn 3hn"


class NeedsCard(Exception):
    pass


@pytest.fixture
def outcomes(monkeypatch):
    """Each way that a move can turn out, with its chance."""
    script = []

    def draw(run, among, *purpose):
        if not script:
            raise NeedsCard(among)
        return script.pop(0)

    def explore(run, move, drawn=()):
        script[:] = drawn
        try:
            with monkeypatch.context() as patch:
                patch.setattr(rules, "_draw", draw)
                return [(1.0, apply(run, move))]
        except NeedsCard as wanted:
            among = wanted.args[0]
        return [
            (chance * copies / len(among), turn)
            for card, copies in Counter(among).items()
            for chance, turn in explore(run, move, (*drawn, card))
        ]

    return explore


def brute_values(run, outcomes):
    def value(turn):
        if not turn.payout:
            return max(brute_values(turn.run, outcomes).values())
        points = run.banked + turn.payout.banked + turn.payout.pot
        return (
            run.target * (points >= run.target) if run.hands_left == 1 else min(points, run.target)
        )

    return {
        move: sum(chance * value(turn) for chance, turn in outcomes(run, move))
        for move in legal_moves(run.hand, Build(run).traits)
    }


CASES = {
    "plain": {},
    "near the target": {"target": 300, "banked": 200},
    "the last hand": {"target": 300, "banked": 200, "hands_left": 1},
    "a ride": {"charms": "spurs parachute carousel", "pot": 90, "rides": 2, "target": 3000},
    "losses that pay": {"charms": "umbrella handkerchief rabbit dice", "target": 900},
    "the spare": {"charms": "tongs magnet invitation ashtray padlock", "target": 5000},
    "a sleepy dealer": {"charms": "nightcap gavel glove braces", "own": "9d 5d"},
    "a restless dealer": {"charms": "espresso feather pillow", "own": "Jd Ad", "spares": "Qs"},
    "the hole card": {"charms": "keyhole magnet", "up": "9d 5c"},
    "three cards": {"charms": "tongs", "table": 2, "house_rule": "short-measure", "target": 400},
    "the dealer's ties": {"table": 2, "house_rule": "seniority", "target": 400},
}


@pytest.mark.slow
def test_each_move_with_many_kinds_of_card(outcomes):
    run = holding("As 5h", "Td", "9s", "rose piano", "Kh Kh Kh Ks 7s 7s 6h 4hn Ac", target=900)
    assert move_values(run) == pytest.approx(brute_values(run, outcomes))


@pytest.mark.parametrize("changes", CASES.values(), ids=CASES)
def test_each_move_is_worth_what_dealing_it_out_gives(changes, outcomes):
    run = holding(**{"own": "7h 8h", "up": "Td", "spares": "7s", "deck": SHORT, **changes})
    assert move_values(run) == pytest.approx(brute_values(run, outcomes))


def test_a_first_hit_that_is_seen(outcomes):
    run = holding("7h 3h", "Td", "8s", "crystal-ball tongs", SHORT, target=500)
    run = replace(run, hand=replace(run.hand, next_card=cards("3hn")[0]))
    assert move_values(run) == pytest.approx(brute_values(run, outcomes))
    assert preview(run, run.hand).bust == 0


@pytest.mark.parametrize("charms", ["", "gavel", "espresso", "braces"])
def test_the_chances_on_show(charms, outcomes):
    run = holding("Qh 8h", "6d", "8s", charms, SHORT + " Ac 2c")
    shown = preview(run, run.hand)

    def chance(move, endings):
        turns = outcomes(run, move)
        return sum(p for p, turn in turns if turn.payout and turn.payout.hand.ending in endings)

    assert shown.win == pytest.approx(chance(Move.STAND, WINS))
    assert shown.push == pytest.approx(chance(Move.STAND, {Ending.PUSH}))
    assert shown.bust == pytest.approx(chance(Move.HIT, {Ending.BUST}))


@pytest.mark.parametrize("charms", ["", "rose dice", "braces gavel", "crystal-ball"])
def test_what_a_double_and_a_tie_would_pay(charms, outcomes):
    run = holding("9h 8h", "7d", "8s", charms, SHORT + " Ac 2c 5s", pot=50, rides=1)
    if charms == "crystal-ball":
        run = replace(run, hand=replace(run.hand, next_card=cards("3hn")[0]))
    shown, doubled = preview(run, run.hand), outcomes(run, Move.DOUBLE)
    wins = [(chance, turn.payout.pot) for chance, turn in doubled if turn.run.hand.ending in WINS]
    assert shown.double_wins == pytest.approx(sum(chance for chance, _ in wins))
    assert shown.double_pays == min(pot for _, pot in wins)
    stood = [turn.payout for _, turn in outcomes(run, Move.STAND)]
    ties = {paid.pot for paid in stood if paid.hand.ending is Ending.PUSH}
    assert ties == (set() if "gavel" in charms else {shown.tie_pays})


def test_sixteen_against_a_six_from_the_usual_deck():
    run = holding("Th 6h", "6d", "2c")
    # Of the 48 unseen cards, only four each of A, 3, 4 and 5 and three twos do not bust.
    assert preview(run, run.hand).bust == pytest.approx(29 / 48)


def check_previews(charms, rule, seed):
    rng = Random(seed)
    run = new_run(seed)
    run = replace(
        run,
        deck=tuple(sorted([*run.deck, *rng.sample(range(KINDS), 10)])),
        charms=tuple(Held(charm, rng.randrange(9), rng.randrange(4)) for charm in charms),
        table=2 if rule else 0,
        house_rule=rule or run.house_rule,
        target=10**9,
        phase=RunPhase.READY,
    )
    for _ in range(3):
        run = apply(run, RunCall.DEAL).run
        if rng.random() < 0.7:
            values = move_values(run)
            assert list(values) == legal_moves(run.hand, Build(run).traits)
            run = apply(run, rng.choice(list(values))).run
        if run.phase is RunPhase.PLAYING:
            shown, (after, paid, _) = preview(run, run.hand), apply(run, Move.STAND)
            last = paid.counted.steps[-1]
            assert shown.score == paid.counted.score == int(last.points * last.mult + 0.5)
            assert 0 <= shown.win <= shown.win + shown.push <= 1 + 1e-9
            if paid.hand.ending in WINS:
                assert shown.win > 0 and paid.pot == shown.pays
            run = after
        if run.phase is RunPhase.CHOOSING:
            run = apply(run, RunCall.RIDE).run
        if run.phase is not RunPhase.READY:
            break


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(list(CHARMS)), min_size=2, max_size=5, unique=True),
    st.sampled_from(["", *BOSS_RULES]),
    st.integers(0, 10**6),
)
def test_a_preview_is_what_is_paid(charms, rule, seed):
    check_previews(charms, rule, seed)


@pytest.mark.release
@pytest.mark.parametrize("first", CHARMS)
def test_a_preview_is_what_is_paid_for_every_pair(first):
    for seed, second in enumerate(charm for charm in CHARMS if charm > first):
        check_previews([first, second], "", seed)
