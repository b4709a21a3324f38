"""The five women of the cast."""

from tools.art.portraits.face import (
    Eye,
    Skin,
    brow,
    eyes,
    grin,
    head,
    lips,
    neck,
    nose,
    paired,
    posed,
)
from tools.art.portraits.frame import INK, cloth, dab, inked, medallion, sunburst, wash
from tools.art.scenery.paint import DARK_GOLD, GOLD, IVORY, PALE_GOLD, WHITE, diamond, sparkle
from tools.art.svg import circle, ellipse, line, linear_gradient, mirrored, path, place, polar, rect

SHOULDERS = "M14 205Q20 174 52 168L78 157Q98 184 118 157L146 168Q180 174 186 205L100 230Z"


def _bare_shoulders(skin: Skin) -> str:
    outline = (
        "M18 205Q22 174 54 170Q84 166 85 148L85 120L111 120L111 148"
        "Q112 166 144 170Q178 174 182 205L100 230Z"
    )
    return cloth(outline, skin.base) + "".join(
        [
            path("M85 120V151Q98 162 111 149V120Z", skin.shade),
            mirrored(dab((70, 176), (82, 175), (93, 181), 1.8, skin.shade), axis=98),
        ]
    )


def _pearl(x: float, y: float, radius: float) -> str:
    return circle(x, y, radius, "#ece4dc", stroke="#8d7c7c", stroke_width=0.7) + circle(
        x + radius / 4, y - radius / 3, radius / 2.6, WHITE
    )


def odette() -> str:
    skin, hair = Skin("#f6d0b4"), "#1d1522"
    feather = inked(
        "M0 0C-16-12-18-38 2-52Q16-58 26-50Q14-48 12-40L16-40Q9-32 10-24L13-25Q9-10 0 0Z", "#fdf3e0"
    )
    barbs = line(
        "M0 0Q-6-34 12-51M-2-14l-7-8M-2-24l-7-8M1-34l-5-8M-2-14l8-7M-1-26l8-6", "#d2ab7c", 1
    )
    return medallion(
        "#c43f7c",
        sunburst(18),
        posed(
            inked("M-44 30C-56 4-52-56 0-56C48-56 52 4 43 30Q30 42 0 36Q-30 44-44 30Z", hair),
            tilt=7,
            y=97,
        ),
        _bare_shoulders(skin),
        cloth("M56 169L66 168L78 188L98 196L120 188L132 167L142 169L140 215L58 215Z", "#12695f"),
        line("M62 170L73 189M136 169L125 189", GOLD, 1.6, stroke_dasharray="0.1 3.4"),
        *(
            circle(*polar(23, turn, (98, 150)), 2.1, GOLD, stroke=DARK_GOLD, stroke_width=0.6)
            for turn in range(130, 235, 11)
        ),
        posed(
            head(skin, 32, 32, (22, 34), (5, 46), blush=0.45),
            eyes(
                skin,
                Eye("#2f9470", upper=6, lower=4.2, slant=6, gaze=-2, lashes=True, lid="#96608c"),
            ),
            paired(brow(hair, 1.2, 13, 16, 11)),
            nose(skin, 4, 18),
            lips("#cf1738", 9, 2.2, y=30, tilt=-4),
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
    )


def vesper() -> str:
    skin, hair, lowlight = Skin("#f1d5c6"), "#f1eee4", "#b9b8c2"
    lens = "M-12-5Q2-9 17-10Q17 10 2 10Q-11 10-12-5Z"
    return medallion(
        "#27496e",
        *(
            circle(100, 96, radius, "none", stroke="#a9dcff", stroke_width=width, opacity=0.2)
            for radius, width in ((68, 7), (83, 3))
        ),
        posed(inked("M-50 56C-44 30-60-54-2-57C50-58 46 10 48 50L20 44H-20Z", lowlight), tilt=-3),
        cloth(SHOULDERS, "#14161e"),
        inked("M82 130H115L117 170Q98 198 80 170Z", "#2a2e3c"),
        cloth("M70 138L48 152L62 176L54 182L98 214L82 168Z", "#343a4e"),
        cloth("M126 138L150 152L136 176L144 182L98 214L115 168Z", "#454d66"),
        path(sparkle(134, 160, 7), "#cdeeff"),
        posed(
            head(skin, 32, 32, (22, 35), (5, 49), blush=0.12),
            dab((-26, 15), (-20, 26), (-11, 28), 3, skin.shade),
            paired(brow("#85766c", 2, 11, 16, 15)),
            nose(skin, 4, 20),
            lips("#a3122f", 11, 0.3, y=33, tilt=-3),
            linear_gradient("lens", (0, -8), (0, 12), "#090b12", "#141c2c", "#3b6088"),
            paired(path(lens, "url(#lens)", stroke="#07080c", stroke_width=2.2)),
            line("M1-4Q5-6 10-4M-28-8L-34-6", "#07080c", 2.6),
            line("M-16 5L-8-4M-10 5L-6 1M17 5L25-5", "#cdeeff", 1.5, opacity=0.75),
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


def priya() -> str:
    skin, hair, sheen = Skin("#b97a4c"), "#1a131b", "#4d4262"
    link = (
        inked("M-11-6Q0-12 11-6Q12 5 0 11Q-12 5-11-6Z", hair)
        + dab((-8, -3), (-4, 5), (3, 6), 2.4, sheen)
        + dab((8, -4), (6, 0), (1, 2), 1.6, sheen)
    )
    plait = (
        (62, 178, -10),
        (59, 166, -8),
        (58, 154, 0),
        (59, 142, 8),
        (62, 130, 12),
        (65, 118, 14),
    )
    earring = "".join(
        [
            circle(0, 0, 2.8, GOLD),
            inked("M-7 13Q-7 3 0 3Q7 3 7 13Z", GOLD),
            line("M-6 16H7", PALE_GOLD, 2.4, stroke_dasharray="0.1 3.8"),
        ]
    )
    columns = "".join(f"M{x} 0L{x + 9} 0L{x + 9} 200L{x} 200Z" for x in range(14, 200, 18))
    return medallion(
        "#7350b5",
        wash(columns, WHITE, 0.09),
        cloth(SHOULDERS, "#1b1a24"),
        neck(skin, 14),
        cloth("M82 153Q98 164 114 153L126 166L108 210L88 210L70 166Z", "#34323f"),
        inked("M83 152Q98 162 113 152L115 161Q98 172 81 161Z", IVORY),
        mirrored(inked("M93 166H98L96 192L85 190Z", WHITE), axis=98),
        *(place(link, x=x, y=y, turn=turn) for x, y, turn in plait),
        rect(55, 179, 14, 4.5, GOLD, rx=2),
        posed(
            inked("M-36 18C-52-10-44-56 0-56C42-56 46-12 35 14Z", hair),
            place(earring, x=35, y=17, scale=0.9),
            head(skin, 32, 32, (23, 34), (5, 48)),
            eyes(skin, Eye("#5a2f14", upper=5, lower=3.6, slant=8, lashes=True, lid="#7c4634")),
            paired(brow(hair, 2.8, 9, 13, 11), brow(hair, 2.8, 12, 19, 14)),
            circle(5, -14, 1.9, "#a3122f"),
            nose(skin, 5, 20),
            lips("#94263a", 11, 1.8, y=32, tilt=-6),
            inked(
                "M5-38C-4-22-24-20-33 0C-46-24-32-55 3-54C36-54 42-22 33-2C30-20 14-24 5-38Z", hair
            ),
            dab((-2, -46), (-24, -42), (-34, -20), 3.6, sheen),
            dab((11, -46), (28, -41), (33, -23), 3, sheen),
            place(earring, x=-35, y=16),
            tilt=-3,
        ),
    )


def nadia() -> str:
    skin, hair, strand = Skin("#ecc6ae"), "#c9c8d0", "#8d8b9c"
    drapes = "M0 0L70 0Q58 80 0 130ZM200 0L130 0Q142 80 200 130Z"
    pearls = (
        _pearl(*polar(radius, turn, (98, 144)), 3.2)
        for radius, turns in ((25, range(135, 226, 15)), (36, range(140, 221, 10)))
        for turn in turns
    )
    return medallion(
        "#2a7a5c",
        wash(drapes, "#062a20", 0.4),
        _bare_shoulders(skin),
        cloth(
            "M10 200Q20 166 66 162Q74 190 98 192Q124 190 130 162Q180 166 190 200L100 230Z",
            "#4c1f4e",
        ),
        line("M66 163Q74 190 98 192Q124 190 130 163", GOLD, 1.6),
        *pearls,
        posed(
            inked("M-24-48C-32-80 20-82 16-48Z", hair),
            line("M-17-54Q-18-68-4-70M-8-54Q-8-66 4-68M2-54Q4-61 9-62", strand, 1.2),
            _pearl(32, 24, 3.4),
            line("M32 12V21", GOLD, 1.4),
            head(skin, 31, 32, (21, 35), (6, 50), blush=0.28),
            eyes(
                skin,
                Eye("#66808f", upper=3.2, lower=3.6, slant=2, gaze=-2, lashes=True, lid="#a88aa6"),
            ),
            paired(
                brow("#6a6472", 1.4, 13, 19, 12)
                + line("M-5 7Q2 10 8 6M12 2l3 2", skin.crease, 0.8, opacity=0.6)
            ),
            dab((-27, 14), (-21, 24), (-17, 34), 3, skin.shade),
            line(
                "M-4 22Q-10 27-11 35M17 22Q22 27 21 34M-6-25Q5-28 16-25M1 44Q6 42 11 44",
                skin.crease,
                0.9,
                opacity=0.55,
            ),
            nose(skin, 5, 22),
            place(lips("#a82444", 11, 0.8, y=0), x=1, y=33, scale=0.86),
            inked(
                "M5-33C-8-40-24-30-26-14L-32 0C-48-22-36-55 0-54"
                "C38-55 44-22 32-4C30-26 20-40 5-33Z",
                hair,
            ),
            dab((4, -35), (0, -52), (-20, -47), 6, WHITE),
            line(
                "M-29-14Q-38-30-26-44M-20-30Q-24-40-16-44M12-38Q18-46 12-51"
                "M24-33Q32-40 24-46M32-18Q38-28 33-37",
                strand,
                1.2,
            ),
            *(_pearl(*polar(40, turn, (-3, -14)), 2.7) for turn in range(-32, 33, 8)),
            circle(-34, 16, 1.8, GOLD),
            _pearl(-34, 22, 4.2),
            tilt=-4,
            y=97,
            scale=1.17,
        ),
        facing_left=True,
    )


def wren() -> str:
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
    return medallion(
        "#4a9fd6",
        wash(clouds, WHITE, 0.6),
        posed(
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
        cloth(SHOULDERS, leather),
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
        posed(
            head(skin, 33, 34, (25, 34), (6, 46), blush=0.38),
            *(circle(x, y, 1, "#b5622f") for x, y in freckles),
            eyes(skin, Eye("#4c9a3c", upper=6.4, lower=3.6, gaze=0)),
            paired(brow("#a53c14", 2.4, 12, 15, 11)),
            nose(skin, 5, 17),
            grin("#cf5a54", 14, 12, 26, tilt=-4),
            path(
                "M-28 18Q-42 14-42-4L-36-30H36L40-8Q40 8 33 12Q35-10 24-21Q20-15 11-17"
                "Q15-20 14-24Q2-14-12-17Q-8-20-8-24Q-16-12-26-10Q-23 2-30 6Q-32 13-28 18Z",
                hair,
            ),
            dab((-27, -18), (-38, -6), (-35, 10), 2.6, "#f58a44"),
            inked("M-41-14C-46-68 42-68 39-18Q0-38-41-14Z", leather),
            dab((-8, -51), (12, -56), (26, -45), 3, "#9a6840"),
            line("M-39-26Q0-44 37-29", "#2e1a0e", 7),
            place(goggle, x=-11, y=-37, turn=-6),
            place(goggle, x=19, y=-37, turn=6, scale=0.94),
            tilt=5,
            y=97,
        ),
    )
