"""Random games, drawn from the schemas, that pass their checks."""

from random import Random

from engine.content.document import Document
from engine.content.kinds.map import OBJECT
from engine.content.kinds.parts import PART
from engine.content.vocabulary import RULE
from engine.content.vocabulary.fields import EFFECTS
from engine.core.input import Input
from tests.engine.games import CELLS, JUMPER, WALKER, Project, actor, at, declared, level, sprite, state, w

ACTORS = ["hero", "a", "b", "c"]
NAMES = {
    "actor": ACTORS,
    "map": ["first", "second"],
    "sprite": ["box", "knight"],
    "variable": ["n", "m", "n", "own", "own", "said", "word", "on"],
    "action": ["action", "jump", "right"],
    "state": ["x", "y"],
    "animation": ["cut", "walk"],
    "tag": ["red"],
    "area": ["zone"],
    "entrance": ["gate"],
    "layer": ["ground"],
    "figure": ["statue"],
    "message": ["hey", "ho"],
    "item": ["sword", "herb"],
    "slot": ["hand"],
    "field": ["power"],
    "group": ["g"],
    "parameter": ["by"],
    "screen": ["menu"],
    "sound": ["ping"],
    "template": ["{n} {own} {word} {item:power} {key:jump}", "12"],
}
ACTIONS = ["left", "right", "right", "up", "down", "jump", "action", "back", "confirm", "right{2}", "jump{2}"]


def draw(luck, schema, depth=3):
    """A valid value. Numbers are mostly modest, and now and then at their limits."""
    if "x-value" in schema and (not depth or "x-variants" not in schema or luck.random() < 0.7):
        return luck.choice([0, 1, 1, 2, -3, 0.5, 20, 100, luck.choice([7, 10**15, -(10**15), 1e-300])])
    if "x-variants" in schema:
        name = luck.choice(list(schema["x-variants"]))
        return draw(luck, schema["x-variants"][name], depth) | {"type": name}
    if "properties" in schema:
        return {key: draw(luck, each, depth) for key, each in schema["properties"].items() if key != "type"}
    if "items" in schema:
        return [draw(luck, schema["items"], depth - 1) for _ in range(luck.randint(0, depth))]
    if "x-kinds" in schema:
        return luck.choice(
            [*schema["x-labels"], *(f"{kind}:{luck.choice(NAMES[kind])}" for kind in schema["x-kinds"])]
        )
    if schema.get("x-ref") in NAMES:
        return luck.choice(NAMES[schema["x-ref"]] + [""] * (not schema.get("x-needed")))
    if "enum" in schema:
        return luck.choice(schema["enum"])
    if schema["type"] == "integer":
        low, high, usual = schema["minimum"], schema["maximum"], schema["default"]
        return min(
            high,
            luck.choice(
                [usual, usual, max(low, usual // 8), low + luck.randrange(40), luck.choice([low, high])]
            ),
        )
    if schema["type"] == "boolean":
        return luck.random() < 0.3
    return luck.choice(["", "A1", "D1h", "C1"]) if schema.get("x-editor") == "tile" else schema["default"]


class RandomGame:
    def __init__(self, seed):
        self.luck = luck = Random(seed)
        goods = [
            {"name": name, "slot": "hand", "start": 1, "do": draw(luck, EFFECTS, 2)} for name in NAMES["item"]
        ]
        self.project = Project(
            self._map(),
            {"variables": declared(n=0, m=3, said="", on=False), "rules": self._some(RULE, 1)},
            map={"second": self._map()},
            actor={name: self._actor(name) for name in ACTORS},
            sprite={"knight": self._sprite(), "box": self._sprite()},
            table={"goods": {"fields": [{"name": "power"}], "items": goods}},
            group={
                "g": {"parameters": declared(by=1), "do": draw(luck, EFFECTS), "rules": self._some(RULE, 2)}
            },
            screen={
                "menu": {
                    "pauses": False,
                    "elements": [w("button", do=draw(luck, EFFECTS), if_=[w("chance")])],
                }
            },
            sound={"ping": {}},
            world={"land": {"rooms": [{"map": "first"}, {"map": "second", "x": 400}]}},
        )

    def _some(self, schema, most):
        return [draw(self.luck, schema) for _ in range(self.luck.randint(0, most))]

    def _behaviour(self):
        return self._some(PART, 3) + self._some(RULE, 3)

    def _actor(self, name):
        luck = self.luck
        steered = [luck.choice([WALKER, JUMPER, WALKER | {"grid": True}]) | {"speed": 200}] * (name == "hero")
        states = [state(each, *self._behaviour(), still=luck.random() < 0.1) for each in NAMES["state"]]
        return actor(
            *steered,
            *self._behaviour(),
            sprite=luck.choice(NAMES["sprite"]),
            tags=["red"] * (name in "ab"),
            sleeps=luck.random() < 0.4,
            variables=declared(own=0, word="")[: luck.randint(name == "hero" and 2, 2)],
            states=states * (name != "c"),
        )

    def _sprite(self):
        luck = self.luck
        swing = {"ms": 30, "attack": {"x": 9, "width": 20, "height": 9}, "do": draw(luck, EFFECTS, 1)}
        animations = [
            {"name": "walk", "frames": [0]},
            {"name": "cut", "frames": [0, 1], "loop": luck.random() < 0.3},
        ]
        return sprite(
            luck.choice([2, 12, 16, 30]),
            luck.choice([3, 16]),
            [{}, luck.choice([{}, swing])],
            animations=animations,
        )

    def _map(self):
        luck = self.luck

        def spot():
            return {"x": luck.choice([luck.randrange(100), luck.randrange(400)]), "y": luck.randrange(80)}

        objects = [
            at("hero", **spot()),
            w("path", points=[list(spot().values()) for _ in range(luck.randint(1, 3))]),
        ]
        objects += [
            w("area", name="zone", width=60, height=60, **spot()),
            w("entrance", name="gate", **spot()),
        ]
        for _ in range(9):
            more = {"links": [luck.choice([1, 5, 6])], "path": luck.choice([0, 2])}
            more["facing"] = draw(luck, OBJECT["x-variants"]["actor"]["properties"]["facing"])
            more |= luck.choice(
                [{}, {}, {"rules": self._some(RULE, 1)}, {"overrides": {"player": 2, "state": "y"}}]
            )
            objects.append(at(luck.choice(ACTORS[1:]), **spot(), **more))
        rows = ["".join(luck.choice("." * 40 + "".join(CELLS)) for _ in range(25)) for _ in range(6)]
        return level(
            *objects, rows=rows, floor=luck.choice(["wall", "wall", "open"]), rules=self._some(RULE, 2)
        )

    def pack(self):
        """What the checks object to is taken out, as a designer would."""
        documents = self.project.documents
        while errors := {
            each.file: each for each in self.project.builder.problems() if each.severity == "error"
        }:
            for path, error in errors.items():
                documents[path] = Document(path, _without(documents[path].data, error.field))
        return self.project.builder.pack()

    def edit(self):
        kind, name = self.luck.choice(
            [(kind, name) for kind in ("actor", "map", "sprite") for name in NAMES[kind]]
        )
        self.project.put(kind, name, self._actor(name) if kind == "actor" else getattr(self, f"_{kind}")())

    def inputs(self, ticks):
        for _ in range(ticks // 6):
            yield from [Input(frozenset(self.luck.sample(ACTIONS, 3)), (self.luck.randrange(320), 50))] * 6


def _without(data, field):
    """A copy without the innermost item of a list that holds a field."""
    key, *rest = field
    if not any(isinstance(each, int) for each in rest):
        return data[:key] + data[key + 1 :]
    copy = data.copy()
    copy[key] = _without(data[key], rest)
    return copy
