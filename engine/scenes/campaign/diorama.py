"""A side's card in 3D: an island that floats and turns, with its towers, its hero and their foes."""

import math

from engine.core.data import Record
from engine.core.pack import Pack
from engine.graphics.frame import Rect
from engine.graphics.rendered import FOE
from engine.land.buildings import fitting, model_of
from engine.models.model import Model
from engine.models.pose import phase_of
from engine.scenes.battle.pictures import towers_of
from engine.stage.camera import Camera
from engine.stage.stage import Guise, Stage, figures

_TOWERS = (-33, -20), (30, -24)
_FOES = (26, 26), (50, 12)
_HERO = -22, 28
_TALLEST = {"tower": 78, "creature": 44}  # px: larger ones are shrunk to fit the card
_SPAN = 146, 156  # px of the island's world that show, at the least
_LENS = 24


def _grown(level: Record) -> Record:
    """Its last upgrade before it specialises."""
    return _grown(level["upgrades"][0]) if len(level["upgrades"]) == 1 else level


def cast_of(pack: Pack, side: Record) -> list[tuple[str, Model, Record, tuple[int, int], int]]:
    """Each one's role, model, colours, place and facing. Those that have no model are left out."""

    def modelled(things: list[Record]) -> list[Model]:
        return [model_of(record) for each in things if (record := pack["model"].get(each["model"]))]

    towers = modelled([_grown(each) for each in towers_of(pack, side)])
    foes = modelled(pack["army"].get(side["against"], {"enemies": []})["enemies"][: len(_FOES)])
    return [
        *(
            ("tower", each, side, at, 0)
            for each, at in zip(towers[:1] + towers[1:][-1:], _TOWERS, strict=False)
        ),
        *(("creature", each, side, _HERO, 55) for each in modelled([side["hero"]] * side["has_hero"])),
        *(("creature", each, FOE, at, -55) for each, at in zip(foes, _FOES, strict=False)),
    ]


def diorama(pack: Pack, side: Record, land: Record, rect: Rect, seconds: float, lively: bool) -> Stage:
    """They fight while it is `lively`, and otherwise stand ready."""
    guises, rows = [Guise(fitting({}, land, "island"))], [(0.0, 0.0, 0.0, 0.0)]
    for number, (role, model, colors, (x, z), facing) in enumerate(cast_of(pack, side)):
        height = float(model.bounds[1, 1] - model.bounds[0, 1])
        scale, name = min(0.9, _TALLEST[role] / max(height, 1)), "fight" if lively else "idle"
        animation = model.animations[name]
        milliseconds = (seconds * 1000 + number * 370) % (animation.length * (1.4 if lively else 1))
        guises.append(Guise(model, name, (colors["color"], colors["trim"]), scale))
        rows.append((x, z, facing, phase_of(animation, milliseconds)))
    places = [(x, 0, z) for x, z, _, _ in rows]
    near = Camera((0, 10 + 3 * math.sin(seconds * 1.4), 0), 1, 20, 22 * math.sin(seconds * 0.45), _LENS)
    distance = near.focus(rect[2:]) * max(_SPAN[0] / rect[2], _SPAN[1] / rect[3])
    return Stage(
        rect,
        Camera(near.target, distance, near.pitch, near.yaw, _LENS),
        figures=figures(
            guises, range(len(guises)), places, [row[2] for row in rows], [row[3] for row in rows]
        ),
        seconds=seconds,
        resting=not lively,
    )
