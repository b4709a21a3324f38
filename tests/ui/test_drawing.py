import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect

from game.ui import text, theme
from game.ui.canvas import Canvas
from game.ui.chips import ChipLayer, Pile, chips_for
from game.ui.graph import round_ticks
from game.ui.pictures import PictureCache
from game.ui.viewport import Viewport
from game.ui.window import Window, start_display


@pytest.fixture(scope="module")
def canvas():
    start_display()
    window = Window("test", (960, 540))
    yield Canvas(window.surface, window.viewport)
    window.close()


def luminance(colour):
    channels = [value / 255 for value in pygame.Color(colour)[:3]]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    """As WCAG 2 defines it."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


TEXT = (theme.IVORY, theme.MUTED, theme.GOLD, theme.MINT, theme.CORAL, theme.SKY, theme.AMBER)
SKINS = [value for value in vars(theme).values() if isinstance(value, theme.Skin)]


def test_text_has_enough_contrast():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    shade = pygame.Color(theme.SHADE)
    shade_on_a_card = pygame.Color("white").lerp(shade, shade.a / 255)
    grounds = (theme.NIGHT, theme.WELL, theme.PANEL, theme.RAISED, theme.LAMPLIGHT, shade_on_a_card)
    pairs = [(text, ground) for text in TEXT for ground in (*grounds, theme.INK)]
    pairs += [(theme.FAINT, ground) for ground in (theme.WELL, theme.PANEL)]
    pairs += [(skin.text, ground) for skin in SKINS for ground in (skin.top, skin.bottom)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


ANY_TEXT = st.text(st.characters(), max_size=80) | st.sampled_from(
    ["\0", "\ud800", "\u200b", "\u0301", "\xad", "李明", "😀", "W" * 5000, "a\nb"]
)


@given(words=ANY_TEXT)
def test_any_text_can_be_drawn_and_keeps_to_its_width(canvas, words):
    assert canvas.text(words, (10, 10), width=120) <= 122
    assert canvas.paragraph(words, FRect(0, 0, 120, 60)) <= 66


@given(words=st.lists(st.text("abcWÉж", min_size=1, max_size=30), max_size=12))
def test_wrapping_loses_nothing_and_fits(canvas, words):
    lines = canvas.wrap(" ".join(words), theme.BODY, 150)
    assert "".join(lines).replace(" ", "") == "".join(words)
    assert all(canvas.text_width(line, theme.BODY) <= 151 for line in lines)


def test_a_steady_part_is_painted_once_for_each_state_and_looks_the_same(canvas):
    painted, pictures = [], []

    def paint(words):
        painted.append(words)
        canvas.pill(words, (100, 50))
        canvas.stamp(words, FRect(0, 80, 99, 40), lambda: canvas.text(words, (9, 99)))

    for words in ("one", "one", "two", "one"):
        with canvas.frame(afresh=True):
            canvas.fill(canvas.area, "#000080")
            canvas.steady("part", words, lambda words=words: paint(words))
        pictures.append(pygame.image.tobytes(canvas.surface, "RGB"))
    assert painted == ["one", "two", "one"]
    assert pictures[0] == pictures[1] == pictures[3] != pictures[2]


BOXES = st.lists(st.tuples(*[st.integers(0, 5)] * 3, st.booleans()), max_size=24)


@given(frames=st.lists(BOXES, min_size=2, max_size=4))
def test_painting_only_what_changed_gives_the_same_picture_as_painting_it_all(canvas, frames):
    small = Viewport((160, 90), (160, 90))
    patched, whole = (Canvas(pygame.Surface(small.pixels), small) for _ in range(2))

    def draw(on, boxes):
        on.fill(on.area, "#204060")
        for x, y, shade, clipped in boxes:
            with on.clipped(FRect(100, 100, 700, 400) if clipped else on.area):
                on.box(FRect(220 * x, 130 * y, 200 + 40 * shade, 110), f"#{shade}0ff{shade}080")

    for boxes in (*frames, frames[-1][::-1]):
        with patched.frame(afresh=False):
            draw(patched, boxes)
        draw(whole, boxes)
        assert patched.surface.get_buffer().raw == whole.surface.get_buffer().raw


@pytest.mark.parametrize("style", [v for v in vars(theme).values() if isinstance(v, theme.Style)])
def test_our_fonts_have_the_punctuation_that_is_taken_on_trust(canvas, style):
    own = text._own_file(style.weight, style.serif)
    assert all(text._has_glyph(own, letter) for letter in text.PUNCTUATION)


def test_on_hidpi_the_mouse_is_in_window_units_and_drawing_in_pixels():
    viewport = Viewport(pixels=(2560, 1440), window=(1280, 720))
    assert (viewport.scale, viewport.from_mouse((640, 360))) == (2, (640, 360))
    assert Viewport((2560, 1080), (2560, 1080)).area.size == pytest.approx((1706.67, 720), abs=0.01)


def test_chips_are_stacked_to_the_amount():
    assert all(sum(chips_for(amount, (500, 100, 25, 5, 1))) == amount for amount in range(1500))


def test_sliding_chips_leave_at_once_and_arrive_at_the_end():
    chips = ChipLayer((5, 1))
    chips.place({"stack": Pile(100, (0, 0)), "pot": Pile(5, (9, 9), counted=True)})
    seconds = chips.move({"stack": Pile(70, (0, 0)), "pot": Pile(35, (9, 9), counted=True)}, pace=1)
    assert (chips.resting("stack"), chips.resting("pot")) == (70, 5)
    chips.update(seconds)
    chips.update(0.1)
    assert chips.resting("pot") == 35 and 5 < chips.counted("pot") < 35


def test_the_picture_cache_drops_what_was_used_longest_ago():
    cache, made = PictureCache(budget=250), []
    for key in "abacab":
        cache.get(key, lambda key=key: (made.append(key), pygame.Surface((10, 10)))[1])
    assert made == list("abcb")


@given(low=st.floats(-1e6, 0), high=st.floats(0, 1e6))
def test_a_graphs_ticks_enclose_its_values(low, high):
    ticks = round_ticks(low, high)
    assert ticks[0] <= low + 1e-6 and high - 1e-6 <= ticks[-1] and 2 <= len(ticks) <= 7
