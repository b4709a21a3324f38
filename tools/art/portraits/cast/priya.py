"""Priya, a barrister."""

from tools.art.portraits.brushes import cloth, dab, inked, wash
from tools.art.portraits.dress import SLIM_SHOULDERS
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.head import Skin, head, neck, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import GOLD, IVORY, PALE_GOLD, WHITE
from tools.art.svg import circle, line, mirrored, place, rect


def draw(mood: Mood) -> Portrait:
    skin, hair, sheen = Skin("#b97a4c"), "#1a131b", "#4d4262"
    link = (
        inked("M-11-6Q0-12 11-6Q12 5 0 11Q-12 5-11-6Z", hair)
        + dab((-8, -3), (-4, 5), (3, 6), 2.4, sheen)
        + dab((8, -4), (6, 0), (1, 2), 1.6, sheen)
    )
    plait = (
        (62, 178, -10),
        (59, 166, -8),
        (58, 154, 0),
        (59, 142, 8),
        (62, 130, 12),
        (65, 118, 14),
    )
    earring = "".join(
        [
            circle(0, 0, 2.8, GOLD),
            inked("M-7 13Q-7 3 0 3Q7 3 7 13Z", GOLD),
            line("M-6 16H7", PALE_GOLD, 2.4, stroke_dasharray="0.1 3.8"),
        ]
    )
    columns = "".join(f"M{x} 0L{x + 9} 0L{x + 9} 200L{x} 200Z" for x in range(14, 200, 18))
    face = Face(skin, mood, proud=True)
    return Portrait(
        "#7350b5",
        mood,
        wash(columns, WHITE, 0.09),
        cloth(SLIM_SHOULDERS, "#1b1a24"),
        neck(skin, 14),
        cloth("M82 153Q98 164 114 153L126 166L108 210L88 210L70 166Z", "#34323f"),
        inked("M83 152Q98 162 113 152L115 161Q98 172 81 161Z", IVORY),
        mirrored(inked("M93 166H98L96 192L85 190Z", WHITE), axis=98),
        *(place(link, x=x, y=y, turn=turn) for x, y, turn in plait),
        rect(55, 179, 14, 4.5, GOLD, rx=2),
        face.posed(
            inked("M-36 18C-52-10-44-56 0-56C42-56 46-12 35 14Z", hair),
            place(earring, x=35, y=17, scale=0.9),
            head(skin, 32, 32, (23, 34), (5, 48)),
            face.eyes(Eye("#5a2f14", upper=5, lower=3.6, slant=8, lashes=True, lid="#7c4634")),
            face.brows(hair, 2.8, (9, 13, 11), (12, 19, 14)),
            circle(5, -14, 1.9, "#a3122f"),
            nose(skin, 5, 20),
            face.lips("#94263a", 11, 1.8, y=32, tilt=-6),
            inked(
                "M5-38C-4-22-24-20-33 0C-46-24-32-55 3-54C36-54 42-22 33-2C30-20 14-24 5-38Z", hair
            ),
            dab((-2, -46), (-24, -42), (-34, -20), 3.6, sheen),
            dab((11, -46), (28, -41), (33, -23), 3, sheen),
            place(earring, x=-35, y=16),
            tilt=-3,
        ),
    )
