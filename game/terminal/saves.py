"""The list of saves, in words."""

from datetime import datetime

from game.session.phrases import counted
from game.storage.saves.entries import Entry, listed
from game.storage.saves.folder import SaveFolder


def describe_saves(saves: SaveFolder) -> list[str]:
    from tqdm import tqdm

    paths = tqdm(saves.paths(), "Reading", unit=" saves", delay=1, leave=False)
    return [_describe(entry) for entry in listed(list(map(saves.entry, paths)))] or [
        "No saves yet."
    ]


def _describe(entry: Entry) -> str:
    name = entry.path.stem if entry.is_autosave else entry.name
    if entry.standing is None:
        return f"{name}: cannot be loaded, as {entry.problem}."
    stands = entry.standing
    chips = "" if stands.chips is None else f", {counted(stands.chips, 'chip')}"
    when = datetime.fromtimestamp(entry.when)
    over = ", finished" if stands.finished else ""
    return f"{name}: {stands.title}, {stands.player}{chips}{over}, {when:%Y-%m-%d %H:%M}."
