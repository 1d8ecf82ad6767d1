"""One gamepad's buttons and sticks as a player's input, on any host."""

import math

from engine.core.input import FULL_TILT
from engine.core.keys import PAD
from engine.shell.shell import Shell

_TILTS = {
    "x": {"PadLeft": -1, "PadRight": 1},
    "y": {"PadUp": -1, "PadDown": 1},
    "left trigger": {"PadLT": 1},
    "right trigger": {"PadRT": 1},
}
_PRESS, _RELEASE = 0.4, 0.3  # apart, so that a stick which trembles at the edge does not press again
_AIM_DEAD_ZONE = 0.25


class Pad:
    def __init__(self, player: int) -> None:
        self.player = player
        self._buttons: set[str] = set()
        self._tilted: set[str] = set()
        self._aim = {"aim x": 0.0, "aim y": 0.0}

    def _set(self, held: set[str], name: str, down: bool, shell: Shell) -> None:
        (held.add if down else held.discard)(name)
        shell.key(name, name in self._buttons | self._tilted, self.player)

    def button(self, name: str, down: bool, shell: Shell) -> None:
        self._set(self._buttons, name, down, shell)

    def axis(self, axis: str, tilt: float, shell: Shell) -> None:
        for name, sign in _TILTS.get(axis, {}).items():
            down = tilt * sign > (_RELEASE if name in self._tilted else _PRESS)
            self._set(self._tilted, name, down, shell)
        if axis in self._aim:
            self._aim[axis] = tilt
            scale = FULL_TILT * (math.hypot(*self._aim.values()) > _AIM_DEAD_ZONE)
            x, y = (round(each * scale) for each in self._aim.values())
            shell.aim(self.player, x, y)

    def unplug(self, shell: Shell) -> None:
        for name in PAD:
            shell.key(name, False, self.player)
        shell.aim(self.player, 0, 0)
