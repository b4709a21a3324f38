"""Kenji, a mathematician, who chews his pencil."""

from tools.art.portraits.brushes import cloth, dab, inked
from tools.art.portraits.dress import SLIM_SHOULDERS, bow_tie
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import GRIP, hand
from tools.art.portraits.head import Skin, head, neck, nose, paired
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import IVORY, WHITE, diamond
from tools.art.svg import circle, line, mirrored, path, place


def _blackboard() -> str:
    figures = (
        "M18 84H38M24 84V100M32 84Q31 101 37 99M14 128L44 138L42 112ZM37 136V130L43 131"
        "M180 104H162L172 114L162 124H180M44 44H56M50 38V50M150 138H166M150 144H166"
    )
    return line(figures, WHITE, 1.6, opacity=0.45)


def draw(mood: Mood) -> Portrait:
    skin, hair, wire = Skin("#efc49a"), "#1c1e2c", "#3a2a26"
    face = Face(skin, mood)
    pencil = (
        inked("M0 0H30V5H0Z", "#f2b632")
        + inked("M0 0L-7 2.5L0 5Z", "#f4dcb4")
        + inked("M30 0H35V5H30Z", "#e8747c")
    )
    lens = circle(0.5, 0.5, 12, WHITE, fill_opacity=0.14, stroke=wire, stroke_width=2.2)
    return Portrait(
        "#1f9a9a",
        mood,
        _blackboard(),
        neck(skin, 15),
        cloth(SLIM_SHOULDERS, IVORY),
        cloth("M48 169L74 159L98 190L122 159L148 169L146 215L50 215Z", "#34427c"),
        line("M74 161L98 190L122 161", "#f0a03c", 2.6),
        path("".join(diamond(x, 178, 4, 6) for x in (64, 73, 123, 132)), "#7f93d8"),
        mirrored(inked("M81 152L98 166L86 174L76 160Z", WHITE), axis=98),
        bow_tie("#f0642f", 170),
        face.posed(
            head(skin, 34, 33, (24, 35), (6, 47)),
            face.eyes(Eye("#4d3020", upper=5, lower=3, slant=7)),
            nose(skin, 5, 18),
            face.mouth(11, 1.6, y=31, tilt=-8),
            inked(
                "M-33 2C-52-30-36-60-4-59Q2-68 14-68Q9-64 10-60Q20-66 29-62L23-56"
                "C42-48 44-20 35 0Q34-18 28-31Q26-26 22-24Q18-31 10-35Q10-27 3-22"
                "Q1-28-5-33Q-7-25-16-22Q-14-26-17-30Q-20-19-28-13Z",
                hair,
            ),
            *(
                dab((x, -50), (x - 1, -44), (x + 2, -35), 3, "#464f78")
                for x in (-22, -10, 2, 15, 27)
            ),
            face.brows(hair, 3, (12, 15, 12), (13, 18, 15)),
            face.telling(place(pencil, x=58, y=22, turn=167, scale=1.4))
            or place(pencil, x=-30, y=-1, turn=-140),
            place(
                paired(lens),
                line("M1-2Q5-5 10-2M-24-2L-32-4", wire, 2.2),
                y=face.by_mood(1, stung=5),
                turn=face.by_mood(0, stung=-7),
            ),
            tilt=4,
            y=98,
        ),
        face.telling(hand(GRIP, skin, IVORY, (146, 138), turn=-14, scale=0.9, elbow=-20)),
        facing_left=True,
    )
