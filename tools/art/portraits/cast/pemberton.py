"""Pemberton, a banker, who checks his watch."""

from tools.art.portraits.brushes import INK, cloth, dab, inked
from tools.art.portraits.dress import jacket, pearl
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import FLAT, hand
from tools.art.portraits.head import Skin, head, neck, nose, paired
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import DARK_GOLD, GOLD, NAVY, PALE_GOLD, WHITE, rays
from tools.art.svg import circle, ellipse, line, path, place


def _watch() -> str:
    return place(
        line("M0 18Q-14 52-42 44", GOLD, 2, stroke_dasharray="2 2.6"),
        circle(0, -22, 4, "none", stroke=GOLD, stroke_width=2.4),
        circle(0, 0, 19.5, GOLD, stroke=DARK_GOLD, stroke_width=1.4),
        circle(0, 0, 15.5, WHITE),
        path(rays((0, 0), 11.5, 14.5, 12, 0.2), INK),
        line("M0-11V0L7 4", INK, 2),
        x=143,
        y=144,
    )


def draw(mood: Mood) -> Portrait:
    skin, hair, felt = Skin("#f0bda2"), "#77706c", "#24242e"
    face = Face(skin, mood)
    return Portrait(
        "#7f8f9c",
        mood,
        circle(100, 100, 80, "none", stroke=NAVY, stroke_width=17, opacity=0.25)
        + circle(
            100,
            100,
            80,
            "none",
            stroke=PALE_GOLD,
            stroke_width=6,
            stroke_dasharray="0.1 20.84",
            opacity=0.7,
        ),
        neck(skin, 23),
        jacket("#33364a", "#484c66"),
        cloth("M91 165L105 165L103 174L110 210L86 210L93 174Z", "#2f7a56"),
        pearl(98, 181, 2.6),
        face.posed(
            inked("M-26 42Q4 74 33 42Z", skin.shade),
            head(skin, 31, 37, (36, 36), (13, 49), blush=0.42),
            inked("M-36-24H-24L-27 4L-32 2Z", hair),
            face.eyes(Eye("#6f7f70", upper=3.6, lower=3.2, slant=-4)),
            face.brows("#5c5552", 3.2, (12, 15, 11)),
            line(
                "M-7 20Q-17 28-16 40M19 20Q27 28 25 39M-1 45Q6 47 13 45",
                skin.crease,
                1,
                opacity=0.6,
            ),
            face.mouth(9, -1.2, y=34),
            nose(skin, 6.5, 20),
            inked("M6 25Q-2 22-9 30Q0 30 6 28Q12 30 20 29Q14 22 6 25Z", hair),
            place(
                paired(
                    ellipse(
                        1,
                        2,
                        10.5,
                        8.5,
                        WHITE,
                        fill_opacity=0.22,
                        stroke=DARK_GOLD,
                        stroke_width=1.5,
                    )
                ),
                line("M-1 0Q5-7 11 0", DARK_GOLD, 1.8),
                line("M-22 5Q-34 30-28 52", INK, 0.9),
                y=face.by_mood(1, stung=7),
                turn=face.by_mood(0, stung=8),
            ),
            place(
                inked("M-33-28C-37-76 37-76 34-28Z", felt),
                dab((8, -58), (24, -55), (27, -41), 4, "#666a80"),
                path("M-33.5-38Q0-33 34.5-38L34-26H-33Z", "#0f0f14"),
                inked(
                    "M-46-33Q-40-28-32-29Q0-34 34-29Q43-28 48-33"
                    "Q50-20 35-21Q0-28-33-21Q-48-20-46-33Z",
                    felt,
                ),
                y=face.by_mood(0, stung=-4),
                turn=face.by_mood(0, stung=-7, pleased=5),
            ),
            y=95,
            scale=1.17,
        ),
        face.telling(hand(FLAT, skin, "#33364a", (150, 152), turn=4, scale=1.05), _watch()),
        facing_left=True,
    )
