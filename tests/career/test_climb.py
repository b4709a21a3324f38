from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from game.bots.registry import PERSONALITIES, QUIRKS
from game.career import briefing, climb, ledger, prizes, settlement
from game.career.contests import contest_of
from game.career.deeds import FEATS
from game.career.hotel import Knockout, hotel
from game.career.prizes import glance, looks_won
from game.cast import remarks
from game.coach.grades import Accuracy
from game.engine.cards import write_cards
from game.engine.errors import GameError
from game.session.game import Deal, Leave
from game.ui.assets import SPRITES
from tests.support.careers import (
    BLACKJACK,
    CASH,
    CELLAR,
    PLAIN_BLACKJACK,
    START,
    TOURNAMENT,
    all_stars,
    give,
    play_out,
    play_until,
    reckless,
)
from tests.support.games import texts

ROOMS = hotel().rooms
NEW = ledger.new_career("Zoë")


def settled(career, event, **outcome):
    entered = ledger.enter(career, event, "ref", "game")
    return ledger.settle(entered, event, "ref", ledger.Payout(**outcome))


def test_the_data_hangs_together():
    events = [event for room in ROOMS for event in room.every_event]
    assert len({event.id for event in events}) == len(events)
    for event in events:
        assert event.feat is None or event.feat.deed in FEATS
        assert set(event.rivals) <= hotel().rivals.keys()
        assert len(event.rivals) == getattr(event.rules, "seats", 1) - 1
    for rival, plays in hotel().rivals.items():
        assert plays.bot in PERSONALITIES and plays.quirks and set(plays.quirks) <= QUIRKS.keys()
        assert bool(plays.hits) == bool(remarks.tell(rival))
    assert all((SPRITES / f"{prize.picture}.svg").is_file() for prize in prizes.prizes(NEW))


def test_no_two_nights_are_alike():
    twists = Counter(event.house.name for room in ROOMS for event in room.events if event.house)
    assert len(twists) >= 12
    twists.update(room.boss_match.house.name for room in ROOMS)
    assert "" not in twists and max(twists.values()) <= 2
    for below, room in pairwise(ROOMS):
        assert [each.emblem for each in below.events] != [each.emblem for each in room.events]
    for room in ROOMS:
        assert not room.events[0].house
        assert all(event.judges_accuracy == event.house.graded for event in room.events)
        assert all(feat.deed in FEATS for event in room.events for feat in event.feats.values())


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_a_room_pays_out_no_more_than_is_paid_in(room):
    cash = room.events[0]
    assert cash.buy_in == cash.rules.chips
    assert room.house_game.at_least >= min(event.buy_in for event in room.events)
    for event in room.events:
        if isinstance(event, Knockout):
            pool = sum(event.prizes)
            assert pool <= (event.buy_in - event.bounty) * event.rules.seats
            assert bool(event.bounty) == event.house.bounties
            shares = tuple(round(100 * prize / pool) for prize in event.prizes)
            assert event.rules.prizes in ((), shares), "the coach would count other prizes"


def test_a_star_pays_once():
    once = settled(NEW, TOURNAMENT, paid=0, stars=("feat",))
    twice = settled(once, TOURNAMENT, paid=0, stars=("feat", "result"))
    assert (once.bankroll, twice.bankroll) == (START - 200 + 150, START - 400 + 300)
    assert climb.stars_in(twice, CELLAR) == 2


def test_stars_bring_out_the_boss_who_opens_the_next_room_and_pays_once():
    boss, upstairs = CELLAR.boss_match, ROOMS[1].events[1]
    assert "comes out for" in climb.why_not(NEW, boss)
    ready = replace(NEW, stars=all_stars(CELLAR))
    assert climb.next_step(ready).event == boss
    assert "Beat Ma Barrow" in climb.why_not(settled(ready, boss, paid=0), upstairs)
    won = settled(ready, boss, paid=0, first=True)
    assert won.room == "palm-court" and not climb.why_not(won, upstairs)
    assert [prize.id for prize in briefing.news(ready, won)] == ["barrow", "cellar", "full-marks"]
    rematch = climb.as_offered(won, boss)
    assert (rematch.buy_in, rematch.prizes) == (0, (0,))


def test_whatever_happens_the_next_step_can_be_taken_and_play_goes_on_after_the_end():
    rng, career = Random(4), NEW
    for _ in range(600):
        event = climb.next_step(career).event
        stars = tuple(star for star in climb.STARS if event.feat and rng.random() < 0.2)
        paid = getattr(event, "at_least", rng.choice([0, 0, 0, 7, 3 * event.buy_in]))
        career = settled(career, event, paid=paid, stars=stars, first=rng.random() < 0.3)
    assert career.been_broke and {"top-floor", "full-marks"} <= set(career.trophies)


def test_the_house_stakes_only_the_broke_and_only_for_a_whole_game(manager):
    house = CELLAR.house_game
    with pytest.raises(GameError, match="only those who are broke"):
        manager.enter(house)
    give(manager, bankroll=3)
    manager.enter(house).act(Leave())
    assert manager.career.bankroll == 3
    session = manager.enter(house)
    play_out(session)
    assert session.game.number == house.rounds
    assert manager.career.bankroll == 3 + session.game.view.bankroll
    assert house not in climb.events_in(manager.career, CELLAR)


def test_chips_parked_on_a_table_do_not_make_a_player_broke(manager):
    give(manager, bankroll=BLACKJACK.buy_in)
    manager.enter(BLACKJACK)
    assert manager.career.bankroll == 0 and not climb.is_broke(manager.career)


@pytest.mark.slow
def test_a_challenge_has_a_limit_and_a_last_round_and_is_then_graded(open_copy):
    manager = open_copy(history=True)
    session = manager.enter(PLAIN_BLACKJACK)
    with pytest.raises(GameError, match="The limit at this table is 100"):
        session.act(Deal(110))
    assert texts(play_out(session))[-1] == "The table closes."
    assert session.game.number == PLAIN_BLACKJACK.rounds
    reference = session.host.reference
    session.host.wait_for_grades()
    found = manager.judge(reference)
    assert 20 < found.decisions <= 46 and found.share < 0.7, "always standing is poor play"
    before = manager.career
    perfect = settlement.graded(before, reference, Accuracy(20, 20, 20))
    assert "accuracy" in perfect.stars[BLACKJACK.id] and "flawless" in perfect.trophies
    assert settlement.graded(perfect, reference, Accuracy(20, 20, 20)) == perfect
    for poor in (found, Accuracy(2, 2, 2)):
        assert settlement.graded(before, reference, poor).stars == before.stars


def test_folding_rubbish_before_the_flop_is_no_credit(open_copy):
    session = open_copy(history=True).enter(CASH)
    play_until(session, lambda game: game.view.options)
    assert write_cards(session.game.view.mine.cards) == "Qh6s"
    play_until(session, lambda game: game.finished)
    session.host.wait_for_grades()
    assert session.host.career.entries[session.host.reference].grades == {1: (0, 0, 0)}


@pytest.mark.slow
def test_hands_that_the_career_has_no_grades_for_are_judged_from_the_history(open_copy):
    manager = open_copy(history=True)
    session = manager.enter(PLAIN_BLACKJACK)
    play_out(session)
    session.host.wait_for_grades()
    reference = session.host.reference
    whole = manager.judge(reference)
    give(manager, ungraded={reference: replace(manager.career.ungraded[reference], grades={})})
    assert manager.judge(reference) == pytest.approx(whole)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_tournament_pays_by_place_and_the_rivals_remember_it(open_copy, seed):
    manager = open_copy(seed)
    session = manager.enter(TOURNAMENT)
    play_out(session, reckless)
    place, career = session.game.table.places[0], manager.career
    bounties = session.game.table.bounties[0]
    purse = CELLAR.star_purse * climb.stars_in(career, CELLAR)
    assert career.bankroll - purse == START - 200 + {1: 260, 2: 140}.get(place, 0) + bounties
    assert sum(known.lost for known in career.rivals.values()) == place - 1
    remembered = manager.enter(TOURNAMENT).game.saved().seats[1].memory
    assert list(remembered) == ["Zoë"] and remembered["Zoë"]["hands"] >= 1


def test_a_place_reached_by_checking_and_folding_wins_no_star(manager):
    session = manager.enter(TOURNAMENT)
    play_until(session, lambda game: game.finished)
    game, entry = session.game, manager.career.entries[session.host.reference]
    game._table = replace(game.table, stacks=(0, 0, 0, 4000), places=(2, 3, 4, 1))
    assert settlement.result_of(TOURNAMENT, entry, game).stars == ()
    entry = replace(entry, deeds={1: ("played-for", "paid-twice")})
    assert settlement.result_of(TOURNAMENT, entry, game).stars == ("result", "accuracy")


def test_the_goals_count_chips_in_the_pot_as_gone_and_show_the_stars_that_are_held(manager):
    give(manager, stars={CASH.id: ("accuracy",)})
    session = manager.enter(CASH)
    play_until(session, lambda game: game.view.options and game.view.mine.me.bet)
    result, feat, accuracy = session.host.goals(session.game)
    assert result.progress.startswith(f"{session.game.view.mine.stack - 500}, ")
    assert (feat.state, accuracy.state, accuracy.progress) == ("open", "met", "won before")


def test_walking_out_of_a_tournament_is_last_place(manager):
    session = manager.enter(TOURNAMENT)
    play_until(session, lambda game: game.finished)
    assert "finish 4th, which pays nothing" in session.host.leaving_means(session.game)
    session.act(Leave())
    assert manager.career.bankroll == START - 200 and not manager.career.ungraded


def test_those_who_go_out_level_share_the_prizes(manager):
    game = manager.enter(TOURNAMENT).game
    game._table = replace(game.table, stacks=(0, 0, 0, 6000), places=(2, 2, 4, 1))
    assert contest_of(TOURNAMENT).finish(game).prize == 70


def test_the_title_and_the_settings_see_what_has_been_won(open_copy):
    manager = open_copy()
    manager.home.settings.override(player="Zoë")
    assert (
        glance(manager.home).caption == "Climb the Hotel Meridian"
        and not manager.file.path.exists()
    )
    manager.open()
    give(manager, stars=all_stars(CELLAR), beaten=("cellar",), trophies=("wheel", "champion"))
    assert glance(manager.home)[:2] == (f"The Palm Court · {START:,} chips", 2)
    assert looks_won(manager.home) == ({"cellar": "Cellar"}, {"cellar": "Cellar"})
    manager.file.path.write_text("[]")
    assert "cannot be read" in glance(manager.home).caption and looks_won(manager.home) == ({}, {})
