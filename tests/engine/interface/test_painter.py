from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.pack import Pack
from engine.graphics.compositor import compose, frame_hash
from engine.graphics.frame import Frame, Images
from engine.interface import painter as painting
from engine.interface.icons import ICONS
from engine.interface.painter import painter_of
from engine.interface.raster import filled
from engine.interface.specimen import SIZE, specimen
from engine.interface.widgets import (
    Bar,
    Button,
    Icon,
    Label,
    Medallion,
    Panel,
    Picture,
    Ring,
    State,
    Veil,
    hit,
)
from tests.engine.games import Project, level

BLACK = np.zeros((256, 4), np.uint8) + np.uint8([0, 0, 0, 255])
RED = Images([np.full((8, 16, 4), (255, 0, 0, 255), np.uint8)])


def themed(**theme):
    return Project(level(), {"theme": "oak"}, theme={"oak": theme}, locale={"ja": {"messages": {"k": "城"}}})


@pytest.fixture(scope="module")
def painter():
    return painter_of(Pack.from_bytes(themed().builder.pack().to_bytes()))


def picture(painter, *widgets, scale=1, size=(200, 100)):
    return compose(Frame(*size, BLACK, painter.paint(widgets, scale)))[..., :3].astype(int)


def extent(pixels):
    down, across = np.nonzero(pixels.any(axis=2))
    return across.min(), down.min(), across.max() + 1, down.max() + 1


def test_the_specimen_has_the_same_pixels_on_every_machine(painter):
    draws = painter.paint(specimen("The gate holds. 城", RED), 0.67)
    assert frame_hash(Frame(*SIZE, BLACK, draws))[:16] == "bc57de404188f421"


@given(st.lists(st.tuples(st.floats(0, 30), st.floats(0, 30)), min_size=3, max_size=3))
def test_a_filled_triangle_covers_its_area(corners):
    points = np.array(corners)
    (ax, ay), (bx, by) = points[1:] - points[0]
    cover = filled(np.stack([points, np.roll(points, -1, axis=0)], axis=1), 30, 30)
    assert cover.sum() / 255 == pytest.approx(abs(ax * by - ay * bx) / 2, abs=3)


@pytest.mark.parametrize("scale", [0.4, 1, 2.5])
def test_text_is_smooth_and_as_wide_as_it_was_measured_at_any_scale(painter, scale):
    label = Label((10, 10, 180, 40), "Hold 城", 30, "left", outline=False)
    pixels = picture(painter, label, scale=scale, size=(500, 150))
    left, _, right, _ = extent(pixels)
    assert right - left == pytest.approx(painter.measure(label.text, 30)[0] * scale, rel=0.06)
    assert pixels.max() == 255 and len(np.unique(pixels[..., 0])) > 16


def test_pairs_are_kerned_and_figures_are_of_one_width(painter):
    def width(text):
        return painter.measure(text, 100)[0]

    assert width("AV") < width("A") + width("V") - 2
    assert width("1111") == width("4870")


def test_a_label_shrinks_then_is_cut_and_says_so(painter):
    needed = painter.measure("Catapult", 20)[0]

    def said(share, **more):
        return painter.misfits([Label((0, 0, needed * share, 24), "Catapult", 20, **more)])

    assert said(1) == said(0.8) == []
    assert said(0.61) == ["“Catapult” is shrunk to 60% of its size."]
    assert said(0.4) == ["“Catapult” is cut short."]
    assert said(0.4, wrap=True) == ["“Catapult” is broken within a word."]
    assert painter.misfits([Button((0, 0, 40, 24), "Catapult")]) == ["“Catapult” is cut short."]
    assert painter.misfits([Label((0, 0, 99, 24), "a ก")]) == ["“a ก” has no glyph for ก."]


@given(st.text("Wi .城\n", max_size=60), st.integers(20, 180), st.integers(20, 80), st.booleans())
def test_a_label_never_leaves_its_box(painter, text, width, height, wrap):
    pixels = picture(painter, Label((10, 10, width, height), text, 20, wrap=wrap, outline=False))
    pixels[8 : 12 + height, 9 : 11 + width] = 0
    assert not pixels.any()


def test_each_state_and_each_icon_looks_like_no_other(painter):
    box = 20, 20, 50, 50
    widgets = [kind(box, state=state) for kind in (Button, Medallion) for state in (State.NONE, *State)]
    widgets += [Icon(box, shape) for shape in ICONS]
    assert len({picture(painter, each).tobytes() for each in widgets}) == len(widgets)


def test_a_bar_and_a_cooldown_show_their_share(painter):
    for value in (0.001, 0.25, 1):
        green = picture(painter, Bar((0, 0, 200, 10), value))[5, :, 1] > 60
        assert green.any() and green.sum() == pytest.approx(200 * value, abs=4)
    face = Medallion((0, 0, 100, 100), tint="text")
    shaded = picture(painter, replace(face, sweep=0.25))[..., 0] < picture(painter, face)[..., 0] - 40
    assert [shaded[y, x] for y in (30, 70) for x in (30, 70)] == [True, False, False, False]


def test_pictures_fit_or_cover_and_veils_and_rings_keep_to_their_box(painter):
    box = 20, 10, 80, 80
    assert extent(picture(painter, Picture(box, RED))) == (20, 30, 100, 70)
    for widget in (Picture(box, RED, cover=True), Veil(box, "text"), Ring(box)):
        assert extent(picture(painter, widget)) == (20, 10, 100, 90)
    assert not picture(painter, Picture(box, RED, True, radius=20))[11, 21].any()
    assert picture(painter, Picture(box, RED, opacity=0.5))[50, 50].tolist() == [127, 0, 0]
    assert picture(painter, Medallion(box, RED))[60, 60].tolist() == [255, 0, 0]


@settings(max_examples=150)
@given(
    st.sampled_from([*specimen("Hi", RED), Picture((0, 0, 1, 1), RED, True, 9), Veil((0, 0, 1, 1))]),
    st.tuples(*[st.floats(-3, 60)] * 4),
    st.floats(0.05, 2),
)
def test_any_widget_paints_in_any_box(painter, widget, box, scale):
    with np.errstate(divide="raise", invalid="raise"):
        draws = painter.paint([replace(widget, box=box)], scale)
    assert all(
        each.images.pixels[0].dtype == np.uint8 and each.images.pixels[0].shape[2] == 4 for each in draws
    )


def test_the_topmost_widget_is_hit_and_a_medallion_only_within_its_circle():
    widgets = [Panel((0, 0, 99, 99), id="card"), Medallion((0, 0, 40, 40), id="coin"), Label((0, 0, 99, 99))]
    assert [hit(widgets, *at) for at in ((20, 20), (2, 2), (99, 5))] == ["coin", "card", ""]


def test_only_what_changes_is_painted_again_and_memory_stays_bounded(monkeypatch):
    monkeypatch.setattr(painting, "MOST_BYTES", 400_000)
    painter = painter_of(themed(grain=1).builder.pack())

    def images(price, x=0):
        return [each.images for each in painter.paint([Medallion((x, 0, 50, 50), price=price)], 1)]

    first = images("10")
    assert images("10", x=7) == first
    assert [a is b for a, b in zip(first, images("20"), strict=True)] == [True, True, True, False]
    for number in range(100, 300):
        images(str(number))
    assert images("10")[-1] is not first[-1]


def test_the_theme_colours_widgets_and_other_edits_paint_and_bake_nothing_again():
    project = themed(colors={"wood": "#2040c0"})
    pack = project.builder.pack()
    painter = painter_of(pack)
    red, _, blue = picture(painter, Button((0, 0, 100, 40)))[20, 50]
    assert blue > 2 * red
    project.put("locale", "ja", {"messages": {"k": "城 城"}})
    assert painter_of(project.builder.pack()) is painter
