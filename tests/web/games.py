"""A small game that shows and counts what a browser gives it."""

import numpy as np

from tests.engine.games import WALKER, Project, actor, add, at, declared, level, rule, sprite, w
from tests.hearing import encoded, sweep
from workbench.export import web
from workbench.export.job import Job

ID = "0123456789abcdef0123456789abcdef"


def small_game(**fields):
    dice = np.random.default_rng(1)
    art = {
        "box": sprite() | {"pixels": dice.integers(0, 8, (16, 16), np.uint8) * 36},
        "glass": sprite() | {"pixels": dice.integers(0, 256, (16, 16, 4), np.uint8)},
    }
    actions = {
        "left": "ArrowLeft PadLeft",
        "right": "ArrowRight PadRight",
        "up": "ArrowUp PadUp",
        "down": "ArrowDown PadDown",
        "confirm": "Enter",
        "back": "PadB",
        "dash": "KeyW PadA PadRT MouseRight",
        **{
            name: f"Key{name[0].upper()}"
            for name in ("name", "save", "continue", "fail", "tune", "recording", "zip", "bell")
        },
    }
    effects = {
        "dash": add(),
        "name": w("open", screen="naming"),
        "save": w("save"),
        "continue": w("continue"),
        "fail": w("while", if_=[w("compare", variable="n", op=">=", value=0)], do=[add("m")]),
        **{name: w("music", music=name) for name in ("tune", "recording")},
        **{name: w("sound", sound=name) for name in ("zip", "bell")},
    }
    game = {
        "name": "<b>Small</b> game",
        "id": ID,
        "hud": "hud",
        "variables": declared(n=0, m=0, clicks=0, name=""),
        "actions": [{"name": name, "keys": keys.split()} for name, keys in actions.items()],
        "rules": [rule(w("press", action=name), effect) for name, effect in effects.items()],
    }
    file = np.frombuffer(encoded(sweep(1), ".ogg"), np.uint8)
    cast = [at("hero", 40, 40), at("post", -8, -8), *(at("post", 24 * n, 120 + n) for n in range(14))]
    return Project(
        level(*cast, rows=["." * 20] * 11 + ["#" * 20]),
        game | fields,
        map={"glazed": level(*cast, at("pane", 44, 44))},
        sprite=art,
        actor={"hero": actor(WALKER), "post": actor(), "pane": actor(sprite="glass")},
        screen={
            "hud": {"elements": [w("button", x=200, y=100, width=20, height=10, do=[add("clicks")])]},
            "naming": {"elements": [w("entry", variable="name", length=40)]},
        },
        sound={"zip": {"slide": 12}, "bell": {"file": file}},
        music={
            "tune": {"tempo": 300, "beats": 2, "bars": 2, "voices": [w("tone", notes=["C4:4 E4:4", "G4:8"])]},
            "recording": {"file": file, "loop_start": 300, "loop_end": 700},
        },
    ).builder.pack()


def write_site(pack, folder):
    """The export without its home page, which takes time."""
    for name, content in web.site(pack, Job(lambda *_: None, bool)).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder
