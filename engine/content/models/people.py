"""The built-in animations of a person. Gear is upright at rest: a weapon on the right, a shield or bow on the left."""

from collections.abc import Sequence

import numpy as np

from engine.content.models.poser import Amount, Poser
from engine.models.model import STRIKE, Floats

_FIGHT = 0, 0.32, STRIKE, 0.66, 1
"""Ready, wound up, striking, following through, and ready again."""
_FALL = 0, 0.22, 0.6, 0.74, 0.88
_HAND, _HOLD = (0.2, -0.5, 0.42), (18, 14, -12)
"""Where a hand is when at ease, outward from its shoulder in lengths of the arm, and how it is turned."""


def _hand(poser: Poser, side: str, to: Floats, turn: Floats) -> None:
    """Given as for the left hand, and mirrored for the right."""
    way = 1 if side == "l" else -1
    poser.reach(f"arm_{side}", to * (way, 1, 1), turn * (1, way, way), (0.6 * way, -0.5, -0.8))


def _carry(poser: Poser, side: str, swing: Amount = 0, lift: Amount = 0) -> None:
    _hand(poser, side, poser.vector(0, swing * 0.3 + lift, swing) + _HAND, poser.vector(swing * -50) + _HOLD)


def _strike(poser: Poser, side: str, *stops: tuple[Sequence[float], Sequence[float]]) -> None:
    """A hand's place and turn when wound up, striking and following through, and when ready if that is given."""
    ready = stops[3] if len(stops) > 3 else (_HAND, _HOLD)
    places, turns = zip(ready, *stops[:3], ready, strict=True)
    _hand(poser, side, poser.track(_FIGHT, *places), poser.track(_FIGHT, *turns))


def _stand(poser: Poser, stance: str, apart: float = 0) -> None:
    leg = poser.span("thigh_l")
    if stance == "ride":
        poser.move("hips", y=leg * 0.2 - poser.skeleton.joint("hips")[1])
    for side, way in (("l", 1), ("r", -1)):
        if stance == "ride":
            place, turn = poser.vector(0.52 * way, -0.66, 0.24), poser.vector(8, 18 * way)
            poser.reach(f"thigh_{side}", place, turn, (0.8 * way, 0.3, 1))
        else:
            poser.plant(f"thigh_{side}", step=poser.vector(leg * 0.07 * way, 0, leg * apart * way))


def idle(poser: Poser, stance: str, style: str) -> None:
    breath = poser.wave()
    poser.move("hips", y=poser.span("thigh_l") * (breath * 0.015 - 0.03))
    poser.turn("chest", x=breath * -1.5)
    poser.turn("head", x=poser.wave(1, 0.15) * 2 - 2, y=poser.wave(1, 0.3) * 6)
    poser.turn("cape", x=6 + poser.wave(1, 0.3) * 2)
    for side in "lr":
        _carry(poser, side, lift=poser.wave(1, 0.1) * 0.02)
    _stand(poser, stance, 0.06)


def walk(poser: Poser, stance: str, style: str) -> None:
    if stance == "ride":
        poser.turn("chest", x=5 + poser.wave(1, 0.15) * 4)
        poser.turn("cape", x=26 + poser.wave(1, 0.3) * 7)
        for side in "lr":
            _carry(poser, side, lift=poser.wave(1, 0.3) * 0.05)
        _stand(poser, stance)
        return
    swing, leg = poser.wave(1, -0.25), poser.span("thigh_l")
    poser.stride = leg * 2.1
    poser.move("hips", y=leg * (poser.wave(2, 0.25) * 0.045 - 0.085))
    poser.turn("hips", y=swing * -7, z=poser.wave() * 2)
    poser.turn("chest", x=6, y=swing * 14, z=poser.wave() * -4)
    poser.turn("head", x=poser.wave(2, 0.4) * 2 - 6, y=swing * -6)
    poser.turn("cape", x=14 + poser.wave(2, 0.5) * 5, y=swing * -6)
    for side, way in (("l", 1), ("r", -1)):
        poser.step(f"thigh_{side}", 1, 0.25 - 0.25 * way, 0.5)
        _carry(poser, side, swing * -0.2 * way)


def fight(poser: Poser, stance: str, style: str) -> None:
    lunge, twist = poser.track(_FIGHT, 0, -0.6, 1, 0.8, 0), poser.track(_FIGHT, 0, -30, 24, 28, 0)
    guard = ((0.1, -0.3, 0.7), (0, 10, 0)), *[((0.35, -0.45, 0.35), (10, 35, 0))] * 2
    match style:
        case "swing":
            blow = ((0.05, -0.1, 0.95), (78, 8, 0)), ((-0.05, -0.42, 0.8), (104, 0, 0))
            _strike(poser, "r", ((0.5, 0.65, 0.1), (-50, 0, -15)), *blow)
            _strike(poser, "l", *guard)
        case "thrust":
            blow = ((0.3, -0.1, 0.92), (82, 22, 0)), ((0.3, -0.18, 0.85), (84, 24, 0))
            _strike(poser, "r", ((0.3, -0.35, -0.2), (88, -30, 0)), *blow, ((0.2, -0.5, 0.4), (62, 0, 0)))
            _strike(poser, "l", *guard)
        case "bow":
            lunge, twist = (
                poser.track(_FIGHT, 0, -0.3, -0.3, 0.1, 0),
                poser.track(_FIGHT, -45, -58, -58, -52, -45),
            )
            aim = (0.72, 0.05, 0.66), (0, 58, -6)
            _strike(
                poser, "l", aim, aim, ((0.7, 0.1, 0.66), (8, 54, -6)), ((0.55, -0.12, 0.66), (12, 45, -6))
            )
            drawn, loose = ((-0.25, 0.08, 0.5), (0, -58, 0)), ((0.25, 0.15, 0.4), (-20, -20, 0))
            _strike(poser, "r", drawn, drawn, loose, ((-0.65, -0.12, 0.7), (0, -45, 0)))
        case _:
            twist *= 0.4
            blow = ((0.2, 0.15, 0.92), (38, 5, 0)), ((0.2, 0.05, 0.9), (42, 5, 0))
            _strike(poser, "r", ((0.55, 0.6, 0.35), (-8, 0, -8)), *blow)
            _strike(poser, "l", ((0.7, 0.35, 0.3), (-50, 0, 0)), *[((0.3, 0, 0.85), (-50, 0, 0))] * 2)
    if stance != "ride":
        poser.move("hips", y=poser.span("thigh_l") * -0.1, z=lunge * poser.span("thigh_l") * 0.16)
        poser.turn("hips", y=twist * 0.35)
    poser.turn("chest", x=lunge * 11, y=twist * (1 if stance == "ride" else 0.65))
    poser.turn("head", x=lunge * -7, y=twist * -0.8)
    poser.turn("cape", x=14 + lunge * 5)
    _stand(poser, stance, 0.26)


def stun(poser: Poser, stance: str, style: str) -> None:
    across, ahead = poser.wave(), poser.wave(1, 0.25)
    poser.move("hips", x=across * 3, y=poser.span("thigh_l") * -0.12)
    poser.turn("chest", x=8 + ahead * 6, z=across * 8)
    poser.turn("head", x=4 + ahead * 10, z=poser.wave(1, 0.12) * 15)
    for side in "lr":
        _hand(poser, side, poser.vector(0.35, -0.8, 0.25 + ahead * 0.08), poser.vector(60, 35))
    _stand(poser, stance)


def die(poser: Poser, stance: str, style: str) -> None:
    fall = poser.track(_FALL, 0, 0.12, 1, 0.93, 1)
    for side in "lr":
        up, down = (0.7, 0.2, 0.5), (0.9, -0.1, -0.15)
        places = poser.track(_FALL, _HAND, up, down, (0.9, 0, 0.1), down)
        _hand(poser, side, places, poser.track((0, 0.6), _HOLD, (0, 0, -40)))
    if stance == "ride":
        poser.turn("chest", x=fall * -25)
        _stand(poser, stance)
        return
    skeleton = poser.skeleton
    height, back = skeleton.joint("hips")[1], 20 * skeleton.stretches[0][2]
    hop = np.sin(fall * np.pi) * 0.3
    poser.move("hips", y=fall * (back - height) + hop * height, z=fall * -0.3 * height)
    poser.turn("hips", x=fall * -86)
    poser.turn("head", x=poser.track(_FALL, 0, -20, 14, 20, 10), y=poser.track((0.6, 1), 0, 30))
    for side, way in (("l", 1), ("r", -1)):
        poser.turn(f"thigh_{side}", x=poser.track(_FALL, 0, -10, -35 + 12 * way, -20, 4), z=fall * 14 * way)
        poser.turn(f"shin_{side}", x=poser.track(_FALL, 0, 20, 30, 20, 0))
