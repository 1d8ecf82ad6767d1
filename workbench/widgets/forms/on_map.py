"""Editors for things on a map: a path, linked actors, a tile."""

from functools import partial

import numpy as np
from PySide6.QtGui import QIcon

from engine.content.kinds.map import objects
from engine.core.data import Record
from engine.core.tiles import cell, cell_name, parse_cell
from engine.graphics.sheets import sheet_size, tile_pixels
from workbench.model import story_maps
from workbench.widgets import theme
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.pickers import Picker
from workbench.widgets.pictures import image_of, thumbnail


class LinkEditor(Picker):
    """A path of the same map, by its id."""

    def _paths(self) -> dict[int, str]:
        found = (each for _, each in objects(self.binding.document.data) if each["type"] == "path")
        return {0: "None"} | {each["id"]: f"{each['name']} #{each['id']}" for each in found}

    def _make(self) -> None:
        """Three tiles long, from where the actor stands or the path ends."""
        binding, level = self.binding, self.binding.document.data
        parent = binding.parent
        x, y = parent["points"][-1] if "points" in parent else (parent["x"], parent["y"])
        path = {"type": "path", "points": [[x, y], [x + 3 * level["tile_width"], y]]}
        binding.set(story_maps.next_id(level), first=story_maps.placing(binding.path, level, path))

    def choose(self) -> None:
        new = Choice("New path", self._make, icon=partial(theme.icon, "plus", theme.ACCENT))
        own = self.binding.parent["id"]
        others = [self.option(title, key) for key, title in self._paths().items() if key != own]
        Chooser(self.button, others, lambda typed: [new])

    def refresh(self) -> None:
        self.show_value(self._paths().get(self.binding.value, "Missing") if self.binding.value else "None")


class LinksEditor(Picker):
    """Other actors of the same map. Choosing one links it, or unlinks it."""

    def _actors(self) -> dict[int, Record]:
        return {
            each["id"]: each for _, each in objects(self.binding.document.data) if each["type"] == "actor"
        }

    def choose(self) -> None:
        binding, linked, me = self.binding, self.binding.value, self.binding.parent
        others = [each for each in self._actors().values() if each is not me]
        others.sort(
            key=lambda each: (each["id"] not in linked, abs(each["x"] - me["x"]) + abs(each["y"] - me["y"]))
        )
        choices = [
            Choice(
                f"{'Unlink ' * (each['id'] in linked)}{each['actor']} #{each['id']}",
                partial(binding.set, sorted({*linked} ^ {each["id"]})),
                f"at {each['x']}, {each['y']}",
                partial(binding.workspace.icon, "actor", each["actor"]),
            )
            for each in others
        ]
        Chooser(self.button, [self.option("Nothing", []), *choices])

    def refresh(self) -> None:
        actors = self._actors() if self.binding.value else {}
        names = [actors[key]["actor"] if key in actors else "missing" for key in self.binding.value]
        self.show_value(", ".join(names) or "Nothing")


class TileEditor(Picker):
    """A tile of the tile set of the layer that the field beside it names."""

    def _tileset(self) -> Record | None:
        project, name = self.binding.workspace.project, self.binding.parent["layer"]
        maps = (
            each.data
            for each in (self.binding.document, *project.documents.values())
            if each.kind.name == "map"
        )
        layers = (layer for level in maps for layer in level.get("layers", ()) if layer["name"] == name)
        return next(
            (project.data("tileset", layer["tileset"]) for layer in layers if "tileset" in layer), None
        )

    def _icon(self, tileset: Record, value: int) -> QIcon:
        pixels = tile_pixels(tileset, np.array([[value]], np.uint32))
        return QIcon(thumbnail(image_of(pixels, self.binding.workspace.project.palette), theme.icon_size()))

    def choose(self) -> None:
        choices, tileset = [self.option("No tile", "")], self._tileset()
        if tileset:
            columns, rows = sheet_size(tileset["pixels"], tileset["tile_width"], tileset["tile_height"])
            cells = (cell(column, row) for row in range(rows) for column in range(columns))
            choices += [
                self.option(cell_name(each), cell_name(each), partial(self._icon, tileset, each))
                for each in cells
            ]
        Chooser(self.button, choices, prompt="Type to search" if tileset else "Choose the layer first")

    def refresh(self) -> None:
        name, tileset = self.binding.value, self._tileset()
        self.show_value(
            name or "No tile", self._icon(tileset, parse_cell(name)) if tileset and name else None
        )
