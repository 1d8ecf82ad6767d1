"""Working the menu by keys, pad and mouse."""

import math

from engine.core.keys import MOUSE, PAD
from engine.shell.bindings import takes
from engine.shell.menu import Menu
from engine.shell.menu_layout import Metrics, Place
from engine.shell.menu_view import METRICS
from engine.shell.options import Options

_FIXED = {
    **{
        f"{device}{way.title()}": way
        for device in ("Arrow", "Pad")
        for way in ("left", "right", "up", "down")
    },
    **dict.fromkeys(("Enter", "NumpadEnter", "Space", "PadA"), "confirm"),
    **dict.fromkeys(("Escape", "PadB", "MouseRight"), "back"),
    **dict.fromkeys(("Delete", "Backspace", "PadX"), "clear"),
}
"""These work whatever the player has rebound, so that nobody is locked out. The game's own work too."""
_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.07  # seconds


class MenuInput:
    def __init__(self, menu: Menu, options: Options) -> None:
        self._menu, self._options = menu, options
        self._held: tuple[str, str] | None = None  # a key that repeats, and its meaning
        self._repeat_in = 0.0
        self._pointer, self._size, self._metrics = (-1, -1), (0, 0), METRICS
        self._dragging = False
        self.on_pad = False  # which the hints are for

    @property
    def busy(self) -> bool:
        """A value may be about to change again."""
        return self._menu.is_open and (self._dragging or self._held is not None)

    def meaning(self, key: str, pad: int) -> str:
        return _FIXED.get(key) or ("" if key in MOUSE else self._options.bindings.role(key, pad))

    def press(self, key: str, pad: int) -> None:
        menu = self._menu
        if slot := menu.capturing:
            if key != "Escape" and takes(slot.device, key):
                self._options.assign(slot, key)
                menu.capturing = None
            elif key in MOUSE or _FIXED.get(key) == "back":
                menu.capturing = None
        elif key == "MouseLeft":
            self._click()
        elif (meaning := self.meaning(key, pad)) == "confirm":
            menu.choose()
        elif meaning == "back":
            menu.back()
        elif meaning == "clear":
            if slot := menu.item.slot:
                self._options.clear(slot)
        elif meaning:
            self._step(meaning, first=True)
            self._held, self._repeat_in = (key, meaning), _REPEAT_AFTER

    def release(self, key: str = "") -> None:
        """One key, or all."""
        if self._held and key in ("", self._held[0]):
            self._held = None
        self._dragging &= key not in ("", "MouseLeft")

    def _step(self, way: str, first: bool) -> None:
        step = -1 if way in ("up", "left") else 1
        if way in ("up", "down"):
            self._menu.move(step, wrap=first)
        elif first or self._menu.item.kind == "range":
            self._menu.adjust(step)

    def advance(self, seconds: float) -> None:
        self._repeat_in -= seconds
        if self._held and self._repeat_in <= 0 and self._menu.is_open and not self._menu.capturing:
            self._repeat_in = _REPEAT_EVERY
            self._step(self._held[1], first=False)

    @property
    def _panel(self) -> Place:
        return Place.of(self._menu, self._metrics, *self._size)

    def point(self, x: int, y: int, size: tuple[int, int], metrics: Metrics) -> None:
        self._metrics = metrics
        moved, self._pointer, self._size = (x, y) != self._pointer, (x, y), size
        if self._dragging and (item := self._menu.item).kind == "range":
            item.act(self._panel.percent_at(x))
        elif moved and not self._menu.capturing:
            self._hover()

    def scroll(self, notches: int) -> None:
        if not self._menu.capturing:
            self._menu.move(-notches, wrap=False)

    def _hover(self) -> bool:
        level, row = self._menu.level, self._panel.row_at(*self._pointer)
        items = self._menu.page().items
        if row is None or level.top + row >= len(items) or items[level.top + row].kind == "text":
            return False
        level.cursor = level.top + row
        return True

    def _click(self) -> None:
        menu, panel, x = self._menu, self._panel, self._pointer[0]
        if panel.in_title(*self._pointer) and len(menu.stack) > 1:
            menu.back()
        elif not self._hover():
            return
        elif menu.item.kind == "range":
            if panel.on_track(x):
                self._dragging = True
                menu.item.act(panel.percent_at(x))
        elif menu.item.kind == "cycle" and panel.on_left_arrow(x):
            menu.adjust(-1)
        else:
            menu.choose()

    def texts(self) -> tuple[str, str]:
        """The hint under the page, and the prompt while a key is awaited."""
        menu, words, item = self._menu, self._options.words, self._menu.item
        keys = ("PadA", "PadB", "PadX") if self.on_pad else ("Enter", "Escape", "Delete")
        confirm, back, clear = map(self._options.label, keys)
        if slot := menu.capturing:
            prompt = "press_button" if takes(slot.device, next(iter(PAD))) else "press_key"
            cancel = self._options.label("Escape") if prompt == "press_button" else back
            return words("hint_capture", back=cancel), words(prompt, seconds=math.ceil(menu.capture_left))
        hint = {"cycle": "hint_adjust", "range": "hint_adjust", "key": "hint_key"}.get(item.kind, "hint")
        return item.obstacle or words(hint, confirm=confirm, back=back, clear=clear), ""
