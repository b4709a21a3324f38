"""Lucian Vane, a conjuror."""

from tools.art.portraits.brushes import INK, cloth, dab, inked
from tools.art.portraits.dress import bow_tie, gem, jacket
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import GLOVE, PINCH, hand
from tools.art.portraits.head import Skin, head, neck, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import GOLD, IVORY, SPADE, WHITE, diamond, glow
from tools.art.svg import circle, line, mirrored, path, place, rect

HAIR = "#15121e"
LINING = "#b81c34"


def _card(suit: str, colour: str) -> str:
    return rect(-10, -14, 20, 28, IVORY, rx=2.4, stroke="#3a2c50", stroke_width=1) + place(
        path(suit, colour), scale=0.14
    )


def _flying_cards() -> str:
    faces = (_card(SPADE, INK), _card(diamond(0, 0, 36, 52), LINING))
    return glow("aura", (100, 84), (76, 76), (0.5, "#6ff0ea", 0.6), (1, "#6ff0ea", 0)) + "".join(
        [
            circle(100, 84, 76, "url(#aura)"),
            *(
                place(place(faces[index % 2], y=-74, scale=0.85), x=100, y=100, turn=turn)
                for index, turn in enumerate(range(-80, 81, 20))
            ),
        ]
    )


def _cape() -> str:
    return mirrored(
        cloth("M98 170L52 166Q50 124 24 94Q62 96 98 124Z", HAIR),
        inked("M98 164L58 160Q55 124 34 100Q64 103 98 128Z", LINING),
        line("M46 107Q66 128 70 156M62 111Q76 130 80 150", "#7a0e22", 1.6),
        line("M26 95Q51 124 53 162", GOLD, 1.4),
        axis=98,
    )


def draw(mood: Mood) -> Portrait:
    skin = Skin("#e9c9b4")
    face = Face(skin, mood, proud=True)
    return Portrait(
        "#2c1c66",
        mood,
        _flying_cards(),
        _cape(),
        neck(skin, 15),
        jacket("#1b1826", "#39334f", shirt=WHITE),
        line("M66 172Q98 196 130 172", GOLD, 2, stroke_dasharray="2.4 2.6"),
        mirrored(gem(65, 171, 4.4, "#6ff0ea"), axis=98),
        bow_tie(IVORY, 167),
        face.posed(
            head(skin, 32, 31, (21, 36), (5, 52), blush=0.06),
            dab((-27, 12), (-18, 22), (-15, 36), 4, skin.shade),
            dab((29, 14), (24, 22), (23, 33), 2.4, skin.shade),
            face.eyes(Eye("#22b8b0", upper=4, lower=3.4, slant=10, gaze=0, lid="#8a6e90")),
            inked("M-2 43Q6 46 13 43Q14 54 7 66Q-2 56-2 43Z", HAIR),
            line("M6 48L7 58", "#d8dae6", 1.4),
            face.mouth(12, 2.2, y=35, tilt=-7),
            nose(skin, 5, 23),
            place(
                mirrored(
                    path(
                        "M1 0Q8-4 16 1Q23 3 25-6Q27 8 15 5Q7 3 1 3Z",
                        HAIR,
                        transform=f"rotate({face.by_mood(0, stung=16, pleased=-8)})",
                    )
                ),
                x=6,
                y=27,
            ),
            inked(
                "M-27 14L-32 0Q-42-22-38-40Q-30-60 2-59Q32-60 38-40Q40-22 32-2Q32-26 24-37"
                "Q12-36 5-23Q-4-37-19-37Q-28-26-27 14Z",
                HAIR,
            ),
            path("M5-25Q2-44-10-58Q-2-60 4-59Q10-42 5-25Z", "#e8eaf4"),
            dab((14, -40), (18, -52), (28, -50), 3, "#4b4670"),
            dab((-12, -41), (-24, -52), (-32, -38), 3, "#4b4670"),
            dab((-30, -6), (-31, -20), (-37, -30), 3, "#c4c6d6"),
            face.brows(HAIR, 3, (7, 15, 15), (9, 20, 18)),
            tilt=2,
            y=92,
            scale=1.15,
        ),
        place(
            _card(SPADE, INK),
            x=142,
            y=face.by_mood(132, pleased=127),
            turn=face.by_mood(14, stung=52),
            scale=1.15,
        ),
        hand(PINCH, GLOVE, "#1b1826", (139, 148), turn=30, scale=0.72),
        facing_left=True,
        jewel="#6ff0ea",
    )
