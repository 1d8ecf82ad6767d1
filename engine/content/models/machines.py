"""The built-in animations of wheeled engines and of things with no rig, and the motions of any model's own bones."""

import math

from engine.content.models.poser import Poser
from engine.models.model import STRIKE


def _bones(poser: Poser, motion: str) -> list[str]:
    skeleton = poser.skeleton
    return [name for name, its in zip(skeleton.names, skeleton.motions, strict=True) if its == motion]


def turn_own_bones(poser: Poser, animation: str) -> None:
    """The largest wheel sets the stride unless legs did. Each makes whole turns, so that the cycle closes."""
    for name in _bones(poser, "spins") if animation != "die" else ():
        poser.turn(name, y=poser.phase * 360)
    if animation == "walk":
        rims = {name: 2 * math.pi * max(poser.skeleton.joint(name)[1], 1) for name in _bones(poser, "rolls")}
        poser.stride = poser.stride or max(rims.values(), default=0)
        for name, rim in rims.items():
            poser.turn(name, x=poser.phase * 360 * min(max(int(poser.stride / rim + 0.501), 1), 4))


def still(poser: Poser, stance: str, style: str) -> None:
    pass


def recoil(poser: Poser, stance: str, style: str) -> None:
    for name in _bones(poser, "aims"):
        poser.move(name, z=poser.track((STRIKE - 0.05, STRIKE + 0.05, 0.9), 0, -6, 0))


def wobble(poser: Poser, stance: str, style: str) -> None:
    poser.turn("body", x=poser.wave(1, 0.25) * 2, z=poser.wave() * 3)


def topple(poser: Poser, stance: str, style: str) -> None:
    poser.turn("root", x=poser.track((0, 0.6, 0.75, 0.9), 0, -88, -80, -88))


def engine_walk(poser: Poser, stance: str, style: str) -> None:
    poser.turn("body", x=poser.wave(2) * 1.2, z=poser.wave(3, 0.2) * 1.5)
    poser.turn("arm", x=poser.wave(3, 0.4) * 2)


def engine_fight(poser: Poser, stance: str, style: str) -> None:
    times = 0, 0.38, STRIKE, 0.6, 0.7, 1
    poser.turn("arm", x=poser.track(times, 0, -8, 66, 56, 62, 0))
    poser.turn("body", x=poser.track(times, 0, -1, 4, -2, 1, 0))


def engine_die(poser: Poser, stance: str, style: str) -> None:
    skeleton, fall = poser.skeleton, poser.track((0, 0.15, 0.5, 0.65, 0.8), 0, -0.2, 1, 0.85, 1)
    poser.move("body", y=fall * -0.55 * skeleton.joint("body")[1])
    poser.turn("body", x=fall * 5, z=fall * 11)
    poser.turn("arm", x=fall * -14, y=fall * 22)
    for name, way in (("wheels_front", 1), ("wheels_back", -1)):
        poser.move(name, z=fall * way * 0.7 * skeleton.joint(name)[1])
        poser.turn(name, x=fall * way * 40, y=fall * 20)
