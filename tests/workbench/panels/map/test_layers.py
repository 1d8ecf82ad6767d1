from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest


def names(level):
    return [layer["name"] for layer in level.data["layers"]]


def test_layers_are_added_renamed_and_dragged_into_order(blank):
    for kind in ("Tile layer", "Object layer", "Picture layer"):
        blank.bench.press_button("Add a layer")
        blank.bench.pick(kind)
    assert names(blank) == ["Picture", "Tiles", "Tiles 2", "Objects 2", "Objects"]
    blank.bench.activate()
    layers = blank.sidebar.layers
    blank.click_layer("Tiles 2")
    at = layers.visualItemRect(blank.layer_row("Tiles 2")).center()
    QTest.mouseDClick(layers.viewport(), Qt.MouseButton.LeftButton, pos=at)
    blank.bench.type("Roof")
    blank.keys("Return")
    blank.bench.drag(layers.viewport(), [at, QPoint(at.x(), -40)])
    assert names(blank) == ["Picture", "Tiles", "Objects 2", "Objects", "Roof"]
    blank.click((0, 0))
    assert (blank.rows(0, 0, 1, 1, "Roof"), blank.rows(0, 0, 1, 1, "Tiles")) == (["A1"], [".."])
    blank.keys(*["Ctrl+Z"] * 6)
    assert (names(blank), blank.project.dirty) == (["Tiles", "Objects"], set())


def test_a_duplicated_layer_has_tiles_and_objects_of_its_own(arcade):
    count = len(arcade.objects("actor"))
    for name in ("Objects", "Ground"):
        arcade.click_layer(name)
        arcade.bench.press_button("Duplicate layer")
    arcade.click((1, 1))
    assert (arcade.rows(1, 1, 1, 1, "Ground 2"), arcade.rows(1, 1, 1, 1, "Ground")) == (["A1"], [".."])
    assert len(set(arcade.objects("actor", "id"))) == 2 * count
    assert [each for each in arcade.objects("actor", "path") if each[0]] == arcade.objects("path", "id")


def test_the_inspector_shows_a_layer_and_goes_back_to_the_map(arcade):
    arcade.click_layer("Hills")
    arcade.bench.fill("Y", "90")
    arcade.bench.press_button("Map settings")
    arcade.bench.choose("Bottom edge", "is a wall")
    assert (arcade.data["layers"][1]["y"], arcade.data["floor"]) == (90, "wall")


def test_a_tool_goes_back_to_the_layer_that_it_last_worked_on(arcade):
    arcade.click_layer("Plants")
    arcade.take_actor("coin")
    arcade.take_tiles((1, 0))
    arcade.click((1, 1))
    assert arcade.rows(1, 1, 1, 1, "Plants") == ["B1"]


def test_a_map_with_no_layers_can_still_be_painted(blank):
    blank.bench.press_button("Delete layer")
    blank.bench.press_button("Delete layer")
    blank.click((0, 0))
    blank.keys("Ctrl+A", "Del", "X", "Z")
    assert names(blank) == []
    blank.keys("B")
    blank.click((0, 0))
    assert blank.rows(0, 0, 1, 1) == ["A1"]


def test_resizing_keeps_tiles_objects_and_pictures_together(arcade):
    width, height = arcade.data["width"], arcade.data["height"]
    tiles, actors, (points,) = (
        arcade.rows(0, 0, width, height),
        arcade.objects("actor", "x", "y"),
        arcade.objects("path", "points")[0],
    )
    hills = arcade.data["layers"][1]["y"]

    def answer(dialog):
        arcade.bench.type(str(width + 4))
        arcade.keys("Tab")
        arcade.bench.type(str(height + 3))
        arcade.bench.press_button("Keep the bottom")
        arcade.bench.press_button("Resize")

    with arcade.bench.answering(answer):
        arcade.bench.press_button("Resize map…")
    assert (arcade.data["width"], arcade.rows(2, 3, width, height)) == (width + 4, tiles)
    assert arcade.objects("actor", "x", "y") == [(x + 32, y + 48) for x, y in actors]
    assert arcade.objects("path", "points")[0] == ([[x + 32, y + 48] for x, y in points],)
    assert arcade.data["layers"][1]["y"] == hills + 48
    arcade.keys("Ctrl+Z")
    assert (arcade.data["width"], arcade.project.dirty) == (width, set())
