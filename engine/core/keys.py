"""The names of keys and buttons. A key's name is its position, as on a US keyboard, whatever its label."""

import string

LETTERS = [f"Key{letter}" for letter in string.ascii_uppercase]
DIGITS = [f"Digit{digit}" for digit in string.digits]
_MARKS = {
    "Minus": "-",
    "Equal": "=",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Backquote": "`",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
    "IntlBackslash": "<",
}
CHARACTERS = frozenset([*LETTERS, *DIGITS, *_MARKS])
"""The keys whose labels depend on the layout."""
_SIDES = ("Left", "Right", "Up", "Down")

KEYS: dict[str, str] = {
    **{name: name[-1] for name in LETTERS + DIGITS},
    **_MARKS,
    **{f"Arrow{side}": side for side in _SIDES},
    **{name: name for name in ("Space", "Enter", "Tab", "Backspace", "Insert", "Delete", "Home", "End")},
    **{"Escape": "Esc", "PageUp": "Page Up", "PageDown": "Page Down", "NumpadEnter": "Num Enter"},
    **{f"{key}{side}": f"{side} {key}" for key in ("Shift", "Control", "Alt") for side in _SIDES[:2]},
    **{f"Numpad{digit}": f"Num {digit}" for digit in string.digits},
}
"""Each key's label on a US keyboard. The names are the W3C's `KeyboardEvent.code` values."""
MOUSE = {"MouseLeft": "Left click", "MouseRight": "Right click", "MouseMiddle": "Middle click"}
PAD = {
    **{f"Pad{side}": f"Pad {side.lower()}" for side in _SIDES},  # the cross, or the left stick
    **{f"Pad{name}": f"Pad {name}" for name in ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Start", "Back")},
}
LABELS = KEYS | MOUSE | PAD
FUNCTION = {f"F{number}": f"F{number}" for number in range(1, 13)}
"""These are the shell's and the workbench's, so a game's own defaults cannot use them."""

_BY_LABEL = {label.lower(): name for name, label in (KEYS | FUNCTION).items()} | {
    "return": "Enter",
    "escape": "Escape",
    "del": "Delete",
    "ins": "Insert",
    "pgup": "PageUp",
    "pgdown": "PageDown",
}


def action_label(action: str) -> str:
    """Where labels hold the key that a player has put in place of an action's first."""
    return f"action {action}"


def named(label: str) -> str:
    """The key that has a label on a US keyboard, for an event that does not say where its key is."""
    return _BY_LABEL.get(label.lower(), "")
