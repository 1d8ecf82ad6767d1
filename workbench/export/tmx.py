"""A map as a TMX file for Tiled, with its pictures in a folder beside it."""

import base64
import re
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from engine.content import png
from engine.content.kinds.map import objects
from engine.content.kinds.tileset import SIDES
from engine.content.sprite_layers import shown_frame
from engine.core import tiles
from engine.core.data import Cells, Pixels, Record
from engine.core.projection import Projection
from engine.graphics.sheets import PLACEHOLDER_SPRITE, frame_pixels, sheet_size, to_rgba
from engine.hosts.files import write_whole

Lookup: TypeAlias = Callable[[str, str], Record | None]
"""A document's data, by its kind and name."""
LEFT_OUT = "Rules, overrides, story settings and collisions other than solid stay in Playbench."
_FLAGS = {tiles.FLIP_H: 1 << 31, tiles.FLIP_V: 1 << 30, tiles.FLIP_D: 1 << 29}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _add(parent: Element, tag: str, /, **attributes: Any) -> Element:
    """Leaves out the attributes that are None."""
    given = {key: int(value) if isinstance(value, bool) else value for key, value in attributes.items()}
    return SubElement(
        parent, tag, {key: _NOT_XML.sub("", str(v)) for key, v in given.items() if v is not None}
    )


class _Writer:
    def __init__(self, level: Record, lookup: Lookup, palette: Pixels, folder: str) -> None:
        self._level, self._lookup, self._palette, self._folder = level, lookup, palette, folder
        self._projection = Projection.of(level)
        self._ids = {each["id"]: number for number, (_, each) in enumerate(objects(level), 1)}
        self._sheets: dict[str, tuple[int, int, int]] = {}  # the first id, the columns and the rows
        self._sprites: dict[str, int] = {}
        self._next = 1
        self.pictures: dict[str, bytes] = {}

    def _image(self, parent: Element, name: str, pixels: Pixels) -> None:
        source = f"{self._folder}/{name}.png"
        self.pictures[source] = png.encode(to_rgba(pixels, self._palette), self._palette)
        _add(parent, "image", source=source, width=pixels.shape[1], height=pixels.shape[0])

    def _properties(self, parent: Element, properties: list[Record]) -> None:
        if not properties:
            return
        holder = _add(parent, "properties")
        for each in properties:
            value = each["value"]
            if each["holds"] == "object":
                value = self._ids.get(int(value), 0) if value.isdecimal() else 0
            _add(holder, "property", name=each["name"], type=each["holds"], value=value)

    def _tileset(self, root: Element, name: str, data: Record) -> None:
        width, height = data["tile_width"], data["tile_height"]
        columns, rows = sheet_size(data["pixels"], width, height)
        self._sheets[name] = self._next, columns, rows
        sizes = {"tilewidth": width, "tileheight": height, "tilecount": columns * rows, "columns": columns}
        element = _add(root, "tileset", firstgid=self._next, name=name, **sizes)
        self._next += columns * rows
        if not self._projection.fills(data):
            _add(element, "tileoffset", **data["offset"])
        self._properties(element, data["properties"])
        self._image(element, f"tiles {name}", data["pixels"])

        def numbered(names: Any) -> dict[str, int]:
            places = {each: tiles.place(tiles.parse_cell(each)) for each in names}
            return {each: y * columns + x for each, (x, y) in places.items() if x < columns and y < rows}

        animations = {each["tile"] or each["tiles"][0]: each for each in data["animations"]}
        solid = [tile for tile, marks in data["tiles"].items() if marks["collision"] == "solid"]
        for tile, number in numbered([*data["tile_properties"], *solid, *animations]).items():
            about = _add(element, "tile", id=number)
            self._properties(about, data["tile_properties"].get(tile, {}).get("properties", []))
            if data["tiles"].get(tile, {}).get("collision") == "solid":
                _add(_add(about, "objectgroup"), "object", id=1, x=0, y=0, width=width, height=height)
            if animation := animations.get(tile):
                frames, known = _add(about, "animation"), numbered(animation["tiles"])
                for step in (each for each in animation["tiles"] if each in known):
                    _add(frames, "frame", tileid=known[step], duration=animation["ms"])
        sets = _add(element, "wangsets")
        for terrain in data["terrains"]:
            wangset = _add(sets, "wangset", name=terrain["name"], type="mixed", tile=-1)
            _add(wangset, "wangcolor", name=terrain["name"], color="#ff7700", tile=-1, probability=1)
            for tile, number in numbered(terrain["tiles"]).items():
                joins = ",".join(str(int(side in terrain["tiles"][tile])) for side in SIDES)
                _add(wangset, "wangtile", tileid=number, wangid=joins)

    def _sprite(self, each: Record) -> tuple[str, Record]:
        """Of an actor or a figure."""
        actor = self._lookup("actor", each["actor"]) if "actor" in each else each
        name = (each.get("overrides") or {}).get("sprite") or (actor or {}).get("sprite", "")
        return name, self._lookup("sprite", name) or PLACEHOLDER_SPRITE

    def _collection(self, root: Element) -> None:
        """A tile for each sprite that stands on the map."""
        sprites = dict(
            self._sprite(each) for _, each in objects(self._level) if each["type"] in ("actor", "figure")
        )
        if not sprites:
            return
        sizes = {f"tile{side}": max(each[side] for each in sprites.values()) for side in ("width", "height")}
        element = _add(
            root,
            "tileset",
            firstgid=self._next,
            name="sprites",
            columns=0,
            objectalignment="bottomleft",
            **sizes,
        )
        for number, (name, sprite) in enumerate(sprites.items()):
            self._sprites[name] = self._next + number
            pixels = frame_pixels(sprite, 0) if sprite is PLACEHOLDER_SPRITE else shown_frame(sprite, 0)
            self._image(_add(element, "tile", id=number), f"sprite {name}", pixels)

    def _gids(self, layer: Record) -> Cells:
        (first, columns, rows), cells = self._sheets.get(layer["tileset"], (0, 0, 0)), layer["tiles"]
        column, row = cells & tiles.AXIS_MASK, cells >> tiles.AXIS_BITS & tiles.AXIS_MASK
        gids = first + row * columns + column
        for ours, theirs in _FLAGS.items():
            gids |= (cells & ours != 0) * np.uint32(theirs)
        return np.where((cells != tiles.EMPTY) & (column < columns) & (row < rows), gids, 0).astype("<u4")

    def _place(self, x: float, y: float) -> tuple[float, float]:
        """On an isometric map Tiled measures along the cells' edges."""
        if not self._projection.isometric:
            return x, y
        column, row = self._projection.grid_point(x, y)
        return column * self._projection.cell_height, row * self._projection.cell_height

    def _object(self, group: Element, each: Record) -> None:
        more: Record = {}
        if "column" in each:
            x, y = self._projection.middle(
                each["column"], each["row"], each.get("columns", 1), each.get("rows", 1)
            )
        else:
            x, y = each["points"][0] if "points" in each else (each["x"], each["y"])
        if each["type"] in ("actor", "figure"):
            name, sprite = self._sprite(each)
            more = {"gid": self._sprites[name], "width": sprite["width"], "height": sprite["height"]}
            x, y = x - sprite["pivot"]["x"], y - sprite["pivot"]["y"] + sprite["height"]
        elif each["type"] == "area":
            more = {"width": each["width"], "height": each["height"]}
        points = each.get("points")
        if more.get("width") and "gid" not in more and self._projection.isometric:
            width, height = more.pop("width"), more.pop("height")
            points = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
        left, top = self._place(x, y)
        own = {one["name"]: one for one in each.get("properties", ())}
        kind = own.pop("class")["value"] if "class" in own else each["type"]
        element = _add(
            group,
            "object",
            id=self._ids[each["id"]],
            name=each.get("name") or each.get("actor"),
            type=kind,
            x=left,
            y=top,
            **more,
        )
        self._properties(element, list(own.values()))
        if points:
            line = " ".join(f"{a - left},{b - top}" for a, b in (self._place(*point) for point in points))
            _add(element, "polygon" if each.get("loop", True) else "polyline", points=line)
        elif not more:
            _add(element, "point")

    def _layer(self, root: Element, number: int, layer: Record) -> None:
        tag = {"tiles": "layer", "objects": "objectgroup", "image": "imagelayer"}[layer["type"]]
        shared = {"id": number, "name": layer["name"], "visible": layer["visible"]}
        if "parallax" in layer:
            shared |= {"offsetx": layer["x"], "offsety": layer["y"]}
            shared |= dict.fromkeys(("parallaxx", "parallaxy"), layer["parallax"] / 100)
        element = _add(root, tag, **shared)
        self._properties(element, layer["properties"])
        if layer["type"] == "tiles":
            height, width = layer["tiles"].shape
            element.attrib |= {
                "width": str(width),
                "height": str(height),
                "opacity": str(layer["opacity"] / 100),
            }
            element.attrib |= {} if layer["tint"] == "#ffffff" else {"tintcolor": layer["tint"]}
            packed = base64.b64encode(zlib.compress(self._gids(layer).tobytes()))
            _add(element, "data", encoding="base64", compression="zlib").text = packed.decode()
        elif layer["type"] == "objects":
            element.set("draworder", "topdown" if layer["sorted"] else "index")
            for each in layer["objects"]:
                self._object(element, each)
        elif sprite := self._lookup("sprite", layer["sprite"]):
            element.attrib |= {f"repeat{axis}": "1" for axis in "xy" if layer["repeat"] in (axis, "both")}
            self._image(element, f"sprite {layer['sprite']}", shown_frame(sprite, 0))

    def root(self) -> Element:
        level, stagger = self._level, self._level["stagger"]
        orientation = {"square": "orthogonal"}.get(level["grid"], level["grid"])
        more = {}
        if self._projection.stagger:
            orientation = "hexagonal" if stagger["side"] else orientation
            more = {
                "staggeraxis": stagger["axis"],
                "staggerindex": stagger["index"],
                "hexsidelength": stagger["side"],
            }
        root = _add(
            Element("file"),
            "map",
            version="1.8",
            orientation=orientation,
            renderorder=level["order"],
            width=level["width"],
            height=level["height"],
            tilewidth=level["tile_width"],
            tileheight=level["tile_height"],
            nextlayerid=len(level["layers"]) + 1,
            nextobjectid=len(self._ids) + 1,
            **more,
        )
        if level["background"]:
            root.set("backgroundcolor", f"#{self._palette[level['background'], :3].tobytes().hex()}")
        self._properties(root, level["properties"])
        for name in dict.fromkeys(layer.get("tileset", "") for layer in level["layers"]):
            if data := self._lookup("tileset", name):
                self._tileset(root, name, data)
        self._collection(root)
        for number, layer in enumerate(level["layers"], 1):
            if number == 1 and (color := self._backdrop_color(layer)):
                root.set("backgroundcolor", color)
            else:
                self._layer(root, number, layer)
        return root

    def _backdrop_color(self, layer: Record) -> str:
        """As #AARRGGBB, if the layer is an imported background that is still one colour all over."""
        covers = layer.get("backdrop") and layer["visible"] and layer["repeat"] == "both"
        if not (sprite := covers and self._lookup("sprite", layer["sprite"])):
            return ""
        pixels = to_rgba(shown_frame(sprite, 0), self._palette)
        return f"#{pixels[0, 0, [3, 0, 1, 2]].tobytes().hex()}" if (pixels == pixels[0, 0]).all() else ""


def export_map(level: Record, lookup: Lookup, palette: Pixels, out: Path) -> None:
    """Raises GameError or OSError if it cannot be written."""
    folder = out.with_name(f"{out.stem} images")
    writer = _Writer(level, lookup, palette, folder.name)
    indent(root := writer.root(), " ")
    if writer.pictures:
        folder.mkdir(exist_ok=True)
    for name, content in writer.pictures.items():
        write_whole(out.parent / name, content)
    write_whole(out, tostring(root, "UTF-8", xml_declaration=True) + b"\n")
