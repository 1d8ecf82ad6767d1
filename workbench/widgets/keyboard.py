"""Qt's keys and mouse buttons under the engine's names, and what this keyboard calls them."""

import sys
from functools import cache

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence

from engine.content.schema import Schema
from engine.core.keys import named
from engine.hosts import scancodes
from engine.hosts.keyboard import guest_labels

MOUSE_BUTTONS = {
    Qt.MouseButton.LeftButton: "MouseLeft",
    Qt.MouseButton.RightButton: "MouseRight",
    Qt.MouseButton.MiddleButton: "MouseMiddle",
}


def position_of(event: QKeyEvent, system: str = sys.platform) -> str:
    """The name of the key's position, or nothing if games cannot use that key."""
    if not (event.nativeScanCode() or event.nativeVirtualKey() or event.nativeModifiers()):
        return named(QKeySequence(event.key()).toString())
    if system == "darwin":
        return scancodes.MACOS.get(event.nativeVirtualKey(), "")
    return (scancodes.WINDOWS if system == "win32" else scancodes.XKB).get(event.nativeScanCode(), "")


@cache
def key_labels() -> dict[str, str]:
    """Reading the layout is too slow for every refresh, so a reading serves for a second."""
    QTimer.singleShot(1000, key_labels.cache_clear)
    return guest_labels()


def with_key_labels(record: Schema) -> Schema:
    """A record's schema, such that its sentence calls keys what this keyboard does."""
    fields = record.get("properties", {})
    relabelled = {
        name: field | {"items": field["items"] | {"x-labels": key_labels()}}
        for name, field in fields.items()
        if field.get("x-editor") == "keys"
    }
    return record | {"properties": fields | relabelled} if relabelled else record
