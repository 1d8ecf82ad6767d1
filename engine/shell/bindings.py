"""Which keys and buttons do what, once a player has had their say."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.data import Record
from engine.core.input import Layout, layout_of
from engine.core.keys import FUNCTION, KEYS, MOUSE, PAD

SHORTCUTS = (
    *("zoom_out", "zoom_in", "fullscreen", "shaders", "aspect", "supersampling"),
    *("family", "preset", "filter", "info", "pause", "menu"),
)
"""The shell's own actions, in the order of their function keys."""
SHELL = ("shell_keys", "shell_pad")
_TAKES = {
    **dict.fromkeys(("keys1", "keys2"), KEYS | FUNCTION | MOUSE),
    **dict.fromkeys(("pad1", "pad2", "shell_pad"), PAD),
    "shell_keys": {key: label for key, label in (KEYS | FUNCTION).items() if key != "Escape"},
}


class Slot(NamedTuple):
    """One action on one device."""

    device: str
    action: str


def takes(device: str, key: str) -> bool:
    return key in _TAKES[device]


class Bindings:
    def __init__(self, game: Record, chosen: Layout) -> None:
        """`chosen` is the player's own, and is changed in place. What of it the game lacks is ignored."""
        self._roles, self._chosen, self._defaults = game["roles"], chosen, layout_of(game)
        back_is_free = all("PadBack" not in keys for keys in self._defaults["pad2"].values())
        self._defaults["shell_keys"] = {name: [key] for name, key in zip(SHORTCUTS, FUNCTION, strict=True)}
        self._defaults["shell_pad"] = {name: [] for name in SHORTCUTS} | {"menu": ["PadBack"] * back_is_free}

    def keys(self, slot: Slot) -> list[str]:
        keys = self._chosen.get(slot.device, {}).get(slot.action, self._defaults[slot.device][slot.action])
        return [key for key in keys if takes(slot.device, key)]

    def slots(self, device: str) -> list[Slot]:
        return [Slot(device, action) for action in self._defaults[device]]

    def all_slots(self) -> list[Slot]:
        return [slot for device in self._defaults for slot in self.slots(device)]

    def layout(self) -> Layout:
        """For the game's own actions."""
        devices = (device for device in self._defaults if device not in SHELL)
        return {device: {slot.action: self.keys(slot) for slot in self.slots(device)} for device in devices}

    def shortcut(self, key: str) -> str:
        slots = self.slots("shell_pad" if key in PAD else "shell_keys")
        return next((slot.action for slot in slots if key in self.keys(slot)), "")

    def actions_of(self, key: str) -> list[str]:
        return [
            slot.action for slot in self.all_slots() if slot.device not in SHELL and key in self.keys(slot)
        ]

    def role(self, key: str, pad: int) -> str:
        """Which of "left", "confirm" and so on the game's own screens take a key for."""
        for device in (f"pad{pad}",) if pad else ("keys1", "keys2"):
            for role, action in self._roles.items():
                if action in self._defaults[device] and key in self.keys(Slot(device, action)):
                    return str(role)
        return ""

    def assign(self, slot: Slot, key: str) -> list[Slot]:
        """Make it the slot's only key. The slots that lose it are returned; one left with none gets a freed key."""
        freed = [each for each in self.keys(slot) if each != key]
        self._set(slot, [key])
        losers = list(self._clashes(slot, key))
        for loser in losers:
            kept = [each for each in self.keys(loser) if each != key]
            spare = (k for k in freed if takes(loser.device, k) and not any(self._clashes(loser, k)))
            self._set(loser, kept or list(spare)[:1])
        self._keep_way_in()
        return losers

    def clear(self, slot: Slot) -> None:
        self._set(slot, [])
        self._keep_way_in()

    def _keep_way_in(self) -> None:
        """The menu always has a key, or nothing could be put right again."""
        if not self.keys(menu := Slot("shell_keys", "menu")):
            self.assign(menu, "F12")

    def reset(self, device: str = "") -> None:
        """One device, or all. A default that the player has since given to something else is taken back."""
        if not device:
            self._chosen.clear()
            return
        self._chosen.pop(device, None)
        for slot in self.slots(device):
            for key in self.keys(slot):
                for loser in list(self._clashes(slot, key)):
                    self._set(loser, [each for each in self.keys(loser) if each != key])
        self._keep_way_in()

    def _set(self, slot: Slot, keys: list[str]) -> None:
        self._chosen.setdefault(slot.device, {})[slot.action] = keys

    def _clashes(self, slot: Slot, key: str) -> Iterator[Slot]:
        for other in self.all_slots():
            if other != slot and key in self.keys(other) and not self._may_share(slot, other):
                yield other

    def _may_share(self, a: Slot, b: Slot) -> bool:
        """Those that the designer has sharing a key may, and so may one for menus with one for play."""
        if {a.device, b.device} == {"pad1", "pad2"}:
            return True
        if set(self._defaults[a.device][a.action]) & set(self._defaults[b.device][b.action]):
            return True
        if a.device != b.device or a.device in SHELL:
            return False
        in_screens = {a.action, b.action} & set(self._roles.values())
        return len(in_screens) == 1 and in_screens <= {self._roles["confirm"], self._roles["back"]}
