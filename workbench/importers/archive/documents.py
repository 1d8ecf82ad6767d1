"""The documents that a checked archive becomes. Its text stays text, and its ids become names that are free."""

import colorsys
import zlib
from collections.abc import Iterator
from functools import cache

import numpy as np

from engine.content.document import new_document
from engine.content.kinds import GAME, KINDS
from engine.core.data import Record
from engine.core.tiles import cell
from engine.text.messages import as_template
from workbench.importers.archive.schema import BLOCKS, GROUND
from workbench.importers.names import Names
from workbench.model import story_art, story_starter
from workbench.model.edits import Edit, EditError, Insert, Replace
from workbench.model.project import Project
from workbench.model.yarn.speech import as_line

_FLOORS = {mark: cell(column, 0) for column, mark in enumerate(GROUND)} | dict.fromkeys(BLOCKS, cell(0, 0))
_WALLS = {mark: cell(column, 1) for column, mark in enumerate(BLOCKS)}
_HAIR = 110, 66, 36
_KINDS = {
    "scenes": "map",
    "people": "character",
    "dialogues": "dialogue node",
    "keepsakes": "item",
    "flags": "variable",
    "pictures": "sprite",
}


def _shown(text: str) -> str:
    return as_template(" ".join(text.splitlines()))


class Story:
    def __init__(self, archive: Record, project: Project, names: Names) -> None:
        self._archive, self._project, self._names, self._edits = archive, project, names, list[Edit]()
        self._named = {
            section: {each["id"]: names.take(kind, each["id"]) for each in archive[section]} | {"": ""}
            for section, kind in _KINDS.items()
        }
        self._title = " ".join(archive["title"].split())
        self._people = {each["id"]: each for each in archive["people"]}
        self._scenes = {each["id"]: each for each in archive["scenes"]}
        self._sprite_of = cache(self._sprite)

    @classmethod
    def edits_for(
        cls, archive: Record, sprites: dict[str, Record], provenance: Record, project: Project, names: Names
    ) -> list[Edit]:
        """The story's own document comes last."""
        if not project.game:
            raise EditError(f"The project's {GAME} cannot be read. Mend it first.")
        return cls(archive, project, names)._made(sprites, provenance)

    def _add(self, kind: str, name: str, fields: Record) -> str:
        document = new_document(KINDS[kind], name, fields)
        self._edits.append(Replace(document.path, document))
        return name

    def _add_own(self, kind: str, fields: Record) -> str:
        """One of which a story has only one, and that goes by its title."""
        return self._add(kind, self._names.take(kind, self._title), fields)

    def _made(self, sprites: dict[str, Record], provenance: Record) -> list[Edit]:
        archive, named, project = self._archive, self._named, self._project
        for number, each in enumerate(archive["flags"], len(project.game["variables"])):
            variable = {"name": named["flags"][each["id"]], "holds": "flag", "start": each["start"]}
            self._edits.append(Insert(GAME, ("variables", number), variable))
        first = named["scenes"][archive["scenes"][0]["id"]]
        self._edits += story_starter.starting_on(project, first)
        standing = {archive["player"], *(each["picture"] for each in archive["people"])}
        for name, sprite in sprites.items():
            feet = (
                {"pivot": {"x": sprite["width"] // 2, "y": sprite["height"] - 1}} if name in standing else {}
            )
            self._add("sprite", named["pictures"][name], sprite | feet)
        for each in archive["people"]:
            fields = {"title": _shown(each["name"]), "portrait": named["pictures"][each["portrait"]]}
            self._add("character", named["people"][each["id"]], fields)
        lines = [line for each in archive["dialogues"] for line in self._node(each)]
        dialogue = self._add_own("dialogue", {"lines": lines}) if lines else ""
        tileset = self._add_own("tileset", story_art.tileset(project.palette))
        for each in archive["scenes"]:
            self._add("map", named["scenes"][each["id"]], self._map(each, tileset, dialogue))
        self._add_own("provenance", provenance)
        story = {
            "map": first,
            "sprite": self._sprite("player", archive["player"]),
            "keepsakes": self._keepsakes() if archive["keepsakes"] else {},
            "shared": [named["flags"][each["id"]] for each in archive["flags"] if each["shared"]],
            "endings": [
                {"outcome": each["id"], "title": _shown(each["title"]), "text": as_template(each["text"])}
                | {"if": self._conditions(each["if"])}
                for each in archive["endings"]
            ],
        }
        self._add_own("story", story)
        return self._edits

    def _sprite(self, name: str, picture: str) -> str:
        if picture:
            return self._named["pictures"][picture]
        hue = zlib.crc32(name.encode()) / 2**32
        red, green, blue = (round(255 * each) for each in colorsys.hsv_to_rgb(hue, 0.7, 0.8))
        art = story_art.person(self._project.palette, (red, green, blue), _HAIR)
        return self._add("sprite", self._names.take("sprite", name), art)

    def _keepsakes(self) -> Record:
        items = [
            {
                "name": self._named["keepsakes"][each["id"]],
                "icon": self._named["pictures"][each["picture"]],
                "start": int(each["start"]),
                "values": {"title": " ".join(each["name"].splitlines()), "about": each["description"]},
            }
            for each in self._archive["keepsakes"]
        ]
        fields = [{"name": name, "holds": "text"} for name in ("title", "about")]
        table = self._add_own("table", {"fields": fields, "items": items})
        return {"table": table, "label": "title", "description": "about"}

    # Maps

    def _conditions(self, given: Record) -> list[Record]:
        def owning(section: str) -> list[Record]:
            return [
                {"type": "has", "item": f"item:{self._named['keepsakes'][each]}"} for each in given[section]
            ]

        flags = [
            {"type": "compare", "variable": self._named["flags"][each], "op": "==", "value": section == "set"}
            for section in ("set", "unset")
            for each in given[section]
        ]
        return [*flags, *owning("has"), *[{"type": "none", "of": owning("lacks")}] * bool(given["lacks"])]

    def _map(self, scene: Record, tileset: str, dialogue: str) -> Record:
        rows, width = scene["rows"], max(map(len, scene["rows"]))
        layers: list[Record] = []
        for name, tiles in (("Ground", _FLOORS), ("Walls", _WALLS)):
            cells = np.array([[tiles.get(mark, 0) for mark in row.ljust(width)] for row in rows], np.uint32)
            layers.append({"type": "tiles", "name": name, "tileset": tileset, "tiles": cells})
        objects = [
            fields | {"id": number, "column": given["at"][0], "row": given["at"][1]}
            for number, (given, fields) in enumerate(self._objects(scene, dialogue), 1)
        ]
        layers.append({"type": "objects", "name": "Story", "objects": objects})
        grid = {"grid": "isometric", "tile_width": story_art.CELL[0], "tile_height": story_art.CELL[1]}
        return grid | {"width": width, "height": len(rows), "layers": layers}

    def _objects(self, scene: Record, dialogue: str) -> Iterator[tuple[Record, Record]]:
        for each in scene["entrances"]:
            yield each, {"type": "spot", "name": each["id"]}
        for each in scene["figures"]:
            person = self._people[each["person"]]
            talks = [
                {
                    "dialogue": dialogue,
                    "node": self._named["dialogues"][talk["dialogue"]],
                    "once": talk["once"],
                }
                | {"if": self._conditions(talk["if"])}
                for talk in each["talks"]
            ]
            looks = {
                "sprite": self._sprite_of(person["id"], person["picture"]),
                "label": _shown(person["name"]),
            }
            figure = {"type": "figure", "name": person["id"], "if": self._conditions(each["if"])}
            yield each, figure | looks | {"interactions": talks}
        for each in scene["exits"]:
            words = {"label": _shown(self._scenes[each["to"]]["title"]), "locked": _shown(each["locked"])}
            way = {"type": "exit", "map": self._named["scenes"][each["to"]], "entrance": each["entrance"]}
            yield each, way | words | {"if": self._conditions(each["if"])}

    # Yarn

    def _test(self, given: Record) -> str:
        flags, items = self._named["flags"], self._named["keepsakes"]
        return " and ".join(
            [
                *(f"${flags[each]}" for each in given["set"]),
                *(f"not ${flags[each]}" for each in given["unset"]),
                *(f'has("{items[each]}")' for each in given["has"]),
                *(f'not has("{items[each]}")' for each in given["lacks"]),
            ]
        )

    def _commands(self, given: Record, onward: str = "") -> list[str]:
        flags, items = self._named["flags"], self._named["keepsakes"]
        last = [f"<<jump {self._named['dialogues'][onward]}>>"] * bool(onward)
        return [
            *(f"<<set ${flags[each]} to true>>" for each in given["set"]),
            *(f"<<set ${flags[each]} to false>>" for each in given["unset"]),
            *(f'<<{verb} "{items[each]}">>' for verb in ("take", "give") for each in given[verb]),
            *([f'<<finish "{given["end"]}">>', "<<stop>>"] if given["end"] else last),
        ]

    def _node(self, dialogue: Record) -> Iterator[str]:
        yield from (f"title: {self._named['dialogues'][dialogue['id']]}", "---")
        for each in dialogue["lines"]:
            body = [as_line(each["text"], self._named["people"][each["person"]]), *self._commands(each["do"])]
            test = self._test(each["if"])
            yield from [f"<<if {test}>>", *(f"    {line}" for line in body), "<<endif>>"] if test else body
        for each in dialogue["options"]:
            test = self._test(each["if"])
            yield f"-> {as_line(each['text'])}" + f" <<if {test}>>" * bool(test)
            yield from (f"    {line}" for line in self._commands(each["do"], each["next"]))
        if dialogue["next"]:
            yield f"<<jump {self._named['dialogues'][dialogue['next']]}>>"
        yield from ("===", "")
