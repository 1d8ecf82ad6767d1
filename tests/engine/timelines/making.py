"""Small games with timelines, and a player for them."""

import numpy as np

from engine.content.build import Builder
from engine.content.document import new_document
from engine.content.kinds import KINDS
from engine.core.game import Game
from engine.core.input import Controls
from engine.core.replay import Start
from engine.core.tiles import cell
from engine.graphics.compositor import compose
from engine.scenes.timeline.picture import frame_at_time

WIDTH, HEIGHT = 96, 64
COLORS = ["000000", "ffffff", "ff0000", "00ff00", "0000ff", "808000"]
BLACK, WHITE, RED, GREEN, BLUE, OLIVE = (tuple(bytes.fromhex(each)) for each in COLORS)
DUSK = ["202020", "404040", "000080", "800080", "008080", "101010"]
PHOTO = (240, 16, 16)


def track(kind, *keys, **fields):
    return {"type": kind, "keys": list(keys), **fields}


def add(variable, amount=1):
    return {"type": "add", "variable": variable, "amount": amount}


def documents_of(timelines, rules=(), flow=None, screens=None, **game):
    """The sprite “dot” is 4×4: red with a white left edge, then green. “photo” is full-colour. Tiles are blue."""
    dot = np.repeat(np.array([[2, 3]], np.uint8), 4, 1).repeat(4, 0)
    dot[:, 0] = 1
    small = {"width": 4, "height": 4, "pivot": {"x": 0, "y": 0}}
    tiles = np.zeros((4, 12), np.uint32)
    tiles[:, 6:] = cell(0, 0)
    variables = [{"name": name} for name in "abc"]
    settings = {"width": WIDTH, "height": HEIGHT, "palette": "main", "start": "room", "variables": variables}
    made = [
        ("game", "game", settings | {"flow": "main" if flow else ""} | game),
        ("palette", "main", {"colors": COLORS}),
        ("palette", "dusk", {"colors": DUSK}),
        ("sprite", "dot", small | {"pixels": dot, "frames": [{}, {}], "animations": [
            {"name": "idle", "frames": [0]}, {"name": "blink", "frames": [0, 1]}]}),
        ("sprite", "photo", small | {"colors": "full", "pixels": np.full((4, 4, 4), (*PHOTO, 255), np.uint8)}),
        ("tileset", "wall", {"colors": "indexed", "pixels": np.full((16, 16), 4, np.uint8)}),
        ("map", "room", {"width": 12, "height": 4, "background": 5, "rules": list(rules), "layers": [
            {"type": "tiles", "tileset": "wall", "tiles": tiles}]}),
        ("sound", "beep", {}),
        ("music", "theme", {}),
        *([("flow", "main", flow)] if flow else ()),
        *(("screen", *each) for each in (screens or {}).items()),
        *(("timeline", *each) for each in timelines.items()),
    ]  # fmt: skip
    documents = (new_document(KINDS[kind], name, fields) for kind, name, fields in made)
    return {each.path: each for each in documents}


def pack_of(*tracks, others=None, rules=(), flow=None, screens=None, game=None, **settings):
    timelines = {"intro": {"length": 1000, "tracks": list(tracks), **settings}, **(others or {})}
    return Builder(documents_of(timelines, rules, flow, screens, **(game or {}))).pack()


def seen(pack, time, seed=0):
    return compose(frame_at_time(pack, "intro", time, seed))[..., :3]


def where(picture, color):
    """The left, top, right and bottom pixels of a colour, or None."""
    y, x = np.nonzero((picture[..., :3] == color).all(axis=2))
    return (x.min(), y.min(), x.max(), y.max()) if len(x) else None


class Player:
    def __init__(self, pack, scene="intro", seed=0):
        self.game, self.controls, self.heard = Game(pack, Start(scene, seed=seed)), Controls(pack.game), []

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.game.tick(self.controls.next_input())
            self.heard += self.game.context.cues
        return self

    def tap(self, key):
        for down in (True, False):
            self.controls.key(key, down)
            self.wait()
        return self

    def __getitem__(self, variable):
        return self.game.variables[variable]

    @property
    def time(self):
        return self.game.scene.playback.time

    def picture(self):
        return compose(self.game.frame())[..., :3]
