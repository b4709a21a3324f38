"""Where the player's files live."""

from pathlib import Path

_CHECKOUT = Path(__file__).resolve().parents[2]


def default_saves_folder() -> Path:
    """`saves/` in a checkout; the user's data folder once installed."""
    if (_CHECKOUT / "main.py").is_file() and (_CHECKOUT / "sprites").is_dir():
        return _CHECKOUT / "saves"
    from platformdirs import user_data_path

    return user_data_path("holecard", appauthor=False) / "saves"
