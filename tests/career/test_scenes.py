import pytest

from game.career.hotel import hotel
from game.career.manager import CareerManager
from game.scenes.career.finale import FinaleScene
from game.scenes.career.lobby import LobbyScene, open_lobby
from game.scenes.career.result import ResultScene
from game.scenes.career.sit_down import record_words
from game.scenes.career.speech import SpeechScene
from game.scenes.career.victory import KeepsakeScene
from game.session.game import Deal
from game.session.past_hands import GamesHands
from tests.support.careers import CELLAR, START, all_stars, give, play_out, reckless
from tools.driver import Driver


@pytest.fixture
def window(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    settings = {"coach_pointed_out": True, "reduced_motion": True, "speed": "instant"}
    window = Driver(tmp_path, (960, 540), **settings)
    yield window
    window.close()


def lobby_with(window, **career):
    window.home.settings.override(player="Zoë")
    manager = CareerManager(window.home, "Zoë")
    manager.open()
    give(manager, **career)
    window.app.seed = 1
    open_lobby(window.app)
    window.settle()
    return manager


@pytest.mark.slow
def test_a_newcomer_signs_in_sits_down_and_leaves_by_keyboard(window):
    window.app.seed = 1
    open_lobby(window.app)
    window.settle()
    window.write("Zoë")
    window.press("Enter", "4", "Enter")
    manager = CareerManager(window.home, "Zoë")
    assert window.table.session.host.room == "cellar" and manager.career.bankroll == START - 250
    window.table.leave()
    window.settle()
    window.press("Y")
    assert isinstance(window.app.scene, ResultScene)
    window.press("Enter")
    assert isinstance(window.app.scene, LobbyScene) and manager.career.bankroll == START


def test_only_what_has_been_won_can_be_worn(window):
    lobby_with(window, stars=all_stars(CELLAR))
    window.click("Cabinet")
    cells = {(prize.kind, prize.id): cell for prize, cell in window.widgets[1]._cells.items()}
    for look in [("card back", "cellar"), ("felt", "cellar"), ("portrait", "player-cellar")]:
        window.click_at(cells[look].center)
    assert (window.app.settings.back, window.app.settings.felt) == ("cellar", "green")
    assert window.home.profiles.of("Zoë").portrait == "player-cellar"


def test_an_unreadable_career_is_shown_and_kept_when_starting_afresh(window):
    manager = lobby_with(window)
    manager.file.path.write_text("{")
    open_lobby(window.app)
    window.settle()
    assert "cut short" in window.app.scene.problem
    window.click("Register")
    window.click("Start afresh")
    assert manager.file.path.read_text() == "{"
    window.click("Start")
    assert not window.app.scene.problem and manager.career.bankroll == START


@pytest.mark.slow
def test_the_last_boss_has_an_entrance_an_exit_and_an_ending(window):
    *lower, _ = rooms = hotel().rooms
    beaten = tuple(room.id for room in lower)
    manager = lobby_with(window, stars=all_stars(*rooms), beaten=beaten, bankroll=10**6)
    window.click("Next")
    window.click("Sit down")
    assert isinstance(window.app.scene, SpeechScene)
    window.click("Skip")
    window.app.to_title()
    while "penthouse" not in manager.career.beaten:
        session = manager.enter(rooms[-1].boss_match)
        play_out(session, reckless)
    window.app.play(session)
    window.run_until(lambda: isinstance(window.app.scene, SpeechScene))
    window.settle()
    window.press("Space", "Space", "Space")
    assert isinstance(window.app.scene, KeepsakeScene) and manager.career.carried == "meridian"
    window.click("Take the lift")
    window.click("Step out")
    assert isinstance(window.app.scene, FinaleScene)
    window.click("Play on")
    assert isinstance(window.app.scene, LobbyScene) and "top-floor" in manager.career.trophies


def test_every_hand_of_an_event_is_reviewed_under_its_name(window):
    manager, event = lobby_with(window), CELLAR.events[0]
    session = manager.enter(event)
    while session.game.finished_hands < 2:
        if session.game.busy:
            session.advance()
        else:
            session.act(Deal() if session.game.finished else session.game.view.mine.check_or_fold())
    hands = GamesHands(window.home.historian, session, counting=False)
    assert [hands.load(number).title for number in (1, 2)] == [event.name] * 2


@pytest.mark.slow
def test_a_keepsake_is_bought_chosen_and_used_by_mouse(window):
    manager = lobby_with(window, beaten=(CELLAR.id,), bankroll=10**4)
    window.click("Spend")
    window.click("Buy")
    window.click("Buy")
    assert (manager.career.bankroll, manager.career.carried) == (10**4 - 750, "clover")
    window.click("Back")
    window.click("Next")
    window.click("The Porter's Clover")
    window.click("Sit down")
    while not window.table.game.view.options:
        window.press("Space")
    window.click("Favour")
    window.click_at(window.widgets[1].rect.center)
    window.settle()
    [seen] = window.table.game.view.favoured.held.values()
    assert f"cards/{seen[0]}" in [pose.sprite for pose in window.table.felt.cards.poses]
    assert not window.table.dock.favour.visible


@pytest.mark.slow
def test_a_controller_reaches_the_favour(window):
    lobby_with(window, bought=("clover",))
    window.press("Enter", "Enter")
    while not window.table.game.view.options:
        window.press("Space")
    cards, dock = window.table.game.view.mine.cards, window.table.dock
    for way in ("Right", "Up", "Up"):
        if not dock.favour.focused:
            window.press_pad(way)
    window.press_pad("A", "A")
    assert set(window.table.game.view.mine.cards).isdisjoint(cards)


def test_a_record_says_whose_lead_it_is():
    assert [record_words(2, 0), record_words(1, 3)] == ["You lead 2–0", "You trail 1–3"]
