"""Small stories made in memory, through the real schemas, checks and compiler.

A map is drawn as rows of `.` (floor), `#` (a tall wall) and spaces (nothing). Cells are 32×16 diamonds.
"""

import numpy as np

from engine.core.game import Game
from engine.core.replay import Start
from engine.core.tiles import cell
from engine.dialogue.conversation import words_of
from engine.scenes.story.core import Story
from engine.scenes.story.state import Intent
from tests.engine.games import Project, declared, sprite, w

FLOOR, WALL = cell(0, 0), cell(1, 0)
YARD = ["." * 6] * 6


def block(width, height, tall, color):
    """A picture of a diamond at the bottom, raised by `tall` pixels."""
    y, x = np.mgrid[:height, :width] + 0.5
    half = width / 4 * (1 - abs(x - width / 2) / (width / 2))
    middle = height - width / 4
    return ((y <= middle + half) & (y >= middle - tall - half)).astype(np.uint8) * color


def figure(name, column, row, *interactions, **fields):
    return w("figure", **{"sprite": "person"} | fields, name=name, column=column, row=row) | {
        "interactions": list(interactions)
    }


def way(to, column, row, entrance="", **fields):
    return w("exit", map=to, entrance=entrance, column=column, row=row, **fields)


def spot(name, column, row, **fields):
    return w("spot", name=name, column=column, row=row, **fields)


def talk(node="", *done, dialogue="main", **fields):
    """An interaction that plays a node, with its completion effects."""
    return use(dialogue=dialogue, node=node, done=list(done), **fields)


def use(*do, **fields):
    return {"do": list(do)} | {name.removesuffix("_"): value for name, value in fields.items()}


def give(item):
    return w("give", item=f"item:{item}")


def has(item):
    return w("has", item=f"item:{item}")


def put(variable, value=True):
    return w("set", variable=variable, value=value)


def equals(variable, value=True):
    return w("compare", variable=variable, op="==", value=value)


def site(*objects, rows=YARD, **fields):
    """Objects get the ids 1, 2 and so on. The player starts at the first `spot`."""
    tiles = np.array([[{".": FLOOR, "#": WALL}.get(mark, 0) for mark in row] for row in rows], np.uint32)
    layers = [
        w("tiles", name="ground", tileset="blocks", tiles=tiles),
        w("objects", objects=[{"id": number} | each for number, each in enumerate(objects, 1)]),
    ]
    size = {"width": len(rows[0]), "height": len(rows), "tile_width": 32, "tile_height": 16}
    return size | {"grid": "isometric", "layers": layers} | fields


def yarn(**nodes):
    """A dialogue document, from the body of each node by its title."""
    text = "".join(f"title: {title}\n---\n{body}\n===\n" for title, body in nodes.items())
    return {"lines": text.split("\n")}


def project(first, nodes=None, variables=None, items=("key",), story=None, game=None, maps=None, **kinds):
    """The story `tale` starts on the map `first`. `nodes` are those of the dialogue `main`."""
    made = Project(first, {"variables": declared(**variables or {})} | (game or {}))
    pixels = np.hstack([block(32, 48, 0, 60), block(32, 48, 24, 110)])
    blocks = {"tile_width": 32, "tile_height": 48, "tiles": {"B1": {"collision": "solid"}}, "pixels": pixels}
    made.put("tileset", "blocks", blocks)
    made.put(
        "sprite", "person", sprite(10, 24, pivot={"x": 5, "y": 22}, pixels=np.full((24, 10), 170, np.uint8))
    )
    made.put(
        "sprite", "hero", sprite(10, 24, pivot={"x": 5, "y": 22}, pixels=np.full((24, 10), 240, np.uint8))
    )
    made.put("table", "things", {"items": [{"name": name} for name in items]})
    made.put("story", "tale", {"map": "first", "sprite": "hero"} | (story or {}))
    for kind, documents in (
        kinds | {"map": maps or {}, "dialogue": {"main": yarn(**nodes)} if nodes else {}}
    ).items():
        for name, fields in documents.items():
            made.put(kind, name, fields)
    return made


class Tale:
    """Plays the core alone. It takes what `project` does."""

    def __init__(self, *arguments, seed=0, **more):
        self.project = project(*arguments, **more)
        self.story = Story(self.project.builder.pack(), "tale")
        self.player, self.room, self.receipt = self.story.start(seed)

    def do(self, *intents):
        """Each as text, such as "interact 2". All but the last must be taken."""
        for each in intents:
            assert each is intents[0] or not self.receipt.refusal, self.receipt.refusal
            self.player, self.room, self.receipt = self.story.apply(
                self.player, self.room, Intent.parse(each)
            )
        return self

    @property
    def cause(self):
        return self.receipt.refusal and self.receipt.refusal.cause

    @property
    def said(self):
        return self.player.turn.line and words_of(self.story.pack, "", self.player.turn.line).text

    @property
    def available(self):
        return [str(each) for each in self.story.available(self.player, self.room)]

    def __getitem__(self, variable):
        return (self.player.variables | self.room.variables)[variable]


def game_of(made, **start):
    return Game(made.builder.pack(), Start(**start))
