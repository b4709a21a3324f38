import json
from datetime import date, timedelta
from hashlib import sha256

import pytest

from game.engine.cards import write_cards
from game.engine.errors import GameError
from game.engine.poker.record import final_hand
from game.engine.poker.view import SeatView
from game.storage.training import HandResult, Scored
from game.training.daily import Daily, DailyScore, attempt_file, deals_of, glance
from game.training.schedule import today

DAY = date(2026, 3, 14)


def until_my_turn(hand):
    while hand.game.busy:
        hand.advance()
    return hand.game.view.mine


def play(daily, choose=SeatView.check_or_fold, hands=10):
    while len(daily.chips) < hands:
        hand = daily.next_hand()
        while until_my_turn(hand) and not hand.game.finished:
            hand.act(choose(hand.game.view.mine))
    return daily


def path_of(home, day=DAY):
    return attempt_file(home, "Zoë", day, print).path


def test_a_dates_cards_never_change():
    deals = deals_of(DAY, "Zoë")
    everything = " ".join(write_cards(deal.cards) for deal in deals)
    assert write_cards(deals[0].cards[:13]) == "4h6hAdTs5dKsQs6c3hTd5c9h7s"
    assert sha256(everything.encode()).hexdigest()[:16] == "849c5d1d7cff4f74"


def test_the_cards_go_by_the_date_and_not_by_the_player():
    cards = [deal.deck for deal in deals_of(DAY, "Zoë")]
    namesake = deals_of(DAY, "Zoë")[0].seats[1].name
    assert cards == [deal.deck for deal in deals_of(DAY, namesake)]
    assert not set(cards) & {deal.deck for deal in deals_of(DAY + timedelta(1), "Zoë")}
    assert len(set(cards)) == 10 and all(len(set(deck)) == 52 for deck in cards)


def test_every_hand_has_fresh_stacks_and_the_same_cards_however_it_is_played(home):
    for choose in (SeatView.call, lambda view: view.raise_to(10**6)):
        daily = play(Daily(home, "Zoë", DAY, practice=True), choose, 3)
        for deal, actions in zip(daily.deals, daily.hands, strict=False):
            hand = final_hand(deal.record(actions))
            assert hand.setup.stacks == (1000,) * 4
            assert hand.players[deal.position].cards == deal.cards[:2]
            assert hand.board == deal.cards[8 : 8 + len(hand.board)]
        daily.close()
    assert not path_of(home).exists()


def test_stopping_after_any_action_goes_on_as_if_nothing_had_happened(home):
    unbroken = play(Daily(home, "Zoë", DAY, practice=True), SeatView.call, 1)
    while not (daily := Daily(home, "Zoë", DAY)).chips:
        hand = daily.next_hand()
        hand.advance() if hand.game.busy else hand.act(hand.game.view.mine.call())
    assert daily.hands == unbroken.hands


def test_a_second_copy_cannot_take_back_a_move(open_home):
    first, second = (Daily(open_home(), "Zoë", DAY) for _ in range(2))
    hands = [first.next_hand(), second.next_hand()]
    views = [until_my_turn(hand) for hand in hands]
    hands[0].act(views[0].fold())
    with pytest.raises(GameError, match="Another copy"):
        hands[1].act(views[1].call())
    assert Daily(open_home(), "Zoë", DAY).hands == first.hands


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda raw: raw | {"version": 2}, "newer version"),
        (lambda raw: raw | {"hands": [["p9 f"]]}, "damaged"),
        (lambda raw: raw | {"hands": [["d dh p1 2c2d"]]}, "other cards"),
        (lambda raw: raw | {"hands": raw["hands"] * 2}, "not finished"),
        (lambda raw: [], "other kind of file"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(home, spoil, cause):
    Daily(home, "Zoë", DAY).next_hand().advance()
    path = path_of(home)
    path.write_text(spoilt := json.dumps(spoil(json.loads(path.read_bytes()))))
    daily = Daily(home, "Zoë", DAY)
    daily.next_hand().advance()
    [warning] = home.take_warnings()
    assert path.name in warning and cause in warning
    assert path.read_text() == spoilt and not daily.counts


def test_another_days_deal_is_marked_as_such(home):
    remarks = [Daily(home, "Zoë", today() + timedelta(days)).remark for days in (-1, 0, 1)]
    assert remarks == ["played late", "", "played early"]


@pytest.mark.slow
def test_one_attempt_counts_and_its_line_gives_no_cards_away(home):
    daily = play(Daily(home, "Zoë", DAY))
    score = daily.score().result()
    assert [hand.player.chips for hand in score.hands] == daily.chips
    for deal, hand in zip(daily.deals, score.hands, strict=True):
        masters = final_hand(deal.record(hand.masters_actions))
        assert masters.players[deal.position].cards == deal.cards[:2]
        assert masters.stacks[deal.position] - 1000 == hand.master.chips
        assert not any(repr(card) in score.line for card in deal.cards)
    assert score.master.share > score.player.share

    kept = path_of(home).read_bytes()
    again = play(Daily(home, "Zoë", DAY, practice=True), SeatView.call).score().result()
    assert "practice" in again.line and again.player != score.player
    assert [hand.master for hand in again.hands] == [hand.master for hand in score.hands]
    assert path_of(home).read_bytes() == kept
    assert Daily(home, "Zoë", DAY).over and glance(home, "Zoë", DAY).scores == score.hands


@pytest.mark.parametrize(
    ("mine", "masters", "verdict", "luck"),
    [
        ((-105, "blunder"), (-1035, "good"), "master chose better: 1 of your 2", "You ended"),
        ((-5, "good"), (90, "mistake"), "You chose better", "The master ended"),
        ((-5, "good"), (90, "good"), "as well as", "Accuracy is the score"),
        ((-5, "mistake"), (90, "good"), "master chose better", "Accuracy is the score"),
    ],
)
def test_the_verdict_goes_by_accuracy_and_calls_the_chips_luck(mine, masters, verdict, luck):
    showings = [HandResult(chips, ("good", grade)) for chips, grade in (mine, masters)]
    score = DailyScore(DAY, [Scored(*showings, ())])
    assert verdict in score.verdict
    assert score.luck.startswith(luck) and "mostly luck" in score.luck
