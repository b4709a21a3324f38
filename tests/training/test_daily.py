import json
from datetime import date, timedelta
from hashlib import sha256

import pytest

from game.engine.cards import write_cards
from game.engine.errors import GameError
from game.engine.poker.record import final_hand
from game.engine.poker.view import SeatView
from game.storage.documents import write_document
from game.storage.training import ATTEMPT, Attempt, Scored
from game.training.daily import Daily, DailyScore, attempt_on, deals_of, masters_actions, streak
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
    return home.profiles.folder_of("Zoë") / "daily" / f"{day}.json"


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


@pytest.mark.slow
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
    first = Daily(home, "Zoë", DAY).next_hand()
    first.act(until_my_turn(first).call())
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda raw: raw | {"version": 3}, "newer version"),
        (lambda raw: raw | {"hands": [["p9 f"]]}, "damaged"),
        (lambda raw: raw | {"hands": [["d dh p1 2c2d"]]}, "other cards"),
        (lambda raw: raw | {"hands": [raw["hands"][0][:5]] * 2}, "not finished"),
        (lambda raw: [], "other kind of file"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(home, spoil, cause):
    play(Daily(home, "Zoë", DAY), hands=1)
    path = path_of(home)
    path.write_text(spoilt := json.dumps(spoil(json.loads(path.read_bytes()))))
    daily = Daily(home, "Zoë", DAY)
    play(daily, hands=1)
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
    assert [hand.chips for hand in score.hands] == daily.chips
    for deal, hand in zip(daily.deals, score.hands, strict=True):
        masters = final_hand(deal.record(hand.masters_actions))
        assert masters.players[deal.position].cards == deal.cards[:2]
        assert masters.stacks[deal.position] - 1000 == hand.masters_chips
        assert not any(repr(card) in score.line for card in deal.cards)
    assert "%" not in score.line and "accuracy" in score.coach_says

    kept = path_of(home).read_bytes()
    again = play(Daily(home, "Zoë", DAY, practice=True), SeatView.call).score().result()
    assert "practice" in again.line and again.chips != score.chips
    assert again.masters_chips == score.masters_chips
    assert path_of(home).read_bytes() == kept
    assert Daily(home, "Zoë", DAY).over and attempt_on(home, "Zoë", DAY).scores == score.hands


@pytest.mark.parametrize(
    ("mine", "masters", "verdict", "square"),
    [
        (120, 20, "You beat the master by 100 chips.", "🟩"),
        (-35, -200, "You won nothing, but lost 165 less than the master.", "🟩"),
        (-5, 90, "The master did better by 95 chips.", "🟥"),
        (40, 40, "You tied.", "⬜"),
    ],
)
def test_the_verdict_sets_the_chips_beside_the_masters(mine, masters, verdict, square):
    score = DailyScore(DAY, [Scored(mine, ("good", "blunder"), (1, 4, 2), masters, ())])
    assert (score.verdict, score.line[-1], score.won) == (verdict, square, mine == 120)
    assert "25%" in score.coach_says


def test_the_master_and_the_opponents_play_the_same_on_every_machine():
    """This hand once ended at -70 or -130, by the processor."""
    actions = masters_actions(deals_of(date(2027, 1, 2), "Zoë")[7])
    assert ", ".join(actions[4:-2]) == (
        "p3 cc, p4 cbr 40, p1 cc, p2 f, p3 cc, d db 7h9sQc, p1 cc, p3 cc, p4 cc, "
        "d db 6h, p1 cc, p3 cc, p4 cc, d db 3d, p1 cbr 95, p3 cc, p4 f"
    )


def test_opening_a_deal_costs_nothing_until_the_first_move(home):
    day = today() + timedelta(3)
    daily = Daily(home, "Zoë", day)
    hand = daily.next_hand()
    view = until_my_turn(hand)
    assert "first move uses up" in daily.move_costs and not path_of(home, day).exists()
    hand.act(view.fold())
    assert Daily(home, "Zoë", day).has_moved and attempt_on(home, "Zoë", day).begun == today()


def test_a_deal_that_an_earlier_release_only_opened_is_still_to_be_played(home):
    hand = Daily(home, "Zoë", today()).next_hand()
    until_my_turn(hand)
    raw = {"format": "holecard-daily", "version": 1, "begun": "2026-01-01"}
    path_of(home, today()).parent.mkdir(parents=True)
    path_of(home, today()).write_text(json.dumps(raw | {"hands": [hand.game.saved().hand.actions]}))
    assert play(Daily(home, "Zoë", today()), hands=1).remark == ""
    assert attempt_on(home, "Zoë", today()).begun == today()


@pytest.mark.parametrize(
    ("played", "days"),
    [
        ({}, 0),
        ({0: 0, 1: 1, 2: 2, 4: 4}, 3),
        ({1: 1, 2: 2}, 2),
        ({2: 2, 3: 3}, 0),
        ({0: 0, 1: 0, 2: 2}, 1),
    ],
)
def test_a_streak_is_of_deals_played_on_their_own_days(home, played, days):
    """`played` has how many days ago each deal was for, and how many days ago it was begun."""
    for deal, begun in played.items():
        attempt = Attempt(ATTEMPT.marker, ATTEMPT.version, today() - timedelta(begun), ((),) * 10)
        write_document(path_of(home, today() - timedelta(deal)), attempt)
    assert streak(home, "Zoë") == days
