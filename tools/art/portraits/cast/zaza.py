"""Zaza, who leads the band, and tugs her earring."""

from tools.art.portraits.brushes import INK, dab, inked
from tools.art.portraits.dress import beads, bow_tie, gem, jacket
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import GRIP, PINCH, hand
from tools.art.portraits.head import Skin, head, neck, nose, paired
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import DARK_GOLD, GOLD, PALE_GOLD, WHITE, diamond, rays
from tools.art.svg import circle, ellipse, line, linear_gradient, mirrored, path, place

SKIN = Skin("#a0643e")
GLOVES = Skin("#4fd8dc")
SATIN = "#f8f2e4"
ROSE = "#e0286c"


def _bandstand() -> str:
    note = ellipse(0, 0, 4.4, 3.2, PALE_GOLD) + line("M3.6-1V-17Q6-11 11-10", PALE_GOLD, 1.6)
    return "".join(
        [
            path(rays((100, 100), 30, 96, 20, 0.4), "#ffb04a", opacity=0.3),
            circle(100, 100, 78, "none", stroke="#4a0c38", stroke_width=11, opacity=0.6),
            circle(
                100, 100, 78, "none", stroke="#fff0b8", stroke_width=5, stroke_dasharray="0.1 13.51"
            ),
            place(note, x=33, y=104, turn=-14),
        ]
    )


def _trumpet() -> str:
    tubing = "M0 0V52M0 46Q-11 50-11 38V20Q-11 12-5 14V52"
    return place(
        line(tubing, "#5c3c0c", 5),
        line(tubing, GOLD, 3),
        line("M-12 24H8M-12 31H8M-12 38H8", PALE_GOLD, 3),
        linear_gradient("bell", (-16, 0), (16, 0), DARK_GOLD, GOLD, PALE_GOLD, DARK_GOLD),
        path("M-2.5 16Q-3-8-17-18H17Q3-8 2.5 16Z", "url(#bell)", stroke="#5c3c0c", stroke_width=1),
        ellipse(0, -18, 17, 5, "#6b4510", stroke=PALE_GOLD, stroke_width=1.8),
        x=156,
        y=134,
        turn=24,
    )


def _top_hat() -> str:
    return place(
        linear_gradient("silk", (-30, 0), (30, 0), "#c4b8b0", SATIN, WHITE, "#ded2c4"),
        path(
            "M-27 0Q-25-18-31-33Q0-41 31-33Q25-18 27 0Z",
            "url(#silk)",
            stroke="#6a5a58",
            stroke_width=1.3,
        ),
        inked("M-27-12Q0-7 27-12V0H-27Z", ROSE),
        beads("M-23-6Q0-2 25-6", PALE_GOLD, 2),
        inked("M-46-6Q-36 0-26-2Q0 3 26-2Q38 0 47-7Q46 8 0 8Q-44 8-46-6Z", SATIN),
        gem(-17, -7, 5, "#39d0d8"),
        x=2,
        y=-35,
        turn=9,
    )


def draw(mood: Mood) -> Portrait:
    face, hair = Face(SKIN, mood), "#16101a"
    drop = face.by_mood(0, tell=9)
    earring = inked("M0 0L-6 14L0 20L6 14Z", GOLD) + path(diamond(0, 13, 3, 4), "#39d0d8")
    return Portrait(
        "#a01c62",
        mood,
        _bandstand(),
        neck(SKIN, 14),
        jacket(SATIN, "#d9a838", shirt=WHITE),
        mirrored(
            line("M70 157L60 168M68 176L65 181L78 192", PALE_GOLD, 1.8, stroke_dasharray="0.1 3.4"),
            axis=98,
        ),
        bow_tie(ROSE, 166),
        circle(98, 181, 2, INK),
        _trumpet(),
        hand(GRIP, GLOVES, SATIN, (143, 162), turn=20, scale=0.72, elbow=30),
        face.posed(
            inked("M-35 12C-50-14-40-50 0-50C40-50 44-14 34 10Z", hair),
            place(earring, x=34, y=14, scale=0.85),
            head(SKIN, 32, 33, (23, 34), (5, 47), blush=0.4),
            paired(ellipse(7, 13, 6, 2.6, SKIN.light, opacity=0.6)),
            face.eyes(
                Eye("#4a2410", upper=5.8, lower=3.8, slant=8, lashes=True, lid="#2fb0b8"),
                winks=True,
                winces=True,
            ),
            nose(SKIN, 6.5, 18),
            face.lips("#9c1238", 11.5, 3, y=31, tilt=-4),
            inked(
                "M-32 2C-44-20-34-46 2-46C34-46 40-20 33-2Q30-20 20-25Q-6-30-24-20Q-29-10-32 2Z",
                hair,
            ),
            line("M-30-2Q-31 16-22 16Q-16 14-20 10M2-27Q-4-20 2-17Q7-17 5-21", hair, 2.6),
            dab((-33, -24), (-39, -14), (-36, -4), 2.6, "#5a4a70"),
            face.brows(hair, 1.9, (12, 17, 13)),
            line(f"M-35 15v{drop + 2}", GOLD, 1.6),
            place(earring, x=-35, y=16 + drop, scale=face.by_mood(1, tell=1.2)),
            _top_hat(),
            tilt=-6,
            y=98,
            scale=1.14,
        ),
        face.telling(
            hand(
                PINCH,
                GLOVES,
                SATIN,
                (60, 132),
                turn=-20,
                scale=0.85,
                elbow=-10,
                left=True,
            )
        ),
        jewel=ROSE,
    )
