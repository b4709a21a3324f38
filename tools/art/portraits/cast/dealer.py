"""The dealer."""

from tools.art.portraits.brushes import cloth, dab, inked, sunburst
from tools.art.portraits.dress import SHOULDERS
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.head import Skin, head, neck, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import IVORY, NAVY, WHITE
from tools.art.svg import circle, line, mirrored, path, place, rect


def draw(mood: Mood) -> Portrait:
    skin, hair = Skin("#e0ac84"), "#4a2e20"
    face = Face(skin, mood)
    return Portrait(
        "#6b5a3a",
        mood,
        sunburst(24, 0.08),
        neck(skin, 17),
        cloth(SHOULDERS, IVORY),
        mirrored(
            cloth("M46 161L72 152L98 214L50 214Z", "#1c1d26"),
            inked("M79 148L98 164L84 172L74 155Z", WHITE),
            inked("M98 168L79 159Q75 169 79 179Z", "#c4202f"),
            axis=98,
        ),
        rect(93.5, 163, 9, 11, "#951624", rx=3),
        circle(98, 186, 2, NAVY),
        face.posed(
            head(skin, 33, 33, (26, 35), (8, 50)),
            inked("M-29 8L-34 2C-46-30-32-58 2-58C36-60 42-30 34-8L28-30H-26Z", hair),
            dab((-10, -48), (10, -57), (27, -44), 3.4, "#80553a"),
            line("M-16-38L-19-52", "#2b1910", 1.4),
            face.eyes(Eye("#5b4326", upper=5, lower=3)),
            face.brows(hair, 3, (10, 13, 9)),
            nose(skin, 6, 20),
            face.mouth(12.5, 2.4, y=33),
            place(
                path("M-33-22H33V-6Q0-14-33-6Z", "#0c6a44", opacity=0.22),
                path(
                    "M-36-26Q2-38 35-27L52-9Q10-22-42-9Z",
                    "#18a868",
                    stroke="#0a4a2e",
                    stroke_width=1.5,
                    fill_opacity=0.88,
                ),
                dab((4, -26), (26, -26), (41, -16), 2.6, "#9af0c0"),
                inked("M-38-24Q2-37 36-26L35-34Q2-45-37-32Z", "#0f5c3c"),
                y=-6,
            ),
            y=88,
        ),
    )
