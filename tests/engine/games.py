"""Small games made in memory, through the real schemas, checks and compiler.

Tiles and the default sprite are 16 pixels square, with the pivot at the top left. 60 px/s is a pixel a tick.
"""

import numpy as np

from engine.content.build import Builder
from engine.content.document import new_document
from engine.content.kinds import KINDS
from engine.content.validate import validate
from engine.core.game import Game
from engine.core.input import Input
from engine.core.replay import Start
from engine.core.tiles import cell, cell_name
from engine.scenes.arcade.units import PIXEL

TILES = {
    "#": "solid",
    "-": "one_way",
    "H": "ladder",
    "/": "rise",
    "\\": "fall",
    "a": "rise_low",
    "b": "rise_high",
    "c": "fall_high",
    "d": "fall_low",
    ",": "none",
}
CELLS = {mark: cell(column, 0) for column, mark in enumerate(TILES)}
ROOM = ["." * 20] * 12


def w(type_, /, **fields):
    """A word, part or object."""
    return {"type": type_, **{name.removesuffix("_"): value for name, value in fields.items()}}


def rule(when, *do, **more):
    return {"when": w(when) if isinstance(when, str) else when, "do": list(do)} | {
        name.removesuffix("_"): value for name, value in more.items()
    }


def add(variable="n", amount=1, **more):
    return w("add", variable=variable, amount=amount, **more)


def declared(**starts):
    holds = {bool: "flag", str: "text"}
    return [{"name": n, "holds": holds.get(type(v), "number"), "start": v} for n, v in starts.items()]


def actor(*behaviour, **fields):
    """From its parts and rules, in any order."""
    return {"sprite": "box"} | state(None, *behaviour) | fields


def state(name, *behaviour, **fields):
    parts, rules = ([each for each in behaviour if key in each] for key in ("type", "when"))
    return ({"name": name} if name else {}) | {"parts": parts, "rules": rules} | fields


def at(name, x=0, y=0, **fields):
    return w("actor", actor=name, x=x, y=y, **fields)


def sprite(width=16, height=16, frames=({},), **fields):
    pixels = np.ones((height, width * len(frames)), np.uint8)
    size = {"width": width, "height": height, "pivot": {"x": 0, "y": 0}}
    return size | {"frames": list(frames), "pixels": pixels} | fields


def level(*objects, rows=ROOM, **fields):
    """Objects get the ids 1, 2 and so on."""
    tiles = np.array([[CELLS.get(mark, 0) for mark in row] for row in rows], np.uint32)
    layers = [
        w("tiles", name="ground", tileset="tiles", tiles=tiles),
        w("objects", objects=[{"id": number} | each for number, each in enumerate(objects, 1)]),
    ]
    return {"width": len(rows[0]), "height": len(rows), "layers": layers} | fields


class Project:
    def __init__(self, first, game=None, **kinds):
        """`kinds` are such as `actor={"hero": fields}`. The game has the numbers `n` and `m` unless told otherwise."""
        self.documents = {}
        self.builder = Builder(self.documents)
        marked = {cell_name(CELLS[mark]): {"collision": collision} for mark, collision in TILES.items()}
        self.put("tileset", "tiles", {"tiles": marked, "pixels": np.ones((16, 16 * len(TILES)), np.uint8)})
        self.put("palette", "main", {})
        self.put("sprite", "box", sprite())
        self.put("map", "first", first)
        self.put(
            "game",
            "game",
            {"palette": "main", "start": "first", "variables": declared(n=0, m=0)} | (game or {}),
        )
        for kind, documents in kinds.items():
            for name, fields in documents.items():
                self.put(kind, name, fields)

    def put(self, kind, name, fields):
        document = new_document(KINDS[kind], name, fields)
        assert not [*validate(document.kind.schema, document.data), *document.kind.verify(document.data)]
        self.documents[document.path] = document


class Play:
    def __init__(self, first, game=None, seed=0, **kinds):
        self.project = Project(first, game, **kinds)
        self.game = Game(self.project.builder.pack(), Start(seed=seed))

    def edit(self, kind, name, fields):
        self.project.put(kind, name, fields)
        self.game.swap(self.project.builder.pack())
        return self

    def run(self, ticks=1, held="", **more):
        for _ in range(ticks):
            self.game.tick(Input(frozenset(held.split()), **more))
        return self

    def trace(self, ticks, held="", who="hero"):
        """Where an actor is after each of some ticks."""
        return [self.run(1, held).place(who) for _ in range(ticks)]

    def __getitem__(self, variable):
        return self.game.variables[variable]

    @property
    def world(self):
        return self.game.scene.world

    @property
    def map(self):
        return self.game.scene.name

    def rows(self, name):
        return self.world.crowd.living(f"actor:{name}").tolist()

    def places(self, name):
        actors = self.world.actors
        return [(actors.x.item(row) / PIXEL, actors.y.item(row) / PIXEL) for row in self.rows(name)]

    def place(self, name="hero"):
        [only] = self.places(name)
        return only

    def column(self, column, name="hero"):
        return getattr(self.world.actors, column)[self.rows(name)].tolist()

    def states(self, name):
        return [self.world.role_of(row).state for row in self.rows(name)]


def play(first, **actors):
    """For a game of one map, with nothing but actors."""
    return Play(first, actor=actors)


WALKER = w("top_down", speed=60)
JUMPER = w("platformer", speed=60)
