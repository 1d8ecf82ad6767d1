"""The built-in animations of mounts and flyers."""

from engine.content.models.poser import Amount, Poser
from engine.models.model import STRIKE

_FIGHT = 0, 0.3, STRIKE, 0.66, 1
_LEGS = ("thigh_l", -1, 0), ("thigh_r", -1, 0.125), ("arm_l", 1, 0.5), ("arm_r", 1, 0.625)
"""Each leg, which way it bends, and when in a canter it comes down."""


def _stand(poser: Poser) -> None:
    poser.move("body", y=poser.span("arm_l") * -0.02)
    for leg, knee, _ in _LEGS:
        poser.plant(leg, knee)


def _keel_over(poser: Poser) -> None:
    skeleton, fall = poser.skeleton, poser.track((0, 0.2, 0.62, 0.76, 0.9), 0, -0.06, 1, 0.93, 1)
    flank = 32 * skeleton.stretches[0][0]
    poser.move("body", y=fall * abs(fall) * (flank - skeleton.joint("body")[1]))
    poser.turn("body", z=fall * (84 if skeleton.rig == "mount" else 8))
    poser.turn("neck", x=poser.track((0, 0.25, 0.8), 0, -20, 24))


def _reel(poser: Poser) -> None:
    poser.turn("body", z=poser.wave() * 5)
    poser.turn("neck", x=20 + poser.wave(1, 0.25) * 6, y=poser.wave() * 14)
    poser.turn("head", z=poser.wave(1, 0.12) * 16)


def _bite(poser: Poser) -> None:
    lunge = poser.track(_FIGHT, 0, -0.7, 1, 0.7, 0)
    poser.move("body", z=lunge * 14 * poser.skeleton.stretches[0][2])
    poser.turn("body", x=lunge * 5)
    poser.turn("neck", x=lunge * 24)
    poser.turn("head", x=lunge * -14)
    poser.turn("tail", x=15 + lunge * 15)


def mount_idle(poser: Poser, stance: str, style: str) -> None:
    poser.move("body", y=poser.wave() - 1)
    poser.turn("neck", x=poser.wave(1, 0.15) * 3)
    poser.turn("head", x=poser.wave(1, 0.3) * 3, y=poser.wave() * 5)
    poser.turn("tail", y=poser.wave(2) * 14)
    _stand(poser)


def mount_walk(poser: Poser, stance: str, style: str) -> None:
    span = min(poser.span("arm_l"), poser.span("thigh_l"))
    poser.stride = span * 2.5
    poser.move("body", y=span * (poser.wave(2, 0.25) * 0.02 - 0.11))
    poser.turn("body", x=poser.wave(1, 0.4) * 4)
    poser.turn("neck", x=8 + poser.wave(1, 0.55) * 7)
    poser.turn("head", x=-6 + poser.wave(1, 0.7) * 4)
    poser.turn("tail", x=22 + poser.wave(1, 0.6) * 12)
    for leg, knee, late in _LEGS:
        poser.step(leg, knee, late, 0.375)


def mount_fight(poser: Poser, stance: str, style: str) -> None:
    _bite(poser)
    _stand(poser)


def mount_stun(poser: Poser, stance: str, style: str) -> None:
    _reel(poser)
    _stand(poser)


def mount_die(poser: Poser, stance: str, style: str) -> None:
    _keel_over(poser)
    limp = poser.track((0.2, 0.8), 0, 1)
    for upper, lower, way in (("arm", "forearm", -1), ("thigh", "shin", 1)):
        for side, bend in (("l", 34), ("r", 14)):
            poser.turn(f"{upper}_{side}", x=limp * bend * way, z=limp * -10)
            poser.turn(f"{lower}_{side}", x=limp * bend * -1.5 * way)


def _wings(poser: Poser, inner: Amount, outer: Amount) -> None:
    for side, way in (("l", 1), ("r", -1)):
        poser.turn(f"wing_{side}", z=inner * way)
        poser.turn(f"wing_tip_{side}", z=outer * way)


def _flap(poser: Poser, beats: int, strength: float, pitch: float) -> None:
    _wings(
        poser, 16 + poser.wave(beats, -0.25) * 38 * strength, poser.wave(beats, -0.07) * 30 * strength - 10
    )
    poser.move("body", y=(1 - poser.wave(beats, -0.2)) * 6 * poser.skeleton.stretches[0][1])
    poser.turn("body", x=pitch)
    poser.turn("head", x=poser.wave(beats, 0.2) * 4 - pitch)
    poser.turn("tail", x=poser.wave(beats, 0.2) * 8 - pitch * 0.7)
    poser.turn("tail_tip", x=poser.wave(beats, 0.4) * 14)
    for side in "lr":
        poser.turn(f"leg_{side}", x=35 + pitch + poser.wave(beats, 0.3) * 6)


def flyer_idle(poser: Poser, stance: str, style: str) -> None:
    _flap(poser, 2, 0.75, -16)


def flyer_walk(poser: Poser, stance: str, style: str) -> None:
    _flap(poser, 1, 1, 2)


def flyer_fight(poser: Poser, stance: str, style: str) -> None:
    _flap(poser, 1, 1, -8)
    _bite(poser)


def flyer_stun(poser: Poser, stance: str, style: str) -> None:
    _flap(poser, 2, 0.35, -10)
    _reel(poser)


def flyer_die(poser: Poser, stance: str, style: str) -> None:
    _keel_over(poser)
    times = 0, 0.35, 0.75
    _wings(poser, poser.track(times, 16, 65, -14), poser.track(times, -10, 20, -4))
    poser.turn("neck", x=poser.track(times, 0, 0, 36))
    poser.turn("head", x=poser.track(times, 0, 0, -50))
    for side in "lr":
        poser.turn(f"leg_{side}", x=poser.track(times, 35, 35, 85))
