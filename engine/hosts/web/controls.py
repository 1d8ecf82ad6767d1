"""The browser's gamepads and the on-screen pad, as a player's input."""

from engine.core.data import Record
from engine.hosts.pad import Pad
from engine.shell.bindings import Slot
from engine.shell.shell import Shell

# The W3C's standard layout.
_BUTTONS = (
    *("PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "", "", "PadBack", "PadStart", "", ""),
    *("PadUp", "PadDown", "PadLeft", "PadRight"),
)
_AXES = "x", "y", "aim x", "aim y"
_TRIGGERS = "left trigger", "right trigger"
_FIRST_TRIGGER = 6


class Gamepads:
    """A pad keeps its player until it is unplugged. The next pad takes the first player who has none."""

    def __init__(self) -> None:
        self._pads: dict[int, Pad] = {}

    def follow(self, index: int, buttons: list[float], axes: list[float], shell: Shell) -> None:
        if index not in self._pads and (free := {1, 2} - {pad.player for pad in self._pads.values()}):
            self._pads[index] = Pad(min(free))
            shell.plugged(min(free), True)
        if pad := self._pads.get(index):
            for name, level in zip(_BUTTONS, buttons, strict=False):
                pad.button(name, level > 0.5, shell)
            tilts = *zip(_AXES, axes, strict=False), *zip(_TRIGGERS, buttons[_FIRST_TRIGGER:], strict=False)
            for name, tilt in tilts:
                pad.axis(name, tilt, shell)

    def unplug(self, index: int, shell: Shell) -> None:
        if pad := self._pads.pop(index, None):
            pad.unplug(shell)
            shell.plugged(pad.player, False)


def on_screen(shell: Shell) -> Record:
    """The buttons that the page is to show, as its touch.js reads them."""
    options, touch = shell.options, shell.options.pack.game["touch"]
    titles = {"menu": options.words("options"), "fullscreen": options.words("fullscreen")}
    return {
        "shortcuts": {name: title for name, title in titles.items() if options.offers(name)},
        "arrows": touch["arrows"],
        "buttons": [(name, options.words.action(name)) for name in touch["buttons"]],
    }


def touch_action(shell: Shell, action: str, down: bool) -> None:
    """As the action's first button or key, so that menus hear it too."""
    bindings = shell.options.bindings
    for device, pad in (("pad1", 1), ("keys1", 0)):
        if (slot := Slot(device, action)) in bindings.slots(device) and (keys := bindings.keys(slot)):
            shell.away = False
            shell.key(keys[0], down, pad)
            return
