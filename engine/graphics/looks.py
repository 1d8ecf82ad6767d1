"""Shader presets: the numbers that make a picture look like a tube's, and the ones that every game has."""

from dataclasses import dataclass
from typing import Any

from engine.core.pack import Pack

PATTERNS = {"grille": "Grille", "slot": "Slots", "dots": "Dots"}
"""In the order that the shaders number them."""


@dataclass(frozen=True)
class Look:
    """Numbers are percentages. The light family ignores those from `saturation` on."""

    family: str = "full"
    softness: int = 50
    scanlines: int = 50
    mask: int = 30
    pattern: str = "grille"
    curvature: int = 0
    corners: int = 0
    vignette: int = 0
    brightness: int = 100
    saturation: int = 100
    beam: int = 50
    glow: int = 20
    fringe: int = 0
    bleed: int = 0
    rainbow: int = 0
    noise: int = 0
    flicker: int = 0
    roll: int = 0
    wobble: int = 0

    @property
    def bulge(self) -> float:
        """How far beyond the picture a corner of the window looks, as a part of its distance from the centre."""
        return self.curvature * 0.0012

    @property
    def moves(self) -> bool:
        return self.family == "full" and any((self.noise, self.flicker, self.roll, self.wobble))


def _light(**fields: Any) -> Look:
    return Look("light", **fields)


_TUBE: dict[str, Any] = {"curvature": 25, "corners": 30, "vignette": 30}
BUILT_IN = {
    "full": {
        "CRT": Look(scanlines=80, mask=45, beam=35, glow=30, fringe=12, brightness=110, **_TUBE),
        "NTSC": Look(
            softness=90,
            scanlines=40,
            pattern="slot",
            bleed=95,
            rainbow=85,
            saturation=115,
            corners=15,
            vignette=20,
        ),
        "curved": Look(
            scanlines=55,
            mask=40,
            pattern="dots",
            curvature=75,
            corners=65,
            vignette=45,
            glow=35,
            brightness=110,
        ),
        "scanlines": Look(softness=20, scanlines=95, mask=0, beam=25, glow=8),
        "subtle": Look(softness=30, scanlines=25, mask=12, glow=15, vignette=10),
        "live": Look(
            softness=65, glow=45, fringe=40, bleed=30, noise=25, flicker=30, roll=60, wobble=35, **_TUBE
        ),
    },
    "light": {
        "default": _light(softness=60, scanlines=55, mask=25, corners=15, vignette=25, brightness=118),
        "curved": _light(
            softness=60, scanlines=55, mask=20, curvature=55, corners=50, vignette=40, brightness=120
        ),
        "sharp": _light(softness=0, scanlines=80, mask=40, brightness=125),
        "minimal": _light(softness=15, scanlines=25, mask=0, brightness=104),
    },
}


def presets(pack: Pack, family: str) -> dict[str, Look]:
    """A family's presets by name. A game's own follow the built-in ones, or replace those of their name."""
    own = pack["shader"]
    return BUILT_IN[family] | {
        name: Look(**own[name]) for name in sorted(own) if own[name]["family"] == family
    }
