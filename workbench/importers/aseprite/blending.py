"""Aseprite's blend modes. They round as its own integer arithmetic does, so that every pixel matches."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Pixels

Ints: TypeAlias = NDArray[np.int32]
Shares: TypeAlias = NDArray[np.float64]
NORMAL = 0
_BATCH = 1 << 18


def times(a: Ints, b: Ints | int) -> Ints:
    """The product, where 255 stands for 1."""
    product = a * b + 128
    return ((product >> 8) + product) >> 8


def _divide(a: Ints, b: Ints) -> Ints:
    return np.where(a == 0, 0, np.where(a >= b, 255, (a * 255 + b // 2) // np.maximum(b, 1)))


def _screen(under: Ints, over: Ints) -> Ints:
    return under + over - times(under, over)


def _hard_light(under: Ints, over: Ints) -> Ints:
    return np.where(over < 128, times(under, over * 2), _screen(under, over * 2 - 255))


def _soft_light(under: Ints, over: Ints) -> Ints:
    b, s = under / 255, over / 255
    lifted = np.where(b <= 0.25, ((16 * b - 12) * b + 4) * b, np.sqrt(b))
    mixed = np.where(s <= 0.5, b - (1 - 2 * s) * b * (1 - b), b + (2 * s - 1) * (lifted - b))
    return (mixed * 255 + 0.5).astype(np.int32)


def _luminosity(colors: Shares) -> Shares:
    return 0.3 * colors[:, :1] + 0.59 * colors[:, 1:2] + 0.11 * colors[:, 2:]


def _lit_like(colors: Shares, model: Shares) -> Ints:
    colors = colors + (_luminosity(model) - _luminosity(colors))
    light, low, high = _luminosity(colors), colors.min(1, keepdims=True), colors.max(1, keepdims=True)
    with np.errstate(all="ignore"):
        colors = np.where(low < 0, light + (colors - light) * light / (light - low), colors)
        colors = np.where(high > 1, light + (colors - light) * (1 - light) / (high - light), colors)
    return (np.nan_to_num(colors) * 255).clip(0, 255).astype(np.int32)


def _saturated_like(colors: Shares, model: Shares) -> Shares:
    """Where channels are equal Aseprite may take one of them for two of these three, and this does too."""
    (r, g, b), rows, wanted = colors.T, np.arange(len(colors)), np.ptp(model, axis=1)
    low = np.where(r < np.minimum(g, b), 0, np.where(g < b, 1, 2))
    high = np.where(r > np.maximum(g, b), 0, np.where(g > b, 1, 2))
    middle = np.where(
        r > g, np.where(g > b, 1, np.where(r > b, 2, 0)), np.where(g > b, np.where(b > r, 2, 0), 1)
    )
    spread, result = np.ptp(colors, axis=1), colors.copy()
    result[rows, middle] = (colors[rows, middle] - colors[rows, low]) * wanted / np.where(spread, spread, 1)
    result[rows, high] = np.where(spread, wanted, 0)
    result[rows, low] = 0
    return result


MODES: tuple[Callable[[Ints, Ints], Ints], ...] = (
    lambda under, over: over,
    times,
    _screen,
    lambda under, over: _hard_light(over, under),
    np.minimum,
    np.maximum,
    lambda under, over: _divide(under, 255 - over),  # colour dodge
    lambda under, over: 255 - _divide(255 - under, over),  # colour burn
    _hard_light,
    _soft_light,
    lambda under, over: np.abs(under - over),
    lambda under, over: under + over - 2 * times(under, over),  # exclusion
    lambda under, over: _lit_like(_saturated_like(over / 255, under / 255), under / 255),  # hue
    lambda under, over: _lit_like(_saturated_like(under / 255, over / 255), under / 255),  # saturation
    lambda under, over: _lit_like(over / 255, under / 255),  # colour
    lambda under, over: _lit_like(under / 255, over / 255),  # luminosity
    lambda under, over: np.minimum(under + over, 255),
    lambda under, over: np.maximum(under - over, 0),
    _divide,
)
"""By their numbers in the file."""
OF_COLOR = range(12, 16)
"""These are normal in a greyscale sprite."""


def _over(under: Ints, colors: Ints, alpha: Ints) -> Ints:
    total = alpha + under[:, 3:] - times(under[:, 3:], alpha)
    change = (colors - under[:, :3]) * alpha
    return np.hstack([under[:, :3] + np.sign(change) * (np.abs(change) // np.maximum(total, 1)), total])


def _blended(under: Ints, over: Ints, mode: int, opacity: int) -> Ints:
    alpha = times(over[:, 3:], opacity)
    result = _over(under, over[:, :3], alpha)
    if mode != NORMAL:  # a mode counts for as much as there is under it
        full = _over(under, MODES[mode](under[:, :3], over[:, :3]), alpha)
        for share in (under[:, 3:], times(under[:, 3:], alpha)):
            result += times(full - result, share)
    return result * (result[:, 3:] != 0)


def blend(under: Pixels, over: Pixels, mode: int, opacity: int) -> None:
    """Draw RGBA pixels on others of the same size."""
    mixed = over[..., 3] != 0
    if opacity == 255:
        copied = mixed & ((under[..., 3] == 0) | ((over[..., 3] == 255) & (mode == NORMAL)))
        np.copyto(under, over, where=copied[..., None])
        mixed &= ~copied
    if mixed.any():
        below, above = under[mixed], over[mixed]
        for start in range(0, len(below), _BATCH):
            part = slice(start, start + _BATCH)
            below[part] = _blended(below[part].astype(np.int32), above[part].astype(np.int32), mode, opacity)
        under[mixed] = below
