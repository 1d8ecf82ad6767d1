"""Gamepads, as every desktop host reads them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame._sdl2 import controller

from engine.hosts.guest import as_guest, start_events
from engine.hosts.pad import Pad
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
    pygame.CONTROLLER_AXIS_LEFTX: "x",
    pygame.CONTROLLER_AXIS_LEFTY: "y",
    pygame.CONTROLLER_AXIS_RIGHTX: "aim x",
    pygame.CONTROLLER_AXIS_RIGHTY: "aim y",
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "left trigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "right trigger",
}
_RANGE = 32767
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
    if not controller.get_init():
        controller.init()
        pygame.register_quit(controller.quit)  # pygame would leave it on, and pads dead at a later start


class _Pad(Pad):
    def __init__(self, device: controller.Controller, player: int) -> None:
        super().__init__(player)
        self.device = device

    def unplug(self, shell: Shell) -> None:
        super().unplug(shell)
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
                pad.button(_BUTTONS.get(event.button, ""), event.type == pygame.CONTROLLERBUTTONDOWN, shell)
            elif event.type == pygame.CONTROLLERAXISMOTION:
                pad.axis(_AXES.get(event.axis, ""), max(event.value / _RANGE, -1), shell)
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
