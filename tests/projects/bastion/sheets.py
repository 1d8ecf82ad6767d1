"""Contact sheets of Bastion's models, close up and at the size of the game.

python tests/projects/bastion/sheets.py FOLDER [SHEET ...]
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.content.build import Builder
from engine.content.folder import read_folder
from engine.content.kinds.towers import levels
from engine.core.data import Record
from engine.models.light import side_colors
from engine.models.model import MIDDLE, STRIKE, Model
from engine.models.pose import pose, skin
from engine.models.render import Camera, render

PROJECT = Path(__file__).parents[3] / "projects/bastion"
POSES = ("idle", 0), ("walk", 0.25), ("fight", 0.32), ("fight", STRIKE), ("stun", 0.25), ("die", 1)
GRASS = "#86ad55"


class Cell(NamedTuple):
    model: str
    side: Record
    animation: str = "idle"
    phase: float = 0


class Cast:
    """Which models the project's tables name."""

    def __init__(self) -> None:
        documents = read_folder(PROJECT)[0]
        self.builder = Builder(documents)
        self.sides = documents["combat/bastion.yaml"].data["sides"]
        tables = [each for each in documents.values() if each.kind.name in ("army", "towers")]
        self.armies = {each.name: each.data["enemies"] for each in tables if "enemies" in each.data}
        self._towers = {tower["name"]: tower for each in tables for tower in each.data.get("towers", ())}

    def model(self, name: str) -> Model:
        return Model(self.builder.compiled("model", name))

    def towers(self, side: Record) -> list[list[Record]]:
        """The levels of each."""
        return [[level for _, level in levels(self._towers[offer["tower"]], ())] for offer in side["towers"]]

    def pieces(self, side: Record, *kinds: str) -> list[str]:
        found = (
            level["piece_model"] for tower in self.towers(side) for level in tower if level["kind"] in kinds
        )
        return [name for name in dict.fromkeys(found) if name]


def posed(creatures: list[Cell]) -> list[Cell]:
    return [Cell(each.model, each.side, *moment) for each in creatures for moment in POSES]


def sheets(cast: Cast) -> Iterator[tuple[str, list[Cell], int, int]]:
    """Each one's name, cells, columns and size of cell."""
    sides = cast.sides
    troops = {name: [Cell(each["model"], sides[0]) for each in army] for name, army in cast.armies.items()}
    troops["heroes"] = [Cell(side["hero"]["model"], side) for side in sides]
    troops["soldiers"] = [Cell(name, side) for side in sides for name in cast.pieces(side, "barracks")]
    yield "creatures", [cell for cells in troops.values() for cell in cells], 9, 170
    for name, cells in troops.items():
        yield name, posed(cells), 2 * len(POSES), 120
    for side in sides:
        yield (
            side["name"],
            [Cell(level["model"], side) for tower in cast.towers(side) for level in tower],
            5,
            250,
        )
    attacks = [
        Cell(level["model"], side, "fight", STRIKE)
        for side in sides
        for tower in cast.towers(side)
        for level in tower[2:]
        if level["kind"] == "attack"
    ]
    yield "attacks", attacks, 7, 180
    pieces = [Cell(name, side) for side in sides for name in cast.pieces(side, "barrier", "trap", "attack")]
    yield "pieces", pieces, 8, 160
    yield "castles", [Cell(side["castle"], side) for side in sides], 3, 380


def draw(cast: Cast, cells: list[Cell], columns: int, size: int) -> Image.Image:
    """Each cell has the model close up, and to its right as the game's camera sees it."""
    width = size * 3 // 2
    sheet = Image.new("RGBA", (columns * width, -(-len(cells) // columns) * size), GRASS)
    for index, cell in enumerate(cells):
        model, x, y = cast.model(cell.model), index % columns * width, index // columns * size
        matrices = pose(model, cell.animation, cell.phase, 30)
        points = skin(model.meshes[MIDDLE], matrices)[0]
        look = {"side": side_colors(cell.side["color"], cell.side["trim"]), "detail": MIDDLE, "samples": 2}
        close = render(model, size, size, matrices, Camera(-24, 26).fitted(points), **look)
        sheet.alpha_composite(Image.fromarray(close.pixels), (x, y))
        far = Camera(0, 50, perspective=0).fitted(points)
        small = int(far.span) + 1
        picture = render(model, small, small, matrices, far, **look)
        sheet.alpha_composite(Image.fromarray(picture.pixels), (x + width - small, y + size - small))
        label = f"{cell.model} {len(model.meshes[MIDDLE].triangles)}" if not cell.phase else cell.animation
        ImageDraw.Draw(sheet).text((x + 3, y + 2), label, "black")
    return sheet


if __name__ == "__main__":
    folder, wanted, cast = Path(sys.argv[1]), sys.argv[2:], Cast()
    folder.mkdir(parents=True, exist_ok=True)
    for name, *layout in sheets(cast):
        if name in wanted or not wanted:
            draw(cast, *layout).save(folder / f"{name}.png")
