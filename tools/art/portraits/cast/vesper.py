"""Vesper, who may be a spy."""

from tools.art.portraits.brushes import cloth, dab, inked
from tools.art.portraits.dress import SLIM_SHOULDERS
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.head import Skin, head, nose, paired
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import sparkle
from tools.art.svg import circle, line, path, place


def draw(mood: Mood) -> Portrait:
    skin, hair, lowlight = Skin("#f1d5c6"), "#f1eee4", "#b9b8c2"
    lens = "M-12-5Q2-9 17-10Q17 10 2 10Q-11 10-12-5Z"
    face = Face(skin, mood, proud=True)
    return Portrait(
        "#27496e",
        mood,
        "".join(
            circle(100, 96, radius, "none", stroke="#a9dcff", stroke_width=width, opacity=0.2)
            for radius, width in ((68, 7), (83, 3))
        ),
        face.posed(
            inked("M-50 56C-44 30-60-54-2-57C50-58 46 10 48 50L20 44H-20Z", lowlight), tilt=-3
        ),
        cloth(SLIM_SHOULDERS, "#14161e"),
        inked("M82 130H115L117 170Q98 198 80 170Z", "#2a2e3c"),
        cloth("M70 138L48 152L62 176L54 182L98 214L82 168Z", "#343a4e"),
        cloth("M126 138L150 152L136 176L144 182L98 214L115 168Z", "#454d66"),
        path(sparkle(134, 160, 7), "#cdeeff"),
        face.posed(
            head(skin, 32, 32, (22, 35), (5, 49), blush=0.12),
            dab((-26, 15), (-20, 26), (-11, 28), 3, skin.shade),
            face.eyes(Eye("#5f93b8", upper=4, lower=3.2, slant=8, lashes=True, lid="#8d8aa6")),
            face.brows("#6b5d56", 2.2, (11, 16, 15)),
            nose(skin, 4, 20),
            face.lips("#a3122f", 11, 0.3, y=33, tilt=-3),
            place(
                paired(
                    path(lens, "#0c1c38", fill_opacity=0.68, stroke="#07080c", stroke_width=2.2)
                ),
                line("M1-4Q5-6 10-4M-28-8L-34-6", "#07080c", 2.6),
                line("M-23 3L-18-4M26 6L31-1", "#cdeeff", 1.5, opacity=0.75),
                y=face.by_mood(0, thinking=11, pleased=10, stung=13),
                turn=face.by_mood(0, stung=9),
            ),
            inked(
                "M16-40C6-22-14-20-27-12C-35 8-28 34-17 52Q-34 62-52 57C-44 30-60-54-2-57"
                "Q12-57 18-52C46-50 46 10 49 50Q38 56 26 48C38 24 40-22 16-40Z",
                hair,
            ),
            dab((12, -46), (-32, -36), (-38, 2), 3.4, "#cfccd0"),
            dab((-36, -4), (-41, 26), (-30, 53), 3, lowlight),
            dab((2, -53), (-48, -46), (-45, 30), 1.8, "#cfccd0"),
            dab((24, -43), (45, -14), (38, 46), 2.4, "#cfccd0"),
            line("M16-40L18-52", lowlight, 1.4),
            tilt=-3,
        ),
        facing_left=True,
    )
