"""Nothing costly appears where something else could be pressed."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.blackjack.rules import CASINO, CLASSIC
from game.engine.poker.rules import PRESETS, Variant
from game.scenes.table.scene import TableScene
from game.session.plans import NewBlackjack, NewPoker
from game.ui.widgets.buttons import Button
from game.ui.widgets.slider import Slider
from tests.support.pressing import without_drawing
from tests.support.tables import scene_name, start_poker

HARMLESS = ("Min", "½", "¾", "Pot", "Check/fold", "Skip", "New Round", "Clear")
COSTLY_IN_DIALOGS = ("Leave", "Delete", "Overwrite", "Play again")
SHAPES = [(960, 540), (1024, 768), (2560, 1080)]
GAMES = {
    "extreme": NewPoker("Ada", replace(PRESETS[Variant.EXTREME], ante=5), bots=("caller",), seed=1),
    "cash": NewPoker("Ada", replace(PRESETS[Variant.CASH], seats=2), bots=("caller",), seed=1),
    "classic": NewBlackjack("Ada", CLASSIC, seed=1),
    "casino": NewBlackjack("Ada", replace(CASINO, decks=1, surrender=True), seed=1),
}
MUST_HAVE_SEEN = {
    "extreme": {"New Round", "Check/fold", "Skip to the end"},
    "cash": {"Rebuy", "Max"},
    "classic": {"New Round"},
    "casino": {"500", "Deal", "Yes", "Double", "Surrender"},
}


def is_costly(widget):
    """At a table, all but what is listed: a new control has to be shown to be harmless."""
    if isinstance(widget, Button):
        return widget.guarded and not widget.label.startswith(HARMLESS)
    return isinstance(widget, Slider)


def places_in_play(window, game):
    """Every place that any control takes, in random play that shows them all."""
    window.start(GAMES[game])
    table, rng, places, labels = window.table, Random(1), {}, set()
    for _ in range(600):
        window.frame(0.5)
        table.refresh(window.app.canvas.area)
        for widget in window.widgets:
            places.setdefault(widget, set()).add(tuple(widget.rect))
            labels.add(
                getattr(widget, "label", "").rstrip(" 0123456789,") or getattr(widget, "label", "")
            )
        keys = [w.key for w in window.widgets if w.usable and w.key in (*"FCSYN", "Space")]
        if table.dock.ready:
            window.frame(0.5)
            window.tap("Space" if "Space" in keys else rng.choice(keys))
        if labels >= MUST_HAVE_SEEN[game]:
            return places
    raise AssertionError(f"saw only {labels}")


@pytest.mark.parametrize("game", GAMES)
def test_no_control_moves_and_no_costly_one_shares_its_place(open_window, game):
    """Which covers every change of state at once."""
    places = places_in_play(without_drawing(open_window(speed="instant")), game)
    assert all(len(rects) == 1 for rects in places.values())
    for one, other in product(filter(is_costly, places), places):
        assert one is other or not one.rect.colliderect(other.rect), (vars(one), vars(other))


def costly_now(window):
    at_table = isinstance(window.app.scene, TableScene)
    window.app.scene.refresh(window.app.canvas.area)
    return [
        widget
        for widget in window.widgets
        if (
            is_costly(widget)
            if at_table
            else getattr(widget, "label", "").startswith(COSTLY_IN_DIALOGS)
        )
    ]


def click_and_look(window, label, corner):
    at, before = getattr(window.button(label).rect.inflate(-2, -2), corner), window.app.scene
    window.click_at(at)
    window.settle()
    assert window.app.scene is not before, label
    assert not any(widget.rect.collidepoint(at) for widget in costly_now(window)), (label, corner)


@pytest.mark.slow
@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("corner", ["topleft", "topright", "bottomleft", "bottomright"])
def test_no_dialog_opens_or_closes_on_something_costly(open_window, size, corner):
    window = without_drawing(open_window(size, speed="instant"))
    window.press("P")
    window.app.scene.rule_set.step(2)
    window.app.scene._opponents.choose("pick")
    window.app.scene.refresh(window.app.canvas.area)
    click_and_look(window, "Start", corner)
    start_poker(window)
    window.press("F5")
    walk = (
        "Menu, Resume, Menu, Save, Save, Menu, Load, Delete, Cancel, Delete, Delete, Load, "
        "Menu, Leave, Cancel, Menu, Leave, Leave, Play again"
    )
    for label in walk.split(", "):
        click_and_look(window, label, corner)


@pytest.mark.parametrize("game", ["extreme", "casino"])
def test_the_summary_puts_nothing_costly_where_a_move_was_made(open_window, game):
    window = without_drawing(open_window(speed="instant"))
    window.start(GAMES[game])
    table = window.table
    window.press("Esc", "L", "Y")
    assert scene_name(window) == "SummaryDialog" and costly_now(window)
    assert not any(widget.rect.colliderect(table.frame.controls) for widget in costly_now(window))
