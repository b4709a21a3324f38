"""Dr Okoro, a surgeon."""

from tools.art.portraits.brushes import INK, inked
from tools.art.portraits.dress import bow_tie, jacket
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.head import Skin, head, neck, nose, paired
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import GOLD, WHITE
from tools.art.svg import circle, ellipse, line, linear_gradient, path


def draw(mood: Mood) -> Portrait:
    skin, hair, grey = Skin("#80502f"), "#1f1a1c", "#b4b0ae"
    face = Face(skin, mood, proud=True)
    return Portrait(
        "#8cc4c4",
        mood,
        "".join(circle(100, 92, radius, WHITE, opacity=0.16) for radius in (62, 74, 86)),
        neck(skin, 18),
        jacket("#eef0ec", WHITE, shirt="#b9d2e6"),
        bow_tie("#1f3f7a", 167),
        line("M73 153Q58 166 66 182M123 153Q138 160 135 172", "#2a2630", 3.2),
        circle(134, 176, 6, "#c6ced8", stroke="#4c5868", stroke_width=1.8),
        face.posed(
            head(skin, 33, 34, (27, 36), (9, 51), blush=0.08),
            inked("M-29 4L-34-2C-46-36-28-57 2-57C32-57 42-34 34-6L29-30Q4-40-22-31L-28-14Z", hair),
            path("M-29 4L-34-2Q-38-14-37-24L-25-22L-28-14ZM34-6L31-22L37-24Z", grey),
            path(
                "M-10 43Q6 52 21 42Q20 57 6 58Q-8 57-10 43Z", grey, stroke="#5c5654", stroke_width=1
            ),
            paired(ellipse(6, 13, 6, 3, skin.light, opacity=0.5)),
            face.eyes(Eye("#3d2212", upper=4.6, lower=3.2, slant=1)),
            face.mouth(12, 2, y=35, lip="#4a2018"),
            nose(skin, 9, 19),
            inked("M6 25Q-4 23-11 29Q-2 30 6 28Q14 30 22 28Q16 23 6 25Z", "#8f8a88"),
            face.brows("#141012", 3.4, (10, 14, 11)),
            paired(
                path(
                    "M-10 4H12Q11 13 1 13Q-9 13-10 4Z",
                    WHITE,
                    fill_opacity=0.2,
                    stroke=GOLD,
                    stroke_width=1.4,
                )
            ),
            line("M-1 4Q5 0 11 4M-23 4L-32 0", GOLD, 1.4),
            line("M-37-29Q0-44 35-31", "#4a3a34", 5),
            linear_gradient("mirror", (-24, -54), (2, -26), WHITE, "#aebccb", WHITE, "#7d8ea2"),
            circle(-11, -40, 14, "url(#mirror)", stroke="#39424f", stroke_width=1.8),
            circle(-11, -40, 2.6, INK),
            tilt=2,
            y=92,
        ),
    )
