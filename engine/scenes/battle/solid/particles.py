"""Particles. Each is a function of an event and its age, seeded by that event, so none is part of the state."""

from typing import NamedTuple

import numpy as np

from engine.land.noise import hashed, smooth
from engine.models.light import Triple, rgb_of
from engine.models.model import Floats
from engine.scenes.battle.sim.specs import Setup
from engine.scenes.battle.solid.cast import flight, latest
from engine.scenes.battle.view import Moment
from engine.stage.camera import Camera
from engine.stage.stage import NO_MARKS, Brush, Ring, marks

MOST = 420
"""In one picture, from events. The newest come first."""
_MOST_TRAILS, _MOST_BEAMS, _MOST_WAVES = 40, 20, 6
_BEAM_TICKS, _WAVE_TICKS = 9, 22
_TRAIL = 5, 11, 17, 23
_DUST, _GOLD, _FIRE, _EARTH = (0.9, 0.83, 0.68), (1, 0.84, 0.3), (1, 0.55, 0.16), (0.5, 0.37, 0.24)


class Burst(NamedTuple):
    number: int
    ticks: float
    brush: Brush
    size: float
    reach: float  # 0 is the event's radius
    start: float  # height
    rise: float
    fall: float
    glow: float
    color: Triple | None = None  # with none, its status's, skill's or power's


_CLOUD = Burst(12, 34, Brush.PUFF, 20, 36, 3, 12, 0, 0, _DUST)
_RISING = Burst(12, 44, Brush.STAR, 13, 26, 8, 62, 0, 0.5, _GOLD)
_MAGIC = Burst(7, 26, Brush.GLOW, 24, 0, 4, 34, 0, 0.3), Burst(16, 46, Brush.STAR, 13, 0, 6, 75, 30, 0.4)
_DIGGING = (Burst(9, 26, Brush.DISC, 4.5, 18, 2, 55, 55, 0, _EARTH),)
BURSTS: dict[str, tuple[Burst, ...]] = {
    "hit": (Burst(3, 12, Brush.STAR, 11, 11, 17, 12, 8, 0.5, (1, 0.93, 0.65)),),
    "wound": (Burst(3, 12, Brush.STAR, 9, 9, 18, 12, 10, 0.3, (1, 0.5, 0.4)),),
    "burn": (Burst(3, 28, Brush.GLOW, 12, 6, 14, 24, 0, 0.5),),
    "heal": (Burst(3, 40, Brush.CROSS, 7, 10, 18, 22, 0, 0.15, (0.5, 1, 0.5)),),
    "death": (
        Burst(5, 28, Brush.PUFF, 14, 14, 7, 14, 0, 0, (0.94, 0.92, 0.9)),
        Burst(2, 32, Brush.DISC, 5, 12, 14, 85, 95, 0, _GOLD),
    ),
    "fall": (_CLOUD._replace(number=5, size=13, reach=13),),
    "return": (_RISING._replace(number=5, reach=10, rise=36),),
    "blast": (
        Burst(5, 30, Brush.PUFF, 19, 0, 4, 16, 0, 0, (0.62, 0.57, 0.53)),
        Burst(5, 14, Brush.GLOW, 21, 0, 6, 14, 0, 0.35, _FIRE),
    ),
    "build": (_CLOUD,),
    "upgrade": (_CLOUD, _RISING),
    "sell": (_CLOUD, Burst(9, 38, Brush.DISC, 6, 26, 20, 130, 145, 0, _GOLD)),
    "gold": (_RISING._replace(number=3, reach=10, start=40, rise=24),),
    "leak": (Burst(12, 34, Brush.GLOW, 24, 46, 22, 40, 0, 0.35, (1, 0.25, 0.15)),),
    "dive": _DIGGING,
    "surface": _DIGGING,
    "skill": _MAGIC,
    "power": tuple(each._replace(number=each.number * 2) for each in _MAGIC),
}
_LONGEST = max(burst.ticks for bursts in BURSTS.values() for burst in bursts)


def _color(setup: Setup, kind: str, name: str) -> Triple:
    if kind in ("skill", "power"):
        return rgb_of((setup.side["hero"]["skill"] if kind == "skill" else setup.side["power"])["color"])
    return rgb_of(setup.statuses[name].data["color"]) if name in setup.statuses else _FIRE


def _glow_of(setup: Setup, level: str, plain: Triple) -> Triple:
    """A tower's shots have the colour of what they inflict."""
    inflicts = setup.levels[level].attack.inflicts if level in setup.levels else ()
    return rgb_of(inflicts[0][0].data["color"]) if inflicts else plain


def bursts(setup: Setup, moment: Moment) -> Floats:
    rows, room = [], MOST
    for event in latest(moment, _LONGEST, *BURSTS):
        for burst in BURSTS[event.kind]:
            if (age := max(0, moment.time - event.tick)) < burst.ticks and burst.number <= room:
                room -= burst.number
                color = burst.color or _color(setup, event.kind, event.name)
                color = _glow_of(setup, event.name, color) if event.kind == "blast" and burst.glow else color
                seed = (event.tick * 977 + event.who * 131 + event.x + burst.number * 7) % 100_003 * 256
                rows.append((*burst[:-1], *color, event.x, event.y, event.amount, age, seed))
        if room < 3:
            break
    table = np.array(rows, float).reshape(-1, 17)
    counts = table[:, 0].astype(int)
    _, ticks, brush, size, reach, start, rise, fall, glow, *colors, x, y, radius, age, seed = table.repeat(
        counts, 0
    ).T
    place = np.arange(len(x)) - (counts.cumsum() - counts).repeat(counts)
    angle, far, pace = (hashed(seed + place * 3 + part) for part in range(3))
    done = (age / ticks * (1 + pace * 0.4)).clip(0, 1)
    out = (
        np.where(reach > 0, reach, radius.clip(max=400) * 0.9)
        * np.sqrt(far * 0.9 + 0.1)
        * (1 - (1 - done) ** 3)
    )
    height = start + rise * done * (0.6 + pace * 0.6) - fall * done**2
    places = np.stack(
        [x + np.cos(angle * 6.283) * out, height.clip(0), y + np.sin(angle * 6.283) * out], axis=1
    )
    size = size * (0.75 + far * 0.5) * np.where(brush == Brush.PUFF, 0.55 + done * 0.8, 1 - done * 0.4)
    turn = (angle - 0.5) * (brush != Brush.CROSS) * (1 + done * 2)
    return marks(places, brush, size, size, np.transpose(colors), smooth(1, 0.35, done) * 0.9, glow, turn)


def trails(setup: Setup, moment: Moment) -> Floats:
    shots = moment.field.shots[:_MOST_TRAILS]
    colors = np.reshape([_glow_of(setup, each.name, (1, 0.96, 0.85)) for each in shots], (-1, 3))
    places, fading = flight(setup, shots, _TRAIL), np.repeat(1 - np.array(_TRAIL) / 34, len(shots))
    return marks(
        places, Brush.GLOW, fading * 10, fading * 10, np.tile(colors, (len(_TRAIL), 1)), fading * 0.7, 0.4
    )


def beams(setup: Setup, moment: Moment, camera: Camera) -> Floats:
    """A shot that hits at once is a streak."""
    events = [each for each in latest(moment, _BEAM_TICKS, "shot") if not each.amount][:_MOST_BEAMS]
    if not events:
        return NO_MARKS
    ends = np.reshape([((each.x, 46, each.y), (each.to_x, 15, each.to_y)) for each in events], (-1, 2, 3))
    across, up = camera.axes[:2] @ (ends[:, 1] - ends[:, 0]).T
    colors = np.reshape([_glow_of(setup, each.name, (0.8, 0.9, 1)) for each in events], (-1, 3))
    fading = np.array([1 - max(0, moment.time - each.tick) / _BEAM_TICKS for each in events])
    middles, length, turn = ends.mean(axis=1), np.hypot(across, up), np.arctan2(up, across)
    halo = marks(middles, Brush.GLOW, length * 1.25, 13, colors, fading, 0.5, turn)
    return np.concatenate([halo, marks(middles, Brush.DISC, length, 2.4, 1, fading, 0.3, turn)])


def waves(setup: Setup, moment: Moment) -> list[Ring]:
    """A ring that runs out to the edge of a skill or a power."""
    rings = []
    for event in latest(moment, _WAVE_TICKS, "skill", "power")[:_MOST_WAVES]:
        left = 1 - max(0, moment.time - event.tick) / _WAVE_TICKS
        rings.append(
            Ring(event.x, event.y, event.amount * (1 - left**3), (*_color(setup, event.kind, ""), left))
        )
    return rings
