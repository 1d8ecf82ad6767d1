"""Colours, from the codes that documents give them in."""

from typing import TypeAlias

Rgb: TypeAlias = tuple[int, int, int]


def rgb_of(code: str) -> Rgb:
    """Of "#rrggbb"."""
    red, green, blue = bytes.fromhex(code[1:])
    return red, green, blue
