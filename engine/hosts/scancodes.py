"""The numbers that each system gives to the positions on a keyboard."""

from engine.core.keys import DIGITS, FUNCTION, LETTERS


def _runs(runs: dict[int, str]) -> dict[int, str]:
    """Keys whose numbers follow one another, by the first number. A lone letter or digit stands for its key."""
    short = {name[-1]: name for name in LETTERS + DIGITS}
    return {
        first + step: short.get(word, word)
        for first, words in runs.items()
        for step, word in enumerate(words.split())
    }


SDL = _runs(
    {
        4: " ".join(LETTERS),
        30: "1 2 3 4 5 6 7 8 9 0 Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight",
        49: "Backslash Backslash Semicolon Quote Backquote Comma Period Slash",
        58: " ".join(FUNCTION),
        73: "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp",
        88: "NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0",
        100: "IntlBackslash",
        224: "ControlLeft ShiftLeft AltLeft",
        228: "ControlRight ShiftRight AltRight",
    }
)
"""These are USB's usage numbers."""

_PC = {
    1: "Escape 1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace",
    15: "Tab Q W E R T Y U I O P BracketLeft BracketRight Enter",
    29: "ControlLeft A S D F G H J K L Semicolon Quote Backquote",
    42: "ShiftLeft Backslash Z X C V B N M Comma Period Slash ShiftRight",
    56: "AltLeft Space",
    59: "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10",
    71: "Numpad7 Numpad8 Numpad9",
    75: "Numpad4 Numpad5 Numpad6",
    79: "Numpad1 Numpad2 Numpad3 Numpad0",
    86: "IntlBackslash F11 F12",
}
_EVDEV = _PC | {
    96: "NumpadEnter ControlRight",
    100: "AltRight",
    102: "Home ArrowUp PageUp ArrowLeft ArrowRight End ArrowDown PageDown Insert Delete",
}
XKB = {code + 8: name for code, name in _runs(_EVDEV).items()}
"""X11's and Wayland's key codes."""

_EXTENDED = {
    28: "NumpadEnter ControlRight",
    54: "ShiftRight",
    56: "AltRight",
    71: "Home ArrowUp PageUp",
    75: "ArrowLeft",
    77: "ArrowRight",
    79: "End ArrowDown PageDown Insert Delete",
}
WINDOWS = _runs(_PC) | {
    mark | code: name for mark in (0x100, 0xE000) for code, name in _runs(_EXTENDED).items()
}
"""Versions of Qt mark an extended key in one of two ways."""

MACOS = _runs(
    {
        0: "A S D F H G Z X C V IntlBackslash B Q W E R Y T 1 2 3 4 6 5 Equal 9 7 Minus 8 0",
        30: "BracketRight O U BracketLeft I P Enter L J Quote K Semicolon Backslash Comma Slash N M Period",
        48: "Tab Space Backquote Backspace",
        53: "Escape",
        56: "ShiftLeft",
        58: "AltLeft ControlLeft ShiftRight AltRight ControlRight",
        76: "NumpadEnter",
        82: "Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7",
        91: "Numpad8 Numpad9",
        96: "F5 F6 F7 F3 F8 F9",
        103: "F11",
        109: "F10",
        111: "F12",
        114: "Insert Home PageUp Delete F4 End F2 PageDown F1",
        123: "ArrowLeft ArrowRight ArrowDown ArrowUp",
    }
)
"""Virtual key codes."""
