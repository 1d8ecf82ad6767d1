"""Easing, in integers, so that every host agrees on every pixel."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from engine.core.data import Record

ONE = 1 << 16
"""All the way from one key to the next."""
CURVE_ONE = 1000
"""The same, in a curve's handles."""


def _bounce(part: int) -> int:
    """A fall, then three hops, each half as long and a quarter as high as the one before."""
    time = part * 22
    _, middle, height = next(
        hop for hop in ((8, 0, 64), (16, 12, 16), (20, 18, 4), (22, 21, 1)) if time <= hop[0] * ONE
    )
    return ONE - (height * ONE - (time - middle * ONE) ** 2 // ONE) // 64


def _back(part: int) -> int:
    left = ONE - part
    return ONE - left * left * (27 * left - 17 * ONE) // (10 * ONE * ONE)


NAMED: dict[str, Callable[[int], int]] = {
    "linear": lambda part: part,
    "step": lambda part: part // ONE * ONE,
    "in": lambda part: part * part // ONE,
    "out": lambda part: ONE - (ONE - part) ** 2 // ONE,
    "in_out": lambda part: part * part * (3 * ONE - 2 * part) // (ONE * ONE),
    "back": _back,
    "bounce": _bounce,
}


@lru_cache(maxsize=16_384)
def handles(curve: str) -> tuple[int, ...]:
    """A key's `curve` as x1, y1, x2 and y2."""
    return tuple(map(int, curve.split()))


def curve_text(points: Sequence[int]) -> str:
    return " ".join(map(str, points))


def _cubic(first: int, second: int, along: int) -> int:
    left = ONE - along
    total = 3 * left * along * (left * first + along * second) + along**3 * CURVE_ONE
    return total // (ONE * ONE * CURVE_ONE)


def _bezier(curve: str, part: int) -> int:
    x1, y1, x2, y2 = handles(curve)
    low, high = 0, ONE
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if _cubic(x1, x2, middle) < part else (low, middle)
    return _cubic(y1, y2, low)


def eased(key: Record, part: int) -> int:
    """How far a value has come when `part` of the time has passed. Both count in `ONE`s, and it may overshoot."""
    if part >= ONE:
        return ONE
    return _bezier(key["curve"], part) if key["ease"] == "curve" else NAMED[key["ease"]](part)


def mix(start: int, end: int, part: int) -> int:
    """Rounded to the nearest."""
    return start + ((end - start) * part + ONE // 2) // ONE
