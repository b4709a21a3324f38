"""Inés, a novelist."""

from tools.art.portraits.brushes import INK, cloth, dab, inked
from tools.art.portraits.dress import SLIM_SHOULDERS, gem, scalloped
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.head import Skin, head, neck, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import GOLD, IVORY
from tools.art.svg import circle, line, mix, place


def draw(mood: Mood) -> Portrait:
    skin, hair, hat = Skin("#dfa87e"), "#2c1a18", "#b8332e"
    face = Face(skin, mood)
    script = (
        "M26 72H50M20 82H48M16 92H44M15 102H42M16 112H44"
        "M156 102H185M156 112H183M154 122H180M150 132H176"
    )
    quill = inked("M0 0Q-9-22 6-46Q15-22 0 0Z", IVORY) + line(
        "M-1 8Q1-20 6-42M2-16l5-5M1-20l-3-6", "#9a8a70", 1
    )
    return Portrait(
        "#d9c08a",
        mood,
        line(script, "#5a4026", 2, stroke_dasharray="8 4 3 4 12 4", opacity=0.5),
        face.posed(inked(scalloped((-1, 8), (41, 30), 13), hair), tilt=-4, y=97),
        neck(skin, 13),
        cloth(SLIM_SHOULDERS, "#1f3f4a"),
        cloth(
            "M80 153Q98 168 116 153L124 166Q114 180 100 181L92 212L70 204L82 177Q72 170 80 153Z",
            "#e6a62c",
        ),
        line("M80 164Q98 178 119 163M84 178L98 181M80 187L95 191", "#a82c28", 2),
        face.posed(
            head(skin, 31, 32, (22, 35), (5, 48), blush=0.3),
            face.eyes(Eye("#6a4218", upper=5, lower=3.8, slant=5, lashes=True, lid="#8c6250")),
            nose(skin, 5, 21),
            face.lips("#a81e30", 10.5, 1.6, y=33, tilt=-6),
            inked("M-36-24H-20Q-30-4-27 10Q-24 18-18 14Q-19 24-29 20Q-40 10-36-24Z", hair),
            inked("M26-26H36Q40 0 32 12Q34-10 26-26Z", hair),
            face.brows(hair, 2.6, (10, 14, 11), (11, 17, 13)),
            circle(-33, 29, 7, "none", stroke=GOLD, stroke_width=2),
            inked("M-41-12C-50-72 44-74 39-24Z", hat),
            dab((0, -55), (20, -55), (29, -42), 4, "#e2685a"),
            inked("M-42-26Q-4-46 38-36L40-24L-42-12Z", "#241a22"),
            inked(
                "M-50 2Q-46-14-40-17Q0-38 40-28Q47-24 48-17Q8-34-30-15Q-40-6-50 2Z",
                mix(hat, INK, 0.15),
            ),
            place(quill, x=-30, y=-26, turn=face.by_mood(-24, pleased=-14, stung=-62), scale=0.85),
            gem(-30, -27, 4, "#2aa6a0"),
            tilt=-4,
            y=97,
        ),
        facing_left=True,
    )
