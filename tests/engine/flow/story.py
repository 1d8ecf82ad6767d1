"""A small game with a flow, and a player who plays it through the loop that every host uses."""

from engine.content.build import Builder
from engine.content.document import new_document
from engine.content.kinds import KINDS
from engine.core.loop import Loop
from engine.core.replay import Start
from engine.graphics.compositor import compose

RICH = [{"type": "compare", "variable": "money", "value": 200}]
BACKGROUND = 9


def finish(outcome):
    return {"type": "finish", "outcome": outcome}


def on(action, *do):
    return {"when": {"type": "press", "action": action}, "do": list(do)}


def add(variable, amount=1):
    return {"type": "add", "variable": variable, "amount": amount}


def button(y, *do, **more):
    return {"type": "button", "y": y, "do": list(do), **more}


def link(outcome, to, if_=(), **more):
    return {"outcome": outcome, "to": to, "if": list(if_), **more}


def node(name, scene, *links, **more):
    return {"name": name, "scene": scene, "links": list(links), **more}


def room(*rules, actors=("hero",)):
    placed = [{"type": "actor", "id": n, "actor": a, "x": 40 * n, "y": 40} for n, a in enumerate(actors, 1)]
    layers = [
        *new_document(KINDS["map"], "room").data["layers"][:1],
        {"type": "objects", "name": "things", "objects": placed},
    ]
    return {"rules": list(rules), "layers": layers, "background": BACKGROUND}


def documents():
    """Enter at the title plays. On a map, 1 wins, 2 earns 100, 3 saves and 4 takes the cave's door."""
    actions = new_document(KINDS["game"], "game").data["actions"]
    return {
        "game": {
            "palette": "main",
            "flow": "story",
            "variables": [{"name": "money"}, {"name": "lives", "start": 1}, {"name": "starts"}],
            "actions": actions + [{"name": f"k{n}", "keys": [f"Digit{n}"]} for n in range(1, 5)],
            "rules": [
                on("k1", finish("won")),
                on("k2", add("money", 100)),
                on("k3", {"type": "save"}),
                {"when": {"type": "start"}, "do": [add("starts")]},
            ],
        },
        "palette:main": {},
        "actor:hero": {"parts": [{"type": "top_down"}]},
        "screen:title": {
            "elements": [
                button(0, finish("play")),
                button(30, {"type": "continue"}, **{"if": [{"type": "saved"}]}),
            ]
        },
        "screen:pause": {"elements": [{"type": "text"}]},
        "timeline:cave": {"length": 200, "background": 5},
        "map:cave": room(on("k4", {"type": "go", "map": "cellar"})),
        "map:cellar": room(),
        "map:vault": room(),
        "flow:story": {
            "nodes": [
                node("title", "screen:title", link("play", "intro")),
                node("intro", "timeline:cave", link("done", "cave")),
                node(
                    "cave",
                    "map:cave",
                    link("won", "vault", RICH),
                    link("won", "title"),
                    fresh=True,
                    values=[{"variable": "lives", "value": 3}],
                ),
                node("vault", "map:vault", link("won", "title"), autosave=True),
            ],
            "overlays": [{"action": "start", "screen": "pause"}],
            "cheats": [{"text": "qwam", "do": [add("money", 500)]}, {"text": "чит", "do": [add("lives")]}],
        },
    }


def builder_of(given):
    made = [
        new_document(KINDS[key.partition(":")[0]], key.rpartition(":")[2], data)
        for key, data in given.items()
    ]
    return Builder({each.path: each for each in made})


class Player:
    def __init__(self, given=None, **start):
        self.loop = Loop(builder_of(given or documents()).pack(), Start(**start))
        self.game, self.context = self.loop.game, self.loop.game.context

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.loop.step()
        return self

    def tap(self, *keys, ticks=1):
        for key in keys:
            self.loop.controls.key(key, True)
            self.wait(ticks)
            self.loop.controls.key(key, False)
            self.wait()
        return self

    @property
    def at(self):
        return self.context.node, self.context.scene

    def __getitem__(self, variable):
        return self.game.variables[variable]

    def picture(self):
        return compose(self.game.frame())
