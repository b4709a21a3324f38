import json
import shutil

from game.career import climb, keepsakes, notebook
from game.career.hotel import hotel
from game.career.manager import report
from tests.support.careers import BLACKJACK, PLAIN_BLACKJACK, START, play_out
from tests.support.games import SAMPLES


def test_a_version_1_career_opens_whole(open_copy):
    manager = open_copy()
    manager.file.path.parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "careers" / "version-1.json", manager.file.path)
    career = manager.career
    [entry], [ungraded] = career.entries.values(), career.ungraded.values()
    assert (career.bankroll, entry.charged, entry.worth, entry.coached) == (1420, 500, 495, True)
    assert (ungraded.event, ungraded.hands) == ("cellar-tournament@1", 17)
    assert climb.stars_in(career, climb.open_rooms(career)[0]) == 12
    assert career.trophies == ("wheel", "full-marks")
    assert career.rivals["dot"].memory["Zoë"]["shoves"] == 15
    assert notebook.page(career, "dot").figures[:2] == (
        ("Hands seen", "19"),
        ("Plays the hand", "47%"),
    )
    # The key that it won is now a favour, though not at the seat that it left open.
    assert (keepsakes.carried(career).favour, entry.keepsake) == ("see one", "")
    # Its autosave is not here, so the chips on the table come back.
    assert report(manager.home, "Zoë") == {"bankroll": 1915, "room": "palm-court"}


def test_a_version_2_career_opens_with_its_grades(open_copy):
    manager = open_copy()
    manager.file.path.parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "careers" / "version-2.json", manager.file.path)
    [entry] = manager.career.entries.values()
    assert list(entry.grades) == [1, 2, 3] and entry.grades[2] == (1, 1, 1)


def test_a_version_1_seat_ends_under_its_old_rules_and_stars_follow_their_event(open_copy):
    manager = open_copy()
    manager.enter(PLAIN_BLACKJACK)
    written = json.loads(manager.file.path.read_bytes())
    written |= {"version": 1, "stars": {"palm-court-extreme": ["result", "feat"]}}
    manager.file.path.write_text(json.dumps(written))
    manager = open_copy()
    session = manager.enter(BLACKJACK)
    assert not session.game.house and session.host.bet_limit == 100
    play_out(session)
    career, (cellar, palm_court, *_) = manager.career, hotel().rooms
    purse = cellar.star_purse * len(climb.stars_at(career, BLACKJACK))
    assert session.game.number == 40 and climb.stars_in(career, palm_court) == 2
    assert career.bankroll == START - 500 + session.game.view.bankroll + purse
    assert manager.enter(BLACKJACK).game.house.name == "charlie"
