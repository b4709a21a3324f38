"""Felix, an art dealer."""

from tools.art.portraits.brushes import INK, cloth, dab, inked, wash
from tools.art.portraits.dress import jacket, pearl, scalloped
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.head import Skin, head, neck, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import IVORY, NAVY
from tools.art.svg import circle, line


def _canvas() -> str:
    return "".join(
        [
            wash("M0 40L70 10L52 110L0 130Z", "#f2c23c", 0.85),
            wash("M120 0L200 30L200 104L140 84Z", "#e2503c", 0.8),
            wash("M140 110L200 104L200 190L128 160Z", IVORY, 0.7),
            wash("M0 130L52 110L60 170L0 190Z", NAVY, 0.5),
            line("M8 127L52 110L68 12M142 85L193 102", INK, 2.4, opacity=0.7),
            circle(170, 128, 8, NAVY, opacity=0.8),
        ]
    )


def draw(mood: Mood) -> Portrait:
    skin, hair, dark = Skin("#f2c8a8"), "#c8853c", "#7d4a1c"
    face = Face(skin, mood, proud=True)
    return Portrait(
        "#2f66b0",
        mood,
        _canvas(),
        neck(skin, 15),
        jacket("#6a2f72", "#8d4896"),
        cloth(
            "M84 158Q98 168 112 158Q118 176 104 186L102 210L94 210L92 186Q78 176 84 158Z", "#39b79a"
        ),
        line("M91 167Q94 178 98 183M106 167Q103 178 98 183", "#17705c", 1.3),
        pearl(98, 173, 2.4),
        inked(scalloped((137, 168), (6, 6), 8), "#f6f0d8"),
        line("M134 168Q137 163 140 168Q137 172 135 170", "#b9a56c", 1),
        face.posed(
            head(skin, 31, 30, (21, 37), (5, 53), blush=0.25),
            dab((-25, 14), (-19, 24), (-15, 35), 3, skin.shade),
            face.eyes(Eye("#5a9a78", upper=3.2, lower=3.6, slant=3, gaze=-2)),
            face.mouth(11, 2, y=36, tilt=-8),
            nose(skin, 5.5, 23),
            dab((4, 29), (-4, 28), (-11, 32), 2.6, dark),
            dab((8, 29), (15, 27), (22, 29), 2.6, dark),
            inked(
                "M-28 8L-32-2Q-44-26-32-44Q-24-57-8-55Q14-68 34-54Q50-44 40-28Q38-14 32-4"
                "Q31-20 27-26Q10-24-12-38Q-16-24-26-17Z",
                hair,
            ),
            line(
                "M-12-38L-15-52M-6-40Q14-30 34-34M-4-48Q16-56 36-42M-20-42Q-32-34-33-18", dark, 1.3
            ),
            dab((0, -45), (18, -50), (34, -38), 4, "#f0bc74"),
            face.brows(dark, 2.4, (11, 15, 10), (13, 20, 14)),
            tilt=-5,
        ),
    )
