import pytest

from engine.content.build import Builder
from engine.content.document import new_document
from engine.content.kinds import KINDS
from engine.core.game import Game
from engine.core.input import Controls
from engine.graphics.compositor import compose

ITEMS = [{"name": f"item {n}", "values": {"price": n}, "slot": "hand"} for n in range(10)]
NOTES = {
    "fields": [{"name": "price", "holds": "text"}],
    "items": [{"name": "letter", "values": {"price": "free"}}],
}


def press(action, *do, how="press"):
    return {"when": {"type": "press", "action": action, "how": how}, "do": list(do)}


def pack_of(screens, hud=""):
    """X opens the screen “menu”. The game counts in `heard` whatever reaches it of Enter, Space and clicks."""
    heard = {"type": "add", "variable": "heard"}
    game = new_document(KINDS["game"], "game").data
    fields = {
        "palette": "main",
        "start": "room",
        "hud": hud,
        "variables": [{"name": name} for name in ("heard", "a", "b")]
        + [{"name": "name", "holds": "text", "start": ""}],
        "actions": [*game["actions"], {"name": "fire", "keys": ["MouseLeft"]}],
        "rules": [press("action", {"type": "open", "screen": "menu"})]
        + [press(key, heard, how=how) for key in ("confirm", "fire") for how in ("press", "hold", "release")],
    }
    documents = [
        new_document(KINDS["game"], "game", fields),
        new_document(KINDS["palette"], "main"),
        new_document(KINDS["map"], "room"),
        new_document(KINDS["table"], "items", {"fields": [{"name": "price"}], "items": ITEMS}),
        new_document(KINDS["table"], "notes", NOTES),
        *(new_document(KINDS["screen"], name, screen) for name, screen in screens.items()),
    ]
    return Builder({each.path: each for each in documents}).pack()


class Player:
    """Plays with keys and the mouse, through the controls that every host uses."""

    def __init__(self, *elements, others=None, hud="", **settings):
        self.game = Game(pack_of({"menu": {"elements": list(elements), **settings}, **(others or {})}, hud))
        self.controls = Controls(self.game.pack.game)
        self.tap("KeyX")

    def edit(self, screens):
        self.game.swap(pack_of(screens))

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.game.tick(self.controls.next_input())

    def tap(self, *keys, ticks=2):
        for key in keys:
            self.controls.key(key, True)
            self.wait(ticks)
            self.controls.key(key, False)
            self.wait()

    def point(self, x, y):
        self.controls.point(x, y)
        self.wait()

    def click(self, x, y):
        self.point(x, y)
        self.tap("MouseLeft")

    def __getitem__(self, variable):
        return self.game.variables[variable]

    @property
    def open(self):
        return [each["name"] for each in self.game.context.screens]

    @property
    def owned(self):
        return self.game.context.inventory

    def picture(self):
        return compose(self.game.frame())


@pytest.fixture(scope="session")
def play():
    return Player
