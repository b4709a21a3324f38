"""Wren, an aviator, who pulls down her goggles."""

from tools.art.portraits.brushes import cloth, dab, inked, wash
from tools.art.portraits.dress import SLIM_SHOULDERS
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import PINCH, hand
from tools.art.portraits.head import Skin, head, neck, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import GOLD, IVORY, WHITE
from tools.art.svg import circle, ellipse, line, mirrored, path, place


def draw(mood: Mood) -> Portrait:
    skin, hair, leather = Skin("#f7cba6"), "#cf4e1a", "#6b4026"
    freckles = (
        (-20, 12),
        (-15, 10),
        (-16, 16),
        (-10, 13),
        (-22, 17),
        (-6, 10),
        (2, 8),
        (8, 9),
        (18, 11),
        (23, 14),
        (27, 10),
        (28, 16),
        (19, 16),
    )
    goggle = "".join(
        [
            ellipse(0, 0, 15, 12.5, "#3d2314"),
            ellipse(0, 0, 12, 9.8, "#7cc6e0", stroke=GOLD, stroke_width=3),
            path("M-10 2Q0 7 10 0Q8 8 0 8Q-8 8-10 2Z", "#3f8cb4"),
            line("M-5 1L1-5M1 2L5-2", WHITE, 1.8),
        ]
    )
    clouds = (
        "M0 84Q10 66 24 76Q40 72 42 90L0 94ZM148 64Q156 44 170 54Q186 50 200 70Z"
        "M150 132Q160 112 174 120Q186 108 200 122L200 138Z"
    )
    curls = (
        "M-30-30Q-54-24-49-4Q-62 6-52 20Q-62 32-46 38Q-44 52-28 46Q-16 52 0 40"
        "Q24 52 34 44Q50 46 48 32Q60 24 50 12Q56-2 46-10Q48-28 30-30Z"
    )
    face = Face(skin, mood)
    return Portrait(
        "#4a9fd6",
        mood,
        wash(clouds, WHITE, 0.6),
        face.posed(
            inked(curls, "#c64718"),
            line(
                "M-42 0Q-52 10-43 18M-46 27Q-42 38-33 36M43 4Q48 12 42 18M44 26Q42 37 33 36",
                "#ef7a36",
                2.4,
            ),
            tilt=5,
            y=97,
        ),
        neck(skin, 14),
        cloth(SLIM_SHOULDERS, leather),
        mirrored(
            cloth("M72 154Q52 152 44 166Q40 178 54 181Q58 194 74 190L90 196Z", "#dcc49a"), axis=98
        ),
        cloth(
            "M80 160Q52 168 36 150Q22 140 4 148L12 156L4 166Q22 158 34 168Q56 180 84 170Z", IVORY
        ),
        cloth(
            "M78 152Q98 166 118 152L122 168Q110 178 106 180L110 210L88 210L90 180Q78 176 75 168Z",
            IVORY,
        ),
        line("M82 164Q98 176 116 165M91 180H106", "#b5aa94", 1.4),
        face.posed(
            head(skin, 33, 34, (25, 34), (6, 46), blush=0.38),
            *(circle(x, y, 1, "#b5622f") for x, y in freckles),
            face.eyes(Eye("#4c9a3c", upper=6.4, lower=3.6, gaze=0)),
            face.brows("#a53c14", 2.4, (12, 15, 11)),
            nose(skin, 5, 17),
            face.mouth(12, 2, y=30, tilt=-4, lip="#cf5a54", parted=True),
            path(
                "M-28 18Q-42 14-42-4L-36-30H36L40-8Q40 8 33 12Q35-10 24-21Q20-15 11-17"
                "Q15-20 14-24Q2-14-12-17Q-8-20-8-24Q-16-12-26-10Q-23 2-30 6Q-32 13-28 18Z",
                hair,
            ),
            dab((-27, -18), (-38, -6), (-35, 10), 2.6, "#f58a44"),
            inked("M-41-14C-46-68 42-68 39-18Q0-38-41-14Z", leather),
            dab((-8, -51), (12, -56), (26, -45), 3, "#9a6840"),
            place(
                line("M-39-26Q0-44 37-29", "#2e1a0e", 7),
                place(goggle, x=-11, y=-37, turn=-6),
                place(goggle, x=19, y=-37, turn=6, scale=0.94),
                y=face.by_mood(0, tell=36),
            ),
            tilt=5,
            y=97,
        ),
        face.telling(hand(PINCH, Skin("#8a5a36"), leather, (141, 102), turn=16, scale=0.9)),
    )
