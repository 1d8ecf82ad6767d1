"""Paints maps, places their objects, and lays them out in a world."""

from itertools import groupby

import numpy as np
from PySide6.QtCore import Qt

from engine.content.kinds.map import objects
from engine.core.tiles import place
from tests.projects.dungeon.forms import fill, says, without


def _tab(bench, number):
    bar = bench.panel.sidebar.tabs.tabBar()
    bench.click(bar, bar.tabRect(number).center())


def _click_row(bench, view, name):
    bench.click_item(view, view.findItems(name, Qt.MatchFlag.MatchExactly)[0])


def _click_at(bench, thing):
    bench.drag(bench.panel.canvas, [bench.panel.canvas.to_widget(thing["x"], thing["y"])])


def _resize(bench, wanted):
    def answer(dialog):
        bench.type(str(wanted["width"]))
        bench.keys("Tab")
        bench.type(str(wanted["height"]))
        bench.press_button("Resize")

    with bench.answering(answer):
        bench.press_button("Resize map…")
    bench.panel.setFocus()
    bench.keys("Ctrl+0")


def _paint(bench, tiles):
    """One tile at a time, with a stroke for each run of it."""
    canvas, sheet = bench.panel.canvas, bench.panel.sidebar.tiles.sheet
    _tab(bench, 0)
    for tile in np.unique(tiles).tolist():
        bench.click(sheet, sheet.to_widget(*((np.array(place(tile)) + 0.5) * bench.panel.editing.cell)))
        for y, row in enumerate(tiles.tolist()):
            for found, run in groupby(range(len(row)), row.__getitem__):
                if found == tile:
                    bench.drag(canvas, [canvas.center_of(x, y) for x in run])


def _place(bench, thing, *field):
    if thing["type"] == "entrance":
        bench.press_button("Place an entrance")
    else:
        _tab(bench, 1)
        _click_row(bench, bench.panel.sidebar.actors.list, thing["actor"])
    _click_at(bench, thing)
    fill(bench, without(thing, "links", "overrides", "rules"), *field)


def lay_out(bench, wanted):
    """A tile layer, under layers of objects. A new map has one of each."""
    layers = bench.panel.sidebar.layers
    _resize(bench, wanted)
    while len(bench.panel.data["layers"]) < len(wanted["layers"]):
        bench.press_button("Add a layer")
        bench.pick("Object layer")
        bench.activate()
    for number, layer in enumerate(wanted["layers"]):
        _click_row(bench, layers, bench.panel.data["layers"][number]["name"])
        fill(bench, without(layer, "tiles", "objects"), "layers", number)
        if "tiles" in layer:
            _paint(bench, layer["tiles"])
        for index, thing in enumerate(layer.get("objects", ())):
            _place(bench, thing, "layers", number, "objects", index)


def finish(bench, wanted):
    """What needs the actors to be complete: links, overrides and rules."""
    for field, thing in objects(wanted):
        layer = bench.panel.data["layers"][field[1]]
        if not says(layer["objects"][field[3]], thing):
            _click_row(bench, bench.panel.sidebar.layers, layer["name"])
            bench.press_button("Select and move objects")
            _click_at(bench, thing)
            fill(bench, thing, *field)
    bench.press_button("Map settings")
    fill(bench, without(wanted, "layers"))


def world(bench, wanted):
    for number, room in enumerate(wanted["rooms"]):
        bench.press_button("Add a map")
        bench.pick(room["map"])
        fill(bench, room, "rooms", number)
