"""Dot, the switchboard operator, who blows a bubble."""

from tools.art.portraits.brushes import INK, cloth, dab, inked
from tools.art.portraits.dress import SLIM_SHOULDERS, scalloped
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.head import Skin, head, neck, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import GOLD, IVORY, PALE_GOLD, WHITE
from tools.art.svg import circle, ellipse, line, mirrored


def _switchboard() -> str:
    rows = ((52, 30), (74, 18), (96, 13), (118, 16), (140, 26))
    jacks = "".join(f"M{edge} {y}H{200 - edge}" for y, edge in rows)
    return "".join(
        [
            line(jacks, GOLD, 7, stroke_dasharray="0.1 14", opacity=0.6),
            line(jacks, INK, 3.4, stroke_dasharray="0.1 14", opacity=0.7),
            line("M18 74Q14 150 40 140", "#d8343c", 2.6),
            line("M182 96Q184 150 167 140", "#f2d270", 2.6),
        ]
    )


def draw(mood: Mood) -> Portrait:
    skin, hair, wave, frock = Skin("#f5cdb0"), "#f0c250", "#b9822a", "#d8454e"
    face = Face(skin, mood)
    spots = ((52, 176), (62, 183), (64, 171), (134, 172), (145, 177), (134, 184))
    return Portrait(
        "#3f8f6e",
        mood,
        _switchboard(),
        face.posed(inked(scalloped((0, -9), (43, 44), 15), "#dca63a"), tilt=3, y=96),
        neck(skin, 13),
        cloth(SLIM_SHOULDERS, frock),
        *(circle(x, y, 2.2, IVORY) for x, y in spots),
        mirrored(inked("M82 155Q88 168 98 171Q88 188 72 176Q66 164 82 155Z", WHITE), axis=98),
        line("M54 120Q36 150 58 166Q74 186 96 186", INK, 2),
        inked("M96 183Q118 184 124 166L117 158L141 158L133 168Q126 192 97 191Z", GOLD),
        ellipse(129, 157, 12.5, 5, "#3a2610", stroke=PALE_GOLD, stroke_width=1.8),
        circle(98, 186, 6, "#2a2630", stroke=GOLD, stroke_width=1.4),
        face.posed(
            head(skin, 32, 34, (25, 33), (6, 45), blush=0.5),
            face.eyes(Eye("#3f86c8", upper=6.6, lower=4.4, slant=2, lashes=True)),
            nose(skin, 4.5, 16),
            face.lips("#e03a48", 9.5, 2.6, y=29),
            inked(
                "M14-38Q8-26-4-28Q-12-18-22-20Q-24-8-32-4C-46-26-34-55 2-54"
                "C36-54 44-24 34-2Q28-10 29-19Q18-24 14-38Z",
                hair,
            ),
            line(
                "M10-44Q2-33-7-36Q-15-26-25-29M4-50Q-2-42-11-44Q-19-35-29-37M20-44Q22-32 33-28",
                wave,
                1.4,
            ),
            dab((-2, -47), (-12, -50), (-20, -41), 3, "#fff0b0"),
            face.brows("#8a5a20", 1.7, (13, 16, 12)),
            line("M-38-6C-46-62 30-70 40-24", "#2a2630", 4),
            line("M-38-6C-46-62 30-70 40-24", "#a9b2c0", 1.4),
            ellipse(-37, 6, 10.5, 14, "#2a2630", stroke=INK, stroke_width=1.2),
            ellipse(-38.5, 6, 5, 8, "#4b4858", stroke=GOLD, stroke_width=1.5),
            face.telling(
                circle(10, 32, 20, "#ff8fba", stroke="#b83c74", stroke_width=1.2),
                dab((11, 17), (23, 18), (25, 30), 4.4, "#fff0f6"),
                dab((-6, 35), (-2, 50), (13, 49), 4, "#ee6aa0"),
            ),
            tilt=3,
            y=96,
        ),
    )
