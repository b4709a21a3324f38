"""Odette, a flapper, who powders her nose."""

from tools.art.portraits.brushes import INK, cloth, dab, inked, sunburst
from tools.art.portraits.dress import bare_shoulders, scalloped
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import GLOVE, PINCH, hand
from tools.art.portraits.head import Skin, head, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import DARK_GOLD, GOLD, IVORY, WHITE, diamond
from tools.art.svg import circle, line, path, place, polar


def draw(mood: Mood) -> Portrait:
    skin, hair = Skin("#f6d0b4"), "#1d1522"
    feather = inked(
        "M0 0C-16-12-18-38 2-52Q16-58 26-50Q14-48 12-40L16-40Q9-32 10-24L13-25Q9-10 0 0Z", "#fdf3e0"
    )
    barbs = line(
        "M0 0Q-6-34 12-51M-2-14l-7-8M-2-24l-7-8M1-34l-5-8M-2-14l8-7M-1-26l8-6", "#d2ab7c", 1
    )
    face = Face(skin, mood)
    return Portrait(
        "#c43f7c",
        mood,
        sunburst(18),
        face.posed(
            inked("M-44 30C-56 4-52-56 0-56C48-56 52 4 43 30Q30 42 0 36Q-30 44-44 30Z", hair),
            tilt=7,
            y=97,
        ),
        bare_shoulders(skin),
        cloth("M56 169L66 168L78 188L98 196L120 188L132 167L142 169L140 215L58 215Z", "#12695f"),
        line("M62 170L73 189M136 169L125 189", GOLD, 1.6, stroke_dasharray="0.1 3.4"),
        *(
            circle(*polar(23, turn, (98, 150)), 2.1, GOLD, stroke=DARK_GOLD, stroke_width=0.6)
            for turn in range(130, 235, 11)
        ),
        face.posed(
            head(skin, 32, 32, (22, 34), (5, 46), blush=0.45),
            face.eyes(
                Eye("#2f9470", upper=6, lower=4.2, slant=6, gaze=-2, lashes=True, lid="#96608c"),
            ),
            face.brows(hair, 1.2, (13, 16, 11)),
            nose(skin, 4, 18),
            face.lips("#cf1738", 9, 2.2, y=30, tilt=-4),
            circle(22, 23, 1.2, INK),
            inked(
                "M-14 19Q-22 34-38 29C-52 10-50-54 0-54C46-54 48 8 40 26Q32 30 26 20"
                "Q35 18 32-2L30-19Q2-23-25-18Q-33 22-14 19Z",
                hair,
            ),
            dab((-18, -46), (6, -55), (26, -42), 4, "#55476b"),
            dab((-39, -12), (-43, 6), (-35, 21), 3, "#55476b"),
            inked("M-42-24Q0-42 39-27L36-36Q0-50-39-33Z", GOLD),
            path(
                "".join(
                    diamond(x, y, 3.4, 2.6)
                    for x, y in ((-16, -36), (-4, -37.5), (8, -37.5), (20, -36), (31, -33.5))
                ),
                "#12695f",
            ),
            place(feather, barbs, x=-32, y=-30, turn=-6, scale=0.72),
            circle(-32, -30, 7.5, GOLD, stroke=DARK_GOLD, stroke_width=1),
            circle(-32, -30, 4.5, "#18a08c"),
            circle(-30.5, -31.5, 1.4, WHITE),
            tilt=7,
            y=97,
        ),
        face.telling(
            inked(scalloped((118, 118), (17, 17), 11), "#ffb8d0"),
            circle(119, 118, 8, "#e8649c"),
            hand(PINCH, GLOVE, IVORY, (130, 122), turn=8, scale=0.9),
        ),
    )
