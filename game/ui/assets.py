"""Where the art and sounds are: inside the package once installed, else beside it."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data" / "sprites").is_dir() else _PACKAGE.parent

SPRITES = _ROOT / "sprites"
SOUNDS = _ROOT / "sounds"
