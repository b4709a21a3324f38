"""The way of a run: payouts, rides, targets, the bar and the review."""

import pytest
from msgspec.structs import replace

from game.afterhours import bar, words
from game.afterhours.charms import LOCKED
from game.afterhours.hotel import BOSS_RULES, BOSSES, DECKS, target_of
from game.afterhours.moves import Swap, SwapFor
from game.afterhours.odds import move_values
from game.afterhours.review import reviewed
from game.afterhours.run import Buy, MoveCharm, RunCall, Sell, apply, fault_in, new_run
from game.afterhours.state import TABLES, Ending, Held, Offer, RunPhase
from game.engine.blackjack.state import Move
from game.engine.errors import IllegalActionError
from game.simulation.run.runs import positions
from tests.support.runs import cards, holding

KINGS = "Kc " * 30
"""Whatever is drawn, by either side, is a king."""


def against_kings(own, up="8d", **changes):
    return holding(own, up, deck=KINGS, **{"target": 1000, **changes})


@pytest.mark.parametrize(
    ("own", "up", "move", "ending", "pot", "banked"),
    [
        ("Qs 9h", "8d", Move.STAND, Ending.WON, 19, 0),
        ("Qs 8h", "8d", Move.STAND, Ending.PUSH, 18, 0),
        ("Qs 7h", "8d", Move.STAND, Ending.LOST, 0, 0),
        ("Qs 2h", "6d", Move.STAND, Ending.DEALER_BUST, 12, 0),
        ("Qs 2h", "6d", Move.HIT, Ending.BUST, 0, 0),
        ("6s 4h", "8d", Move.DOUBLE, Ending.WON, 40, 0),
        ("4s 2h", "8d", Move.DOUBLE, Ending.LOST, 0, -60),
    ],
)
def test_what_a_hand_pays(own, up, move, ending, pot, banked):
    run, paid, _ = apply(against_kings(own, up), move)
    assert (paid.hand.ending, run.pot, run.banked, run.hands_left) == (ending, pot, banked, 9)
    assert run.phase is (RunPhase.CHOOSING if pot else RunPhase.READY)


def test_a_winning_blackjack_earns_a_tip():
    assert apply(against_kings("As Qh"), Move.STAND).payout.tips == 1
    assert apply(against_kings("As Qh", "Ad"), Move.STAND).payout.tips == 0


def test_each_hand_pays_more_than_the_last():
    assert apply(against_kings("Qs Th", hands_dealt=4), Move.STAND).run.pot == 20 * 2.5


@pytest.mark.parametrize(
    ("own", "rides", "charms", "pot", "banked"),
    [
        ("Qs 9h", 1, "", 219, 0),
        ("Qs 9h", 2, "", 269, 0),
        ("Qs 8h", 1, "", 118, 0),
        ("Qs 7h", 1, "", 0, 0),
        ("Qs 7h", 1, "parachute handkerchief", 0, 108),
    ],
)
def test_a_ride(own, rides, charms, pot, banked):
    run = apply(against_kings(own, pot=100, rides=rides, charms=charms), Move.STAND).run
    assert (run.pot, run.banked) == (pot, banked)


def test_reaching_the_target_pays_tips_and_keeps_hands():
    run, _, takings = apply(against_kings("Qs 9h", banked=990, hands_left=12, tips=11), Move.STAND)
    assert takings == (1009, 5, 2, 2, 7)
    assert (run.phase, run.table, run.tips, run.score) == (RunPhase.BAR, 1, 20, 1009)
    assert apply(run, RunCall.NEXT).run.hands_left == 17


def test_missing_the_target_ends_the_run():
    run = apply(against_kings("Qs 9h", banked=980, hands_left=1), Move.STAND).run
    assert (run.phase, run.score, run.won) == (RunPhase.OVER, 999, False)
    with pytest.raises(IllegalActionError, match="over"):
        apply(run, RunCall.DEAL)


def test_a_win_can_go_on_without_end():
    last = against_kings("Qs 9h", banked=990, table=TABLES - 1, house_rule="audit")
    run = apply(last, Move.STAND).run
    assert run.phase is RunPhase.WON and run.won
    run = apply(apply(run, RunCall.NEXT).run, RunCall.NEXT).run
    assert run.phase is RunPhase.PLAYING and run.target > target_of(TABLES - 1)
    assert BOSS_RULES[run.house_rule].boss == BOSSES[0]


@pytest.mark.parametrize(
    ("rule", "actions", "refusal"),
    [
        ("regulations", [Swap(SwapFor.FIRST)], "house rule"),
        ("encore", [Move.STAND, RunCall.BANK], "must ride"),
        ("no-slate", [Move.STAND, RunCall.RIDE], "deal"),
        ("audit", [Swap(SwapFor.FIRST), Swap(SwapFor.FIRST)], "once"),
        ("audit", [Swap(SwapFor.UP_CARD)], "Magnet"),
        ("audit", [Swap(SwapFor.FIRST, 1)], "no such spare"),
        ("audit", [Swap(SwapFor.FIRST), Move.HIT, Move.DOUBLE], "two cards"),
    ],
)
def test_what_is_refused(rule, actions, refusal):
    run = against_kings("Qs 9h", table=2, house_rule=rule)
    for action in actions[:-1]:
        run = apply(run, action).run
    with pytest.raises(IllegalActionError, match=refusal):
        apply(run, actions[-1])


def test_charms_grow_after_they_have_scored():
    run, paid, _ = apply(against_kings("Qc 9c", charms="clover tip-jar"), Move.STAND)
    assert (paid.pot, run.charms[0].growth, run.tips) == (19 + 12, 2, 5)


def test_a_choice_does_not_change_the_next_deal():
    def second_hand(move):
        run = apply(replace(new_run(5), target=10**6), move).run
        run = apply(run, RunCall.BANK).run if run.phase is RunPhase.CHOOSING else run
        return apply(run, RunCall.DEAL).run.hand

    assert second_hand(Move.STAND) == second_hand(Move.DOUBLE) != new_run(5).hand


def at_bar(*offers, **changes):
    return replace(new_run(1), phase=RunPhase.BAR, hand=None, offers=offers, **changes)


def test_buying_selling_and_moving():
    run = at_bar(Offer(4, "rose"), Offer(9, "crown"), tips=12, charms=(Held("monocle"),))
    run = apply(run, Buy(0)).run
    assert ([held.charm for held in run.charms], run.tips) == (["rose", "monocle"], 8)
    for action, refusal in (
        (Buy(0), "sold"),
        (Buy(1), "costs 9"),
        (Buy(-1), "1 to 2"),
        (Sell(2), "1 to 2"),
    ):
        with pytest.raises(IllegalActionError, match=refusal):
            apply(run, action)
    run = apply(apply(run, MoveCharm(0, 1)).run, Sell(0)).run
    assert (run.charms, run.tips) == ((Held("rose"),), 10)


def test_a_full_set_of_charms_is_offered_a_polish():
    others = tuple(map(Held, ("umbrella", "braces", "mirror")))
    charms = (Held("rose", stars=1), Held("crown", stars=3), *others)
    assert not any(offer.stars for offer in bar.stock(at_bar(charms=charms[:4])).offers)
    run = bar.stock(at_bar(charms=charms, tips=10))
    assert bar.offer_text(run, run.offers[2]) == (
        "Each heart in your hand gives +6 mult. Up from +4.5 mult."
    )
    after = apply(run, Buy(2)).run
    assert (after.charms, after.tips) == ((Held("rose", stars=2), *charms[1:]), 1)
    with pytest.raises(IllegalActionError, match="sold"):
        apply(apply(run, Sell(0)).run, Buy(2))


def test_the_bar_sells_no_charm_for_cards_that_the_deck_lacks():
    def offered(deck):
        run = at_bar(deck=DECKS[deck].cards, charms=(Held("rose"),))
        bars = (bar.stock(replace(run, rerolls=n + 1)) for n in range(120))
        return {offer.charm for each in bars for offer in each.offers}

    assert {"thimble", "tiepin", "clover"} <= offered("house")
    assert "thimble" not in offered("piquet") and not {"tiepin", "clover"} & offered("velvet")


def test_a_change_of_deck():
    offer = Offer(3, service="gilt", removes=cards("As"), adds=cards("Asg"))
    deck = apply(at_bar(offer), Buy(0)).run.deck
    assert len(deck) == 52 and set(deck) ^ set(DECKS["house"].cards) == set(cards("As Asg"))


def test_a_seed_tells_which_charms_were_locked():
    def offered(seed):
        bars = (
            bar.stock(at_bar(seed=seed, rerolls=n + 1, charms=(Held("rose"),))) for n in range(150)
        )
        return {offer.charm for run in bars for offer in run.offers}

    assert offered(bar.seed_with_locks(7, frozenset(["glove"]))) & set(LOCKED) == {"glove"}
    assert len(offered(7) & set(LOCKED)) > 8 and "rose" not in offered(7)


@pytest.mark.slow
@pytest.mark.parametrize("deck", DECKS)
def test_every_position_of_a_run_could_be_loaded(deck):
    played = list(positions(replace(new_run(3, deck), tips=30, target=10), "random"))
    assert {fault_in(run) for run in played} == {""} and played[-1].phase is RunPhase.OVER


def test_the_review_tells_a_slip_from_luck():
    run = against_kings("6s 4h")
    assert move_values(run)[Move.DOUBLE] == pytest.approx(40)
    review = reviewed(run, Move.STAND, apply(run, Move.STAND))
    assert (review.decisions, review.best_moves) == (1, 0)
    assert (review.given_up, review.luck) == pytest.approx((0.04, 0))
    assert words.decision_words(review.key_decisions[0]).endswith("Best was to double: 40.")


def test_standing_on_twenty_is_right_but_earns_no_praise():
    run = against_kings("Qs Jh")
    review = reviewed(run, Move.STAND, apply(run, Move.STAND))
    assert (review.best_moves, review.key_decisions) == (1, ())


def test_luck_is_what_the_cards_paid_beyond_the_odds():
    run = holding("Qs 9h", "8d", target=100)
    turn = apply(run, Move.STAND)
    expected = (turn.run.pot - move_values(run)[Move.STAND]) / 100
    assert expected and reviewed(run, Move.STAND, turn).luck == pytest.approx(expected)


@pytest.mark.parametrize(
    ("number", "shown"),
    [
        (2.5, "2.5"),
        (-1200, "−1,200"),
        (9_999_999, "9,999,999"),
        (12_345_678, "12.3 million"),
        (123 * 10**9, "123 billion"),
        (4567 * 10**297, "4.56e300"),
    ],
)
def test_any_score_can_be_shown(number, shown):
    assert words.figure(number) == shown


def test_a_chance_is_never_rounded_to_a_certainty():
    assert list(map(words.chance, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "1%", "50%", "99%", "100%"]
