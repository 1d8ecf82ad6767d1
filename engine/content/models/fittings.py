"""The built-in models that every land has: its buildings, and stand-ins for what has no model or sprite."""

from functools import cache
from typing import Any

from engine.content.models.compiling import compile_model
from engine.content.models.fields import SCHEMA
from engine.content.schema import filled
from engine.core.data import Record
from engine.models.model import MIDDLE

_STONE: Record = {"color": "#a39c96", "fade": "#ddd3bc"}
_CAP: Record = {"color": "#cfc5ae", "vary": 10}
_WOOD: Record = {"color": "#bd9058", "vary": 16}
_ROUND: Record = {"around": 4}


def _part(kind: str, at: tuple[int, int, int], size: tuple[int, ...] = (), **more: Any) -> Record:
    return {"type": kind, "at": list(at), **({"size": list(size)} if size else {}), **more}


def _roof(at: tuple[int, int, int], radius: int, **more: Any) -> Record:
    profile = [
        [0, 0],
        [radius, 0],
        [radius * 3 // 5, radius * 3 // 5],
        [radius // 4, radius * 4 // 3],
        [0, radius * 2],
    ]
    return _part("lathe", at, profile=profile, color="side", shade=112, **more)


def _flag(x: int, y: int, z: int, length: int) -> list[Record]:
    cloth = {"turn": [0, 0, 90], "color": "trim", "sway": 100, "flare": 25, "folds": 1}
    return [
        _part("limb", (x, y, z), to=[0, length, 0], radii=[4], color="#5d4632"),
        _part("sheet", (x, y + length * 3 // 4, z), (length * 2 // 5, length * 3 // 4), **cloth),
    ]


_MODELS: dict[str, list[Record]] = {
    "castle": [
        _part("box", (0, 10, 0), (420, 20, 420), color="#b3aa98", round=8),
        _part("box", (0, 85, 175), (330, 150, 50), **_STONE, **_ROUND),
        _part("box", (-100, 174, 186), (30, 30, 30), copies=5, step=[50, 0, 0], round=0, **_CAP, **_ROUND),
        _part("box", (0, 80, 200), (140, 150, 44), round=10, **_STONE, **_ROUND),
        _part("box", (0, 55, 218), (84, 80, 14), color="#3d2a1e", fade="#6b4628", round=0, **_ROUND),
        _part("cylinder", (0, 95, 218), (84, 13, 84), turn=[90, 0, 0], color="#6b4628", **_ROUND),
        _part("cylinder", (178, 115, 178), (124, 230, 124), taper=86, **_STONE, **_ROUND),
        _part("cylinder", (178, 228, 178), (130, 26, 130), **_CAP, **_ROUND),
        _part("box", (178, 165, 231), (16, 38, 10), color="#35303c", round=0, mirror=True),
        _roof((178, 240, 178), 78, **_ROUND),
        _part("ball", (178, 398, 178), (20, 20, 20), color="trim", metal=60, **_ROUND),
        _part("box", (0, 165, -10), (200, 310, 190), round=8, taper=92, **_STONE),
        _part("box", (0, 322, -10), (214, 26, 204), **_CAP),
        _part("box", (-90, 348, 80), (30, 28, 24), copies=4, step=[60, 0, 0], round=0, **_CAP),
        _part("sheet", (0, 305, 92), (70, 120), color="side", notch=-22, sway=25),
        _part("ball", (0, 255, 94), (34, 34, 8), color="trim", metal=40),
        _part("box", (64, 262, 82), (18, 42, 10), color="#ffd27a", glow=70, round=0, mirror=True),
        _part("cylinder", (0, 375, -20), (130, 100, 130), **_STONE),
        _roof((0, 420, -20), 90),
        *_flag(0, 585, -20, 110),
    ],
    "platform": [
        _part("cylinder", (0, 6, 0), (216, 16, 216), color="#746a5c", fade="#9f937b"),
        _part("box", (0, 11, 103), (46, 22, 28), around=14, round=5, color="#bdb5a2", vary=22),
        _part("cylinder", (0, 13, 0), (134, 5, 134), color="side", shade=108, round=0),
        _part("cylinder", (0, 14, 0), (112, 6, 112), color="#b9ab8c", round=0),
        _part("cylinder", (0, 16, 0), (44, 6, 44), color="trim", sides=4, round=0),
    ],
    # Both are 200 cm wide and 100 cm long, and are stretched to fit.
    "bridge": [
        _part("box", (0, -3, 0), (206, 8, 124), color="#6f4c30", round=0),
        _part("box", (0, 0, -38), (214, 12, 23), copies=4, step=[0, 0, 25], **_WOOD),
        _part("box", (104, -4, 0), (16, 24, 100), color="#6f4c30", mirror=True),
        _part("box", (106, 46, 0), (11, 11, 102), color="#c0925c", mirror=True),
    ],
    "posts": [
        _part("cylinder", (106, 25, 0), (22, 76, 22), color="#6f4c30", fade="#b98a56", round=5, mirror=True)
    ],
    "island": [
        _part(
            "lathe",
            (0, -330, 0),
            profile=[[0, 0], [80, 50], [150, 150], [270, 220], [325, 305], [0, 306]],
            sides=9,
            color="#5c4a48",
            fade="#a67c52",
        ),
        _part("ball", (0, -96, 225), (130, 140, 110), around=7, color="#6d5c58", fade="#a89a88", vary=25),
        _part("cylinder", (0, -16, 0), (690, 32, 690), round=14, color="#3f7a2c", fade="#68a238"),
        _part("ball", (0, -20, 322), (120, 44, 60), around=13, color="#3f7a2c", fade="#609a34", vary=14),
        _part("ball", (20, -1, 130), (520, 8, 150), color="#c4a068"),
        _part("ball", (60, 4, 290), (16, 14, 16), around=5, color="#fff2b0"),
    ],
    "mound": [
        _part("ball", (0, 0, 0), (110, 64, 130), color="#5f432c", fade="#94704a"),
        _part("ball", (0, 4, 56), (34, 28, 34), around=7, color="#7d5c3c", vary=25),
    ],
    "creature": [
        _part("ball", (0, 58, 0), (92, 104, 84), color="side", taper=80),
        _part("ball", (24, 8, 12), (30, 20, 42), color="side", shade=60, mirror=True),
        _part("ball", (46, 50, 8), (22, 36, 22), color="trim", mirror=True),
        _part("ball", (16, 78, 31), (22, 26, 16), color="#ffffff", mirror=True),
        _part("ball", (16, 79, 38), (10, 13, 8), color="#20202a", mirror=True),
    ],
    "tower": [
        _part("cylinder", (0, 80, 0), (150, 160, 150), taper=80, **_STONE),
        _part("cylinder", (0, 162, 0), (148, 22, 148), color="trim"),
        _part("box", (0, 32, 68), (40, 60, 14), color="#4d3422"),
        _roof((0, 172, 0), 84),
    ],
    "barrier": [_part("cylinder", (-64, 40, 0), (30, 90, 30), copies=5, step=[32, 0, 0], taper=50, **_WOOD)],
    "trap": [_part("cylinder", (0, 14, 36), (18, 32, 18), around=7, taper=0, color="#c9ccd4", metal=70)],
    "shot": [_part("ball", (0, 0, 0), (26, 26, 40), color="trim", glow=60)],
}


@cache
def fittings() -> dict[str, Record]:
    """Compiled, with one level of detail and no animation."""
    compiled = {
        name: compile_model(filled(SCHEMA, {"parts": parts}), lambda *_: None)
        for name, parts in _MODELS.items()
    }
    return {
        name: model | {"meshes": [model["meshes"][MIDDLE]], "animations": {}}
        for name, model in compiled.items()
    }
