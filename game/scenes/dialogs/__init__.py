"""Panels over a dimmed scene. The three that many scenes offer are imported when first wanted."""

from typing import TYPE_CHECKING, Any

from game.scenes.scene import Context

if TYPE_CHECKING:
    from game.session.session import Session


def open_saves(context: Context, to_save: "Session[Any] | None" = None) -> None:
    from game.scenes.dialogs.saves import SavesDialog

    context.push(SavesDialog(context, to_save))


def open_settings(context: Context) -> None:
    from game.scenes.dialogs.settings import SettingsDialog

    context.push(SettingsDialog(context))


def open_help(context: Context, title: str = "") -> None:
    """At the rules of the game with that title."""
    from game.scenes.dialogs.help import HelpDialog

    context.push(HelpDialog(context, title))
