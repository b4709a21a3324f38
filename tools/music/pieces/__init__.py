"""Every piece, by the name that the game asks for."""

from pathlib import Path

from tools.music.pieces import ballroom, cellar, library, lobby, palm_court, penthouse

MUSIC = Path(__file__).resolve().parents[3] / "sounds" / "music"
PIECES = {
    "lobby": lobby.PIECE,
    "cellar": cellar.PIECE,
    "palm-court": palm_court.PIECE,
    "ballroom": ballroom.PIECE,
    "library": library.PIECE,
    "penthouse": penthouse.PIECE,
}
