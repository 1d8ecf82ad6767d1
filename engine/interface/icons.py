"""The shapes of icons, on a square of 100.

An icon is layers, each a colour and a path. A colour is the theme's, or a number: the icon's own, so much
lighter. A path has SVG's M, L and C, and `O x y r` for a circle; a negative radius, or going round the other
way, makes a hole.
"""

import re
from functools import cache
from itertools import pairwise

import numpy as np

from engine.core.angles import COSINE, ONE, SINE
from engine.interface.raster import Edges, flattened
from engine.interface.widgets import Color

Layer = tuple[Color | float, str]
_STEEL, _BONE = (214, 224, 232), (244, 236, 214)


def _round(radii: list[float], degrees: list[int], x: float = 50, y: float = 50) -> str:
    points = zip(radii, np.array(degrees) % 360, strict=True)
    return "M" + " L".join(
        f"{x + r * int(SINE[d]) / ONE:.2f} {y - r * int(COSINE[d]) / ONE:.2f}" for r, d in points
    )


def _star(outer: float, inner: float, y: float = 54) -> str:
    return _round([outer, inner] * 5, list(range(0, 360, 36)), y=y)


_GEAR = _round([35, 47, 47, 35] * 8, [tooth + d for tooth in range(0, 360, 45) for d in (-15, -9, 9, 15)])
_SHIELD = "M50 4 C62 13 76 16 89 16 C91 56 80 80 50 97 C20 80 9 56 11 16 C24 16 38 13 50 4"
_COIN: list[Layer] = [(0, "O50 50 45"), (-0.3, "O50 50 33"), (-0.04, "O50 52 29"), (0.55, _star(21, 10, 52))]
_CHEVRON = "M36 8 L80 50 L36 92 L20 76 L48 50 L20 24"

ICONS: dict[str, tuple[Color, list[Layer]]] = {
    "heart": (
        "bad",
        [
            (0, "M50 93 C18 70 4 52 4 33 C4 6 38 1 50 26 C62 1 96 6 96 33 C96 52 82 70 50 93"),
            (0.65, "M16 36 C14 22 26 16 34 21 C26 23 20 28 16 36"),
        ],
    ),
    "coin": ("gold", _COIN),
    "skull": (
        _BONE,
        [
            (0, "M50 5 C98 5 102 62 76 71 L74 93 L26 93 L24 71 C-2 62 2 5 50 5"),
            (
                "dark",
                "O33 48 12 O67 48 12 M50 59 L57 73 L43 73 M39 80 L44 80 L44 93 L39 93 M56 80 L61 80 L61 93 L56 93",
            ),
        ],
    ),
    "star": ("gold", [(0, _star(51, 25)), (0.4, _star(29, 14))]),
    "book": (
        "parchment",
        [
            ("banner", "M2 24 L98 24 L98 88 L58 88 L50 93 L42 88 L2 88"),
            (0, "M9 14 C24 10 38 12 48 22 L48 84 C38 76 24 75 9 79"),
            (-0.1, "M91 14 C76 10 62 12 52 22 L52 84 C62 76 76 75 91 79"),
        ],
    ),
    "flag": (
        "bad",
        [
            (0, "M24 12 C46 0 60 26 94 12 L82 36 L94 58 C60 72 46 46 24 58"),
            ("brass", "M14 8 L25 8 L25 96 L14 96 O19.5 9 8"),
        ],
    ),
    "sword": (
        _STEEL,
        [
            (0, "M95 5 L91 29 L46 70 L30 54 L71 9"),
            (-0.28, "M95 5 L91 29 L46 70 L38 62"),
            ("wood", "M28 61 L39 72 L19 91 L9 81"),
            ("brass", "M21 42 L58 79 L49 88 L12 51 O13 87 9"),
        ],
    ),
    "shield": (
        "magic",
        [
            (_STEEL, _SHIELD),
            (0, "M50 17 C59 22 69 25 78 26 C78 55 70 72 50 85 C30 72 22 55 22 26 C31 25 41 22 50 17"),
            (-0.25, "M50 17 C59 22 69 25 78 26 C78 55 70 72 50 85"),
        ],
    ),
    "play": ("text", [(0, "M22 10 L90 50 L22 90")]),
    "fast": ("text", [(0, "M8 18 L52 50 L8 82 M52 18 L96 50 L52 82")]),
    "faster": ("text", [(0, "M3 20 L35 50 L3 80 M35 20 L67 50 L35 80 M67 20 L99 50 L67 80")]),
    "pause": ("text", [(0, "M19 13 L42 13 L42 87 L19 87 M58 13 L81 13 L81 87 L58 87")]),
    "gear": ("text", [(0, _GEAR + " O50 50 -15")]),
    "lock": (
        "brass",
        [
            (_STEEL, "M24 48 L24 32 C24 -4 76 -4 76 32 L76 48 L63 48 L63 32 C63 13 37 13 37 32 L37 48"),
            (0, "M20 43 L80 43 L86 49 L86 89 L80 95 L20 95 L14 89 L14 49"),
            ("dark", "O50 62 9 M46 64 L54 64 L56 84 L44 84"),
        ],
    ),
    "check": ("good", [(0, "M4 55 L20 39 L39 58 L81 11 L97 26 L39 91")]),
    "cross": (
        "bad",
        [(0, "M25 9 L50 34 L75 9 L91 25 L66 50 L91 75 L75 91 L50 66 L25 91 L9 75 L34 50 L9 25")],
    ),
    "right": ("text", [(0, _CHEVRON)]),
    "left": ("text", [(0, "M64 8 L20 50 L64 92 L80 76 L52 50 L80 24")]),
    "up": ("text", [(0, "M8 64 L50 20 L92 64 L76 80 L50 52 L24 80")]),
    "down": ("text", [(0, "M8 36 L50 80 L92 36 L76 20 L50 48 L24 20")]),
    "upgrade": ("good", [(0, "M50 4 L93 53 L68 53 L68 94 L32 94 L32 53 L7 53")]),
    "sell": (
        (196, 140, 80),
        [
            (0, "M28 5 L42 10 L50 4 L58 10 L72 5 L62 29 C100 52 104 96 50 96 C-4 96 0 52 38 29"),
            (-0.55, "M34 24 L66 24 L66 33 L34 33"),
            (-0.6, "O50 66 22"),
            ("gold", "O50 66 18"),
            (0, _star(13, 6, 67)),
        ],
    ),
    "target": ("bad", [(0, "O50 50 46"), ("text", "O50 50 35"), (0, "O50 50 24"), ("text", "O50 50 11")]),
    "clock": (
        "brass",
        [(0, "O50 50 46"), ("text", "O50 50 35"), ("dark", "M45 23 L55 23 L55 47 L73 59 L67 68 L45 53")],
    ),
    "wing": (
        (214, 234, 250),
        [
            (
                0,
                "M8 86 C0 34 42 24 97 8 C97 26 88 35 76 40 L86 44 C82 56 72 61 60 62 L68 69 C56 84 32 76 8 86",
            ),
            (-0.25, "M16 76 C26 52 52 44 76 40 C54 50 42 54 34 63 L60 62 C42 66 30 68 16 76"),
        ],
    ),
    "eye": (
        "magic",
        [
            ("text", "M1 50 C26 8 74 8 99 50 C74 92 26 92 1 50"),
            (0, "O50 50 25"),
            ("dark", "O50 50 13"),
            ("text", "O42 41 6"),
        ],
    ),
    "bolt": ("gold", [(0, "M44 3 L78 3 L59 37 L86 37 L30 98 L43 56 L17 56")]),
    "flame": (
        (246, 122, 44),
        [
            (0, "M48 2 C54 26 86 36 86 65 C86 107 14 107 14 65 C14 50 22 40 28 32 L35 46 C44 34 38 18 48 2"),
            ("gold", "M52 48 C56 62 68 66 68 77 C68 97 32 97 32 77 C32 66 46 62 52 48"),
        ],
    ),
    "drop": (
        "magic",
        [
            (0, "M50 3 C62 28 83 42 83 64 C83 107 17 107 17 64 C17 42 38 28 50 3"),
            (0.7, "M30 58 C31 72 36 78 46 84 C30 84 24 72 30 58"),
        ],
    ),
    "boot": (
        (176, 116, 64),
        [
            (0, "M18 12 L58 12 L56 52 C68 62 94 60 94 86 L14 86"),
            (0.4, "M13 6 L63 6 L62 25 L14 25"),
            (-0.55, "M13 82 L95 82 L95 94 L13 94"),
        ],
    ),
    "crown": (
        "gold",
        [
            (0, "M6 26 L31 48 L50 14 L69 48 L94 26 L84 86 L16 86 O50 15 8 O9 27 7 O91 27 7"),
            (-0.3, "M14 72 L86 72 L84 86 L16 86"),
            ("bad", "O50 56 8"),
        ],
    ),
    "tower": (
        (200, 196, 188),
        [
            (
                0,
                "M16 6 L32 6 L32 18 L42 18 L42 6 L58 6 L58 18 L68 18 L68 6 L84 6 L84 34"
                " L73 43 L80 95 L20 95 L27 43 L16 34",
            ),
            (-0.3, "M16 34 L84 34 L73 43 L27 43"),
            ("dark", "M39 95 L39 74 C39 58 61 58 61 74 L61 95"),
        ],
    ),
    "plus": (
        "good",
        [(0, "M37 8 L63 8 L63 37 L92 37 L92 63 L63 63 L63 92 L37 92 L37 63 L8 63 L8 37 L37 37")],
    ),
    "minus": ("text", [(0, "M8 37 L92 37 L92 63 L8 63")]),
    "restart": (
        "text",
        [
            (
                0,
                "M90 62 C76 108 8 102 8 52 C8 14 52 -2 77 20 L90 7 L92 48 L51 46 L64 33"
                " C48 21 27 31 27 52 C27 80 64 84 72 57",
            )
        ],
    ),
    "home": ("text", [(0, "M50 6 L97 50 L83 50 L83 91 L60 91 L60 62 L40 62 L40 91 L17 91 L17 50 L3 50")]),
    "shovel": (
        _STEEL,
        [
            ((176, 116, 64), "M72 3 L97 28 L89 36 L81 28 L46 63 L37 54 L72 19 L64 11"),
            (0, "M32 40 L60 68 C44 90 26 97 5 95 C3 74 10 56 32 40"),
        ],
    ),
    "info": ("magic", [(0, "O50 50 46"), ("text", "O50 27 9 M42 42 L58 42 L58 80 L42 80")]),
    "dot": ("brass", [(0, "O50 50 46"), (-0.25, "O50 50 24"), (0.15, "O50 53 20")]),
}


@cache
def edges_of(path: str) -> Edges:
    curves: list[list[list[float]]] = []
    for figure in re.findall("[MO][^MO]*", path):
        if figure[0] == "O":
            x, y, radius = map(float, figure[1:].split())
            figure = _round([abs(radius)] * 45, list(range(0, 360, 8))[:: 1 if radius > 0 else -1], x, y)
        steps = [
            np.array(each.split(), float).reshape(-1, 2).tolist() for each in re.split("[MLC]", figure)[1:]
        ]
        for before, step in pairwise([*steps, steps[0]]):
            curves.append([before[-1], *(step if len(step) == 3 else [before[-1], *step, *step])])
    return flattened(np.array(curves), 10)
