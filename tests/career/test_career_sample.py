import shutil

from game.career import climb, notebook
from game.career.manager import report
from tests.support.games import SAMPLES


def test_a_version_1_career_opens_whole(open_copy):
    manager = open_copy()
    manager.file.path.parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "careers" / "version-1.json", manager.file.path)
    career = manager.career
    [entry], [ungraded] = career.entries.values(), career.ungraded.values()
    assert (career.bankroll, entry.charged, entry.worth, entry.coached) == (1420, 500, 495, True)
    assert (ungraded.event, ungraded.hands) == ("cellar-tournament", 17)
    assert climb.stars_in(career, climb.open_rooms(career)[0]) == 12
    assert career.trophies == ("wheel", "full-marks")
    assert career.rivals["dot"].memory["Zoë"]["shoves"] == 15
    assert notebook.page(career, "dot").figures[:2] == (
        ("Hands seen", "19"),
        ("Plays the hand", "47%"),
    )
    # Its autosave is not here, so the chips on the table come back.
    assert report(manager.home, "Zoë") == {"bankroll": 1915, "room": "palm-court"}


def test_a_version_2_career_opens_with_its_grades(open_copy):
    manager = open_copy()
    manager.file.path.parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "careers" / "version-2.json", manager.file.path)
    [entry] = manager.career.entries.values()
    assert list(entry.grades) == [1, 2, 3] and entry.grades[2] == (1, 1, 1)
