"""Every piece, by the name that the game asks for."""

from pathlib import Path

from tools.music.pieces import (
    after_hours,
    after_hours_bar,
    ballroom,
    cellar,
    library,
    lobby,
    palm_court,
    penthouse,
)

MUSIC = Path(__file__).resolve().parents[3] / "sounds" / "music"
PIECES = {
    "lobby": lobby.PIECE,
    "cellar": cellar.PIECE,
    "palm-court": palm_court.PIECE,
    "ballroom": ballroom.PIECE,
    "library": library.PIECE,
    "penthouse": penthouse.PIECE,
    "after-hours": after_hours.PIECE,
    "after-hours-bar": after_hours_bar.PIECE,
}
