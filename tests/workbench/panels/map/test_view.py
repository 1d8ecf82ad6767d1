import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from engine.graphics.sheets import frame_pixels, tile_pixels, to_rgba
from workbench.model.edits import Paint, Put


def pixels(widget):
    QApplication.sendEvent(widget, QEvent(QEvent.Type.Leave))
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)


def seen(level, x, y, width, height):
    """A rectangle of the map as the canvas shows it, at one pixel to a pixel of art."""
    corner, zoom = level.canvas.to_widget(x, y), int(level.canvas.zoom)
    return pixels(level.canvas)[corner.y() + zoom // 2 :: zoom, corner.x() + zoom // 2 :: zoom][
        :height, :width
    ]


def assert_shows(level, x, y, art):
    rgba = to_rgba(art, level.project.palette)
    solid = rgba[..., 3] == 255
    assert solid.any()
    assert np.array_equal(seen(level, x, y, *solid.shape[::-1])[solid], rgba[solid])


@pytest.fixture
def plain(fresh):
    fresh.keys("Ctrl+G")
    fresh.bench.press_button("Show the first screen")
    return fresh


def test_tiles_look_as_they_play_and_follow_the_palette_and_the_tile_set(plain):
    def check():
        cells = plain.data["layers"][0]["tiles"][2:4, 2:4]
        assert_shows(plain, 32, 32, tile_pixels(plain.project.data("tileset", "tiles"), cells))

    plain.take_tiles((3, 4), (4, 5))
    plain.keys("Z")
    plain.click((2, 2))
    check()
    path = "tilesets/tiles.yaml"
    plain.project.edit("Draw", [Paint(path, ("pixels",), 48, 64, np.full((9, 9), 7, np.uint8))])
    check()
    plain.project.edit("Recolour", [Put(plain.project.palette_path, ("colors", 7), "12ab34")])
    check()
    full = to_rgba(plain.project.data("tileset", "tiles")["pixels"], plain.project.palette)[::-1]
    plain.project.edit("Full colour", [Put(path, ("colors",), "full"), Put(path, ("pixels",), full)])
    check()


def test_an_actor_facing_left_is_mirrored_about_its_hit_box_and_an_invisible_one_is_faint(plain):
    box = {"x": 1, "y": 2, "width": 6, "height": 8}
    plain.project.edit("Hit box", [Put("sprites/beetle.yaml", ("hitbox",), box)])
    plain.take_actor("beetle")
    plain.keys("X")
    plain.click((4, 4))
    plain.keys("M")
    sprite, ((x, y),) = plain.project.data("sprite", "beetle"), plain.objects("actor", "x", "y")
    left, top = x - sprite["pivot"]["x"] + 1 + 7 - sprite["width"], y - sprite["pivot"]["y"]
    assert_shows(plain, left, top, frame_pixels(sprite, 0)[:, ::-1])
    solid, empty = (seen(plain, each, top, 16, 16)[..., :3].sum() for each in (left, left + 64))
    plain.project.edit("Hide", [Put("actors/beetle.yaml", ("visible",), False)])
    assert min(solid, empty) < seen(plain, left, top, 16, 16)[..., :3].sum() < max(solid, empty)


def test_a_picture_layer_repeats_the_way_it_is_told(plain):
    plain.bench.press_button("Add a layer")
    plain.bench.pick("Picture layer")
    settings = {"sprite": "door", "x": 70, "y": 20, "repeat": "x"}
    plain.project.edit("Set", [Put(plain.panel.path, ("layers", 0, k), v) for k, v in settings.items()])
    door = frame_pixels(plain.project.data("sprite", "door"), 0)
    height, width = door.shape
    for copy in (-1, 0, 3):
        assert_shows(plain, 70 + copy * width, 20, door)
    assert len(np.unique(seen(plain, 70, 20 + height, width, height).reshape(-1, 4), axis=0)) == 1


@pytest.mark.parametrize("zoom_keys", [["Ctrl+="], [], ["Ctrl+-"] * 2, ["Ctrl+-"] * 4])
def test_edits_and_pans_leave_the_same_picture_as_opening_the_map_anew(arcade, map_in, zoom_keys):
    chance = np.random.default_rng(len(zoom_keys))
    arcade.keys("Shift+C", *zoom_keys)
    for keys in (["B"], ["T"], ["A"], ["E"], ["U"], ["A"], ["S", "Ctrl+A"], ["L"]):
        arcade.keys(*keys)
        arcade.drag(*chance.integers(1, 12, (3, 2)).tolist())
        start = arcade.canvas.rect().center()
        by = QPoint(*chance.integers(-40, 40, 2).tolist())
        arcade.bench.drag(arcade.canvas, [start, start + by], Qt.MouseButton.MiddleButton)
    arcade.keys("Ctrl+Z", "S", "Esc")
    arcade.drag((40, 170), (100, 100), px=True, held="Control")
    arcade.keys("M")
    patched = pixels(arcade.canvas)
    arcade.keys("Ctrl+W")
    again = map_in(arcade.bench)
    assert again.panel is not arcade.panel
    assert np.array_equal(pixels(again.canvas), patched)


def test_the_minimap_shows_edits_and_moves_the_view(fresh):
    minimap = fresh.sidebar.minimap
    at = minimap.transform().map(QPointF(280, 40)).toPoint()
    before = pixels(minimap)[at.y(), at.x()].copy()
    fresh.keys("F")
    fresh.click((0, 0))
    assert not np.array_equal(pixels(minimap)[at.y(), at.x()], before)
    fresh.keys(*["Ctrl+="] * 3)
    fresh.bench.drag(minimap, [minimap.rect().center(), at])
    assert (fresh.canvas.in_view().center() - QPointF(280, 40)).manhattanLength() < 8


def test_the_cell_under_the_pointer_is_named(blank):
    blank.click((3, 2))
    blank.hover(3, 2)
    assert "cell 3, 2" in blank.panel.readout.text()
    assert "tile A1" in blank.panel.readout.text()


def test_the_screen_outline_is_where_the_game_starts(arcade):
    arcade.keys("S", "Ctrl+0")
    hero = next(each for each in arcade.objects("actor") if each["actor"] == "hero")
    arcade.click((hero["x"], hero["y"] - 8), px=True)
    arcade.bench.fill("X", "500")
    assert arcade.canvas.first_screen().getRect() == (340, 8, 320, 200)


def test_the_panel_fits_beside_a_playing_game(arcade):
    assert arcade.panel.minimumSizeHint().width() < 480
