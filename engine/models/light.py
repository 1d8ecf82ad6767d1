"""How models are lit. A shader that follows `shade` gives the same picture as the CPU renderer."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from engine.models.model import Floats
from engine.models.pose import unit

Triple: TypeAlias = tuple[float, float, float]

WRAP = 0.3
"""How far the sun reaches round a form."""


@dataclass(frozen=True)
class Light:
    """Colours multiply sRGB values directly."""

    towards_sun: Triple = (-0.5, 0.72, 0.48)
    sun: Triple = (0.72, 0.6, 0.42)
    sky: Triple = (0.52, 0.58, 0.72)
    ground: Triple = (0.42, 0.38, 0.42)
    rim: Triple = (0.26, 0.29, 0.34)


def rgb_of(color: str) -> Triple:
    """From "#rrggbb"."""
    red, green, blue = bytes.fromhex(color[1:])
    return red / 255, green / 255, blue / 255


def side_colors(color: str = "#3f6fd1", trim: str = "#f0c850") -> Floats:
    return np.array([rgb_of(color), rgb_of(trim)], np.float32)


def shade(albedo: Floats, surface: Floats, normals: Floats, towards_eye: Floats, light: Light) -> Floats:
    """The lit colour of each row. It may pass 1."""
    metal, glow, openness = surface[:, 0:1], surface[:, 1:2], surface[:, 3:4]
    to_sun, sun, sky, ground, rim = (
        np.array(each, np.float32)
        for each in (light.towards_sun, light.sun, light.sky, light.ground, light.rim)
    )
    to_sun = unit(to_sun)
    sunlit = (((normals @ to_sun)[:, None] + WRAP) / (1 + WRAP)).clip(0, 1)
    up = normals[:, 1:2] * 0.5 + 0.5
    facing = (normals @ towards_eye)[:, None].clip(0, 1)
    mirrored_sky = ((2 * facing * normals[:, 1:2] - towards_eye[1]) * 1.2 + 0.7).clip(0, 1)
    lit = albedo * (sun * sunlit + ground + (sky - ground) * up) * (1 + metal * (mirrored_sky * 0.5 - 0.35))
    glint = (normals @ unit(to_sun + towards_eye))[:, None].clip(0, 1) ** 24 * (0.06 + metal * 0.7)
    lit = (lit + sun * glint + rim * (1 - facing) ** 3 * up) * openness
    return lit + (albedo * 1.2 - lit) * glow
