"""Gamepads, as every desktop host reads them."""

import math
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame._sdl2 import controller

from engine.core.input import FULL_TILT
from engine.core.keys import PAD
from engine.hosts.guest import as_guest, start_events
from engine.hosts.storage import UserFolder
from engine.shell.shell import Shell

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "PadA",
    pygame.CONTROLLER_BUTTON_B: "PadB",
    pygame.CONTROLLER_BUTTON_X: "PadX",
    pygame.CONTROLLER_BUTTON_Y: "PadY",
    pygame.CONTROLLER_BUTTON_BACK: "PadBack",
    pygame.CONTROLLER_BUTTON_START: "PadStart",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "PadLB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "PadRB",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "PadLeft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "PadRight",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "PadUp",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "PadDown",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: {"PadLeft": -1, "PadRight": 1},
    pygame.CONTROLLER_AXIS_LEFTY: {"PadUp": -1, "PadDown": 1},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {"PadLT": 1},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {"PadRT": 1},
}
_AIM = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
_RANGE = 32767
_PRESS, _RELEASE = 0.4, 0.3  # apart, so that a stick which trembles at the edge does not press again
_AIM_DEAD_ZONE = 0.25
_DATABASE = "gamecontrollerdb.txt"
_loaded = [b""]  # the extra mappings that SDL has


def extra_mappings(beside: Path, user: UserFolder) -> bytes:
    """Those beside the game, then the player's, which win."""
    found: list[bytes | None] = []
    with suppress(OSError):
        found.append((beside / _DATABASE).read_bytes())
    with suppress(OSError):
        found.append(user.read(_DATABASE))
    return b"\n".join(filter(None, found))


def _start_pads(mappings: bytes) -> None:
    """SDL reads a file of mappings only as its joysticks start."""
    if mappings != _loaded[0]:
        controller.quit()
        pygame.joystick.quit()
        _loaded[0] = mappings
    if mappings and not pygame.joystick.get_init():
        with suppress(OSError), TemporaryDirectory() as folder:
            (file := Path(folder, _DATABASE)).write_bytes(mappings)
            with as_guest(SDL_GAMECONTROLLERCONFIG_FILE=str(file)):
                pygame.joystick.init()
    pygame.joystick.init()
    controller.init()


class _Pad:
    def __init__(self, device: controller.Controller, player: int) -> None:
        self.device, self.player = device, player
        self._buttons: set[str] = set()
        self._tilted: set[str] = set()
        self._aim = dict.fromkeys(_AIM, 0.0)

    def _set(self, held: set[str], name: str, down: bool, shell: Shell) -> None:
        (held.add if down else held.discard)(name)
        shell.key(name, name in self._buttons | self._tilted, self.player)

    def button(self, button: int, down: bool, shell: Shell) -> None:
        if button in _BUTTONS:
            self._set(self._buttons, _BUTTONS[button], down, shell)

    def axis(self, axis: int, tilt: float, shell: Shell) -> None:
        for name, sign in _AXES.get(axis, {}).items():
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
        self.device.quit()


class Pads:
    """A pad keeps its player until it is unplugged. The next pad takes the first player who has none."""

    def __init__(self, mappings: bytes = b"") -> None:
        _start_pads(mappings)
        self._pads: dict[int, _Pad] = {}  # by SDL's instance id
        self._find()

    def _players(self) -> set[int]:
        return {pad.player for pad in self._pads.values()}

    def _find(self) -> None:
        for index in filter(controller.is_controller, range(controller.get_count())):
            if not (free := {1, 2} - self._players()):
                return
            try:
                # `Controller.as_joystick` would go by the index it was opened at, which unplugging shifts.
                if (number := pygame.joystick.Joystick(index).get_instance_id()) not in self._pads:
                    self._pads[number] = _Pad(controller.Controller(index), min(free))
            except pygame.error:  # it is gone again, or this user may not read it
                continue

    def take(self, events: Iterable[pygame.Event], shell: Shell) -> None:
        before = self._players()
        for event in events:
            if event.type == pygame.CONTROLLERDEVICEADDED:
                self._find()
            elif not (pad := self._pads.get(getattr(event, "instance_id", -1))):
                continue
            elif event.type == pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id).unplug(shell)
                self._find()
            elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                pad.button(event.button, event.type == pygame.CONTROLLERBUTTONDOWN, shell)
            elif event.type == pygame.CONTROLLERAXISMOTION:
                pad.axis(event.axis, max(event.value / _RANGE, -1), shell)
        for player in sorted(before ^ self._players()):
            shell.plugged(player, player not in before)

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].device.quit()


class GuestPads(Pads):
    """The pads of a program that has no SDL window, from now on: earlier presses are dropped."""

    def __init__(self, mappings: bytes = b"") -> None:
        start_events()
        pygame.event.clear()
        with as_guest():
            super().__init__(mappings)

    def poll(self, shell: Shell) -> None:
        start_events()
        self.take(pygame.event.get(), shell)
