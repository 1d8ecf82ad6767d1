"""What new elements are made with: colours of the game's palette, and variables and tables that may be new."""

import numpy as np

from engine.content.document import new_document
from engine.content.kinds import GAME, KINDS
from engine.content.names import free_name
from engine.core.data import Record
from engine.graphics.indexing import to_indexed
from workbench.model import operations, symbols
from workbench.model.edits import Edit, Insert, Replace
from workbench.model.project import Project

_COLORS = {
    "text": "ffffff",
    "dim": "7b8299",
    "face": "3a3d54",
    "shade": "0b0a12",
    "focus": "ffd447",
    "panel": "1d1d26",
    "bar": "e5404f",
}
_GOODS = (("potion", 5, ""), ("sword", 20, "hand"), ("shield", 15, "arm"))


class Supplies:
    def __init__(self, project: Project) -> None:
        self._project = project
        self.game_name: str = project.game.get("name", "")
        self.zoom: int = max(
            1, min(project.game.get("width", 0) // 320, project.game.get("height", 0) // 200)
        )
        """How many whole times the game's screen holds the usual one."""
        self.edits: list[Edit] = []
        """They make what was asked for and is not there yet."""
        wanted = np.array([[[*bytes.fromhex(color), 255] for color in _COLORS.values()]], np.uint8)
        self.colors: dict[str, int] = dict(
            zip(_COLORS, to_indexed(wanted, project.palette)[0].tolist(), strict=True)
        )

    def variables(self, holds: str) -> list[Record]:
        return [each for each in self._project.game.get("variables", ()) if each["holds"] == holds]

    def variable(self, holds: str, *names: str) -> str:
        """The game's variable with one of these names, or else a new one with the first."""
        if known := [each["name"] for each in self.variables(holds) if each["name"].casefold() in names]:
            return known[0]
        name = free_name(names[0], self._project.builder.names("variable"))
        for _, edits in symbols.creations(self._project, "variable", name, GAME, GAME, holds):
            self.edits += edits
        return name

    def _tables(self) -> dict[str, Record]:
        names = self._project.builder.names("table")
        return {name: data for name in names if (data := self._project.data("table", name))}

    def table(self) -> str:
        """The first that has items, or else a new one with a few goods."""
        tables = self._tables()
        if tables:
            return max(tables, key=lambda name: bool(tables[name]["items"]))
        kind = KINDS["table"]
        items = [{"name": name, "slot": slot, "values": {"price": price}} for name, price, slot in _GOODS]
        fields = {"fields": [{"name": "price", "holds": "number"}], "items": items}
        document = new_document(kind, operations.unused_name(self._project, kind, "items"), fields)
        self.edits.append(Replace(document.path, document))
        return document.name

    def priced_table(self) -> tuple[str, str]:
        """A table, and its field of prices."""
        tables = self._tables()
        for name, data in tables.items():
            for field in data["fields"]:
                if field["holds"] == "number" and field["name"].casefold() in ("price", "cost"):
                    return name, field["name"]
        name, price = self.table(), free_name("price", self._project.builder.names("field"))
        if name in tables:
            end = "fields", len(tables[name]["fields"])
            self.edits.append(Insert(KINDS["table"].path(name), end, {"name": price, "holds": "number"}))
        return name, price if name in tables else "price"

    def style(self) -> Record:
        return {key: self.colors[key] for key in ("face", "text", "focus", "dim", "shade")}

    def element(self, kind: str) -> Record:
        """A first value for each kind of element, which shows at once and has no problem."""
        colors = self.colors
        match kind:
            case "text":
                fields: Record = {"color": colors["text"], "shadow": True, "shadow_color": colors["shade"]}
            case "bar":
                fields = {"color": colors["bar"], "back": colors["shade"]}
            case "box":
                edge = {"rounded": True, "border": True, "border_color": colors["dim"]}
                fields = {"width": 136, "height": 104, "color": colors["panel"]} | edge
            case "grid":
                fields = {"table": self.table()}
            case "entry":
                known = [each["name"].casefold() for each in self.variables("text")]
                fields = {"variable": self.variable("text", *known or ["name"])}
            case _:
                fields = {}
        return {"type": kind} | fields
