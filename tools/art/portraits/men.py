"""The five men of the cast."""

from tools.art.portraits.face import Eye, Skin, brow, eyes, grin, head, neck, nose, paired, posed
from tools.art.portraits.frame import INK, cloth, dab, inked, medallion, sunburst, wash
from tools.art.scenery.paint import GOLD, IVORY, WHITE
from tools.art.svg import circle, ellipse, line, mirrored, path, place, rect, star

SHOULDERS = "M0 200Q14 168 50 160L76 150Q98 178 120 150L148 160Q186 168 200 200L100 230Z"


def marlowe() -> str:
    skin, felt = Skin("#dba582"), "#454650"
    blinds = "".join(f"M0 {y}L200 {y - 44}L200 {y - 33}L0 {y + 11}Z" for y in range(50, 190, 23))
    return medallion(
        "#3d6a86",
        wash(blinds, "#dff0ff", 0.2),
        neck(skin, 21),
        cloth(SHOULDERS, "#b08d57"),
        cloth("M74 148L100 166L122 148L112 210L88 210Z", "#e4e0d6"),
        cloth("M94 166L106 165L108 173L104 177L110 210L91 210L97 177L92 173Z", "#8c2330"),
        line("M94 166L84 176M106 165L116 174", "#8b877e", 1.3),
        cloth("M66 122L46 146L62 168L54 177L92 210L76 152Z", "#cdab72"),
        cloth("M130 124L152 144L138 167L146 176L108 210L122 152Z", "#dcbc84"),
        posed(
            head(skin, 34, 34, (30, 37), (11, 51), blush=0.08),
            path(
                "M-32 15Q-20 32-8 26Q6 21 20 25Q29 27 34 16Q35 44 16 51Q5 54-6 51Q-30 44-32 15Z",
                "#3c4256",
                opacity=0.26,
            ),
            eyes(skin, Eye("#6d8ea3", upper=2.6, lower=3.6, slant=-6, gaze=-2)),
            paired(dab((-7, 6), (1, 11), (10, 5), 1.7, skin.shade)),
            paired(brow("#33241f", 4, 9, 8, 4), brow("#33241f", 4, 8, 11, 7)),
            nose(skin, 7, 21),
            dab((-8, 36), (4, 31), (19, 33), 2.4, "#55282a"),
            dab((-1, 39), (6, 41), (13, 38), 2, skin.crease),
            dab((-6, 21), (-14, 27), (-14, 37), 1.5, skin.crease),
            line("M6 46v4", skin.crease, 1.1),
            line("M15 33L35 39", "#f0d9a4", 2),
            inked("M-35-22H-26L-29 9L-34 7Z", "#40332e"),
            path("M-34-24H34V-5Q0-18-34-12Z", "#30141c", opacity=0.3),
            inked("M-36-26C-36-44-32-60-24-66Q-12-68 0-62Q14-70 25-65C33-56 36-42 37-24Z", felt),
            path("M-36-26C-36-44-32-60-24-66Q-26-44-18-26Z", "#32323c"),
            dab((4, -61), (13, -54), (12, -42), 5, "#32323c"),
            dab((22, -62), (29, -54), (30, -42), 3.4, "#6c6f7d"),
            path("M-35-40Q0-33 35-39L37-24H-37Z", "#16151b"),
            inked(
                "M-62-27Q-48-34-34-28Q4-24 37-28Q56-27 65-12Q40-10 12-15C-20-20-48-12-62-27Z", felt
            ),
            dab((0, -23), (36, -25), (58, -15), 2.6, "#737786"),
            tilt=3,
            y=97,
            scale=1.18,
        ),
    )


def big_sam() -> str:
    skin, beard = Skin("#84502f"), "#221a1c"
    return medallion(
        "#dc9a2b",
        sunburst(14, 0.17),
        cloth("M-10 180Q6 140 56 130L144 130Q194 140 210 180L100 240Z", "#f3ecdc"),
        wash("M-10 180Q6 140 56 130L70 170L120 190L100 240Z", "#6b5a62", 0.18),
        mirrored(
            cloth("M33 138L48 132Q60 170 59 210L43 210Q44 170 33 138Z", "#b52433"),
            rect(40, 163, 17, 7, GOLD, rx=1.5),
            inked("M58 136L100 172L78 184Q60 166 58 136Z", WHITE),
            axis=100,
        ),
        circle(101, 186, 2.4, "#8b7d68"),
        posed(
            inked("M39-2C48-10 51 8 42 16Z", skin.base),
            head(skin, 39, 44, (41, 37), (16, 54), blush=0.25),
            dab((0, -39), (17, -41), (27, -28), 6, "#c4946c"),
            inked(
                "M-39-4Q-40 18-24 24Q-8 16 6 21Q20 15 32 22Q42 16 40-4Q52 20 46 42"
                "Q38 70 5 71Q-34 70-44 42Q-49 20-39-4Z",
                beard,
            ),
            *(
                dab((x, y), (x * 1.1 - 1, y + 6), (x * 0.85, y + 11), 1.8, "#6d6465")
                for x, y in ((-36, 33), (-27, 45), (-14, 54), (23, 54), (33, 44), (40, 31))
            ),
            dab((-7, 47), (7, 56), (19, 46), 4, "#7a4434"),
            grin("#6b362e", 20, 18, 29, tilt=-2),
            path("M-22 32Q-16 17 6 21Q26 16 32 30Q18 25 6 28Q-8 26-22 32Z", beard),
            place(eyes(skin, Eye("#4a2a16", upper=6, lower=0.8, slant=-3)), y=-3),
            paired(
                dab((-7, 3), (3, -1), (14, 5), 1.6, skin.crease)
                + ellipse(7, 9, 6, 3, skin.light, opacity=0.6)
            ),
            paired(brow(beard, 4.6, 15, 18, 12)),
            line("M-10-29Q4-33 19-29", skin.crease, 1, opacity=0.5),
            nose(skin, 11, 16),
            circle(-43, 18, 3.6, "none", stroke=GOLD, stroke_width=1.8),
            tilt=-5,
            y=84,
            scale=1.24,
        ),
    )


def kenji() -> str:
    skin, hair, cans = Skin("#efc49a"), "#1c1e2c", "#f0642f"
    grid = "".join(
        f"M{at} 0L{at + 1} 0L{at + 1} 200L{at} 200ZM0 {at}L200 {at}L200 {at + 1}L0 {at + 1}Z"
        for at in range(20, 200, 20)
    )
    return medallion(
        "#1f9a9a",
        wash(grid, WHITE, 0.22),
        cloth("M48 166Q48 136 76 136L122 136Q150 136 152 166Z", "#232c52"),
        cloth("M14 205Q24 172 56 164L144 164Q176 172 186 205L100 230Z", "#34427c"),
        inked("M72 152H126L99 180Z", IVORY),
        inked("M84 130H113V158Q99 174 84 158Z", skin.shade),
        mirrored(
            inked("M72 146Q80 168 99 179Q70 188 48 164Q52 148 72 146Z", "#4657a0"),
            line("M88 180v13", IVORY, 2.2),
            axis=99,
        ),
        posed(
            rect(30, -14, 18, 36, "#b8431c", rx=9, stroke=INK, stroke_width=1.2),
            head(skin, 34, 33, (24, 35), (6, 47)),
            eyes(skin, Eye("#4d3020", upper=5, lower=3, slant=7)),
            paired(brow(hair, 3, 11, 13, 11), brow(hair, 3, 13, 18, 15)),
            nose(skin, 5, 18),
            dab((-4, 30), (9, 35), (18, 26), 2.2, "#7c3a34"),
            dab((2, 36), (8, 38), (13, 35), 2, skin.shade),
            line("M17 24l3 3", skin.crease, 1),
            inked(
                "M-34 6C-52-30-36-60-4-59Q2-68 14-68Q9-64 10-60Q20-66 29-62L23-56"
                "C42-48 44-20 35 0Q34-16 26-29Q26-22 22-18Q18-28 10-32Q10-21 3-14"
                "Q1-23-5-29Q-7-19-16-14Q-14-21-17-27Q-20-16-28-11Z",
                hair,
            ),
            *(
                dab((x, -44), (x - 1, -38), (x + 2, -30), 3, "#464f78")
                for x in (-22, -10, 2, 15, 27)
            ),
            line("M-43-6C-54-76 50-78 42-12", INK, 8.5),
            line("M-43-6C-54-76 50-78 42-12", "#eeeae0", 6),
            rect(-41, -16, 14, 40, "#20212a", rx=7),
            rect(-52, -13, 19, 34, cans, rx=9, stroke=INK, stroke_width=1.2),
            line("M-48 0H-38M-45.5 0V9M-40.5 0V9", IVORY, 1.8),
            paired(rect(-11.5, -8, 25, 18, "none", rx=5, stroke="#2a2630", stroke_width=2.2)),
            line("M1-2Q5-4 10-2M-25-2L-30-4", "#2a2630", 2.2),
            tilt=4,
            y=98,
        ),
        facing_left=True,
    )


def augie() -> str:
    skin, white, grey, hat = Skin("#dd9a72"), "#f3efe6", "#bdb6b0", "#7a5632"
    return medallion(
        "#c9622d",
        circle(152, 92, 34, "#ffd98a", opacity=0.55),
        wash(
            "M0 120L18 104L34 106L44 130L150 134L162 112L182 110L200 140L200 200L0 200Z",
            "#71301c",
            1,
        ),
        cloth(SHOULDERS, "#a8302c"),
        mirrored(cloth("M30 167L62 154L82 210L40 210Z", "#3b4f66"), axis=99),
        posed(
            inked(
                "M-32-22L-48-8L-43-6L-52 8L-44 7L-47 22L-30 14H30L48 20"
                "L44 6L51 5L42-8L46-10L32-22Z",
                grey,
            ),
            head(skin, 33, 35, (28, 36), (9, 50), blush=0.5),
            inked(
                "M-33 4Q-28 22-12 24H22Q32 20 34 4Q44 20 41 30L46 36L38 42L40 54"
                "L30 56L27 69L18 67L8 82L0 71L-12 76L-16 63L-29 63L-29 52L-41 46"
                "L-37 38L-44 30Q-39 20-33 4Z",
                white,
            ),
            path(
                "M-33 8Q-32 44-12 56L-12 75L-16 62L-28 62L-28 51L-40 46L-36 38L-43 30Z", "#d6d0c9"
            ),
            *(
                dab((x, y), (x * 1.2, y + 7), (x, y + 15), 1.8, grey)
                for x, y in ((-20, 43), (-4, 53), (9, 56), (20, 49), (31, 35))
            ),
            grin("#b5574e", 15, 15, 32, tilt=-5),
            rect(7, 34, 5, 5.6, GOLD),
            rect(-2, 34, 4, 6, "#4a1420"),
            inked(
                "M6 22Q-14 17-20 31Q-23 37-30 37Q-12 43 6 30Q24 40 38 31Q31 31 29 27Q22 16 6 22Z",
                white,
            ),
            eyes(skin, Eye("#4f97c4", upper=6.4, lower=3.6, slant=-4), wink=True),
            line("M-23 0l-5-2M-23 3l-5 3M-18 7q7 4 14 0", skin.crease, 1),
            nose(skin, 8, 19),
            ellipse(8, 17, 8.5, 7.5, "#dc7a62", stroke=skin.crease, stroke_width=1),
            ellipse(10.5, 14, 3, 2, "#f8c4a8"),
            path("M-33-26H33V-13Q0-24-33-12Z", "#30141c", opacity=0.25),
            inked("M-1-11Q-6-22-18-19L-28-18L-24-14L-29-8Q-14-15-1-11Z", white),
            inked("M10-5Q14-15 26-13L36-14L33-9L37-4Q22-9 10-5Z", white),
            inked("M-33-28Q-37-52-24-63L-6-66L2-60L14-66Q33-58 35-28Z", hat),
            path("M-33-28Q-37-52-24-63Q-24-44-16-28Z", "#5e4024"),
            place(
                rect(0, 0, 14, 12, "#b9925a"),
                line("M-2 3h4M-2 9h4M12 3h4M12 9h4M7-2v4", "#3a2614", 1),
                x=12,
                y=-59,
                turn=12,
            ),
            inked(
                "M-66-10Q-58-28-36-31Q-20-48 4-46Q28-46 38-32L50-31L52-25L56-29"
                "Q65-24 67-13Q48-14 34-21Q0-32-32-20Q-48-10-66-10Z",
                "#96703f",
            ),
            dab((-26, -33), (2, -48), (30, -35), 2.6, "#bd9860"),
            tilt=-5,
            y=93,
            scale=1.16,
        ),
    )


def _rose() -> str:
    return "".join(
        [
            inked("M-6 4Q-20 2-21 16Q-7 18-6 4Z", "#2f8447"),
            inked(
                "M-11-5Q-9-13-1-12Q8-15 11-6Q16 1 10 7Q6 14-2 12Q-12 12-12 4Q-15-1-11-5Z", "#e22c42"
            ),
            line(
                "M0 0Q3-3-1-4Q-6-3-4 2Q1 7 6 1Q8-7-1-8M-8-4Q-10 7 1 8M9-1Q9 6 4 9", "#7d0f22", 1.3
            ),
        ]
    )


def tomas() -> str:
    skin, hair = Skin("#cf9463"), "#1b161c"
    return medallion(
        "#b02a3c",
        path(star(100, 100, 96, 70, 16), "#ffb27a", opacity=0.18),
        cloth(SHOULDERS, "#1e1d27"),
        cloth("M76 146L120 146L128 160L108 210L90 210L68 160Z", "#d9d2c2"),
        inked("M81 125H115V154L98 186L81 154Z", skin.shade),
        mirrored(inked("M80 146L93 176L78 172L72 156Z", IVORY), axis=98),
        mirrored(cloth("M70 153L52 170L63 175L58 182L92 212Z", "#3a3948"), axis=98),
        posed(
            head(skin, 33, 33, (26, 36), (8, 52), blush=0.14),
            inked(
                "M-28 14L-33 10L-34-4Q-45-26-34-44Q-26-58-10-57Q14-70 34-52"
                "Q44-38 34-8Q32-24 26-32Q6-26-16-35Q-20-22-28-16Z",
                hair,
            ),
            dab((-14, -42), (6, -62), (30, -47), 4, "#555a78"),
            dab((-6, -38), (12, -48), (30, -39), 2.4, "#3f425a"),
            dab((-21, -42), (-33, -36), (-35, -20), 2.6, "#3f425a"),
            line("M12-32Q4-22 11-19Q16-19 14-23", hair, 2.4),
            eyes(skin, Eye("#5c3418", upper=4.2, lower=2.6, slant=0, gaze=-2)),
            paired(brow(hair, 4, 11, 17, 12), brow(hair, 4, 7, 10, 8)),
            nose(skin, 6, 20),
            grin("#96463e", 15, 9.5, 31, tilt=-5),
            path(
                "M5 24Q-4 22-10 28Q-15 31-19 25Q-18 35-8 32Q0 31 5 28ZM7 24"
                "Q15 21 20 26Q25 28 28 22Q29 32 19 30Q12 30 7 28Z",
                hair,
            ),
            path("M3 44H10L6.5 50Z", hair),
            line("M-22 36L42 30", "#2c7a3f", 2.2),
            place(_rose(), x=47, y=27, scale=1.15, turn=-50),
            tilt=-6,
            y=92,
            scale=1.2,
        ),
        facing_left=True,
    )
