"""A glTF file's materials. A model has one texture, so the used parts of theirs are put side by side."""

import io
import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from engine.content.gltf.asset import Asset
from engine.content.limits import MAX_IMAGE_PIXELS
from engine.content.png import size_fault, to_rgba
from engine.content.problems import ReadError
from engine.core.data import Pixels, Record
from engine.models.model import Floats, Indexes

_SHEET, _LARGEST_CELL, _MAX_TEXTURES = 2048, 1024, 256
_CLAMP, _MIRROR = 33071, 33648
_OTHER_MAPS = "normalTexture", "occlusionTexture", "emissiveTexture", "metallicRoughnessTexture"
PLAIN = -1


@dataclass(frozen=True)
class Paint:
    """A row for each vertex."""

    colors: Floats
    surface: Floats
    uvs: Floats
    textures: Indexes
    """Twice the texture's number, and one more if its alpha counts, or `PLAIN`."""


def _srgb(linear: Floats) -> Floats:
    linear = linear.clip(0, 1)
    return np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)


def paint_of(asset: Asset, material: Record, attributes: Record, count: int) -> Paint:
    main = material.get("pbrMetallicRoughness", {})
    glossy = material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness", {})
    colors = np.ones((count, 3)) * glossy.get("diffuseFactor", main.get("baseColorFactor", [1] * 4))[:3]
    if "COLOR_0" in attributes:
        colors *= asset.floats(attributes["COLOR_0"])[:, :3]
    if any(name in material or name in main for name in _OTHER_MAPS):
        asset.notes.append("Only its colour textures are used: normal, glow and other maps are left out.")
    if see_through := material.get("alphaMode", "OPAQUE") != "OPAQUE":
        asset.notes.append("Its see-through materials are cut out on a 3D stage, and solid in pictures.")
    metal = main.get("metallicFactor", 1) * (1 - main.get("roughnessFactor", 1))
    glow = max(material.get("emissiveFactor", [0])) * ("emissiveTexture" not in material)
    surface = np.tile(np.clip([metal, glow, 0, 1], 0, 1).astype(float), (count, 1))
    uvs, texture = np.zeros((count, 2)), PLAIN
    if used := glossy.get("diffuseTexture", main.get("baseColorTexture")):
        change = used.get("extensions", {}).get("KHR_texture_transform", {})
        name = f"TEXCOORD_{change.get('texCoord', used.get('texCoord', 0))}"
        if name in attributes and "source" in asset.item("textures", used["index"]):
            sine, cosine = math.sin(change.get("rotation", 0)), math.cos(change.get("rotation", 0))
            uvs += asset.floats(attributes[name]) * change.get("scale", 1) @ [[cosine, -sine], [sine, cosine]]
            uvs += change.get("offset", 0)
            texture = used["index"] * 2 + see_through
    return Paint(_srgb(colors), surface, uvs.clip(-1e4, 1e4), np.full(count, texture))


def _image(asset: Asset, texture: Record) -> Image.Image:
    entry = asset.item("images", texture["source"])
    try:
        image = Image.open(io.BytesIO(asset.view(entry["bufferView"])), formats=("PNG", "JPEG"))
    except (OSError, Image.DecompressionBombError):
        raise ReadError("One of its textures is not a PNG or JPEG picture within the limit.") from None
    if fault := size_fault(*image.size):
        raise ReadError(f"One of its textures is too large. {fault}")
    return image


def _wrapped(texels: Indexes, size: int, mode: int | None) -> Indexes:
    if mode == _MIRROR:
        return np.minimum(texels % (2 * size), (-1 - texels) % (2 * size))
    return texels.clip(0, size - 1) if mode == _CLAMP else texels % size


def _cell(image: Image.Image, sampler: Record, uvs: Floats, room: int, solid: bool) -> tuple[Pixels, Floats]:
    """The part of a texture that `uvs` reach, repeats and all, and where they are in it, in texels."""
    try:
        pixels = to_rgba(image)
    except (OSError, SyntaxError, ValueError) as error:
        raise ReadError(f"One of its textures is not a whole picture ({error}).") from None
    pixels[..., 3] |= 255 * solid
    size = np.minimum(image.size, room / np.maximum(np.ptp(uvs, axis=0), 1e-9)).astype(int).clip(1)
    pixels = np.array(Image.fromarray(pixels).resize(size.tolist(), Image.Resampling.BOX))
    texels = uvs * size
    texels = texels.clip(None, texels.min(0) + room)
    low, high = np.floor(texels.min(0)).astype(int) - 1, np.ceil(texels.max(0)).astype(int) + 1
    columns, rows = (
        _wrapped(np.arange(low[axis], high[axis]), size[axis], sampler.get(name))
        for axis, name in enumerate(("wrapS", "wrapT"))
    )
    return pixels[rows][:, columns], texels - low


def atlas_of(asset: Asset, textures: Indexes, uvs: Floats) -> tuple[Pixels | None, Floats]:
    """The one texture, and where each vertex is on it. It is white at (0, 0)."""
    if not (used := np.unique(textures[textures != PLAIN]).tolist()):
        return None, uvs * 0
    entries = [asset.item("textures", each // 2) for each in used[: _MAX_TEXTURES + 1]]
    if (
        len(used) > _MAX_TEXTURES
        or sum(math.prod(_image(asset, each).size) for each in entries) > 4 * MAX_IMAGE_PIXELS
    ):
        raise ReadError(f"The limit is {_MAX_TEXTURES} textures, of {4 * MAX_IMAGE_PIXELS:,} pixels in all.")
    across = math.ceil(math.sqrt(len(used)))
    room, margin = min(_LARGEST_CELL, _SHEET // across), 2
    sheet, places = np.full((across * (room + 4) + margin,) * 2 + (4,), 255, np.uint8), uvs * 0
    width = height = x = y = margin
    for number, (texture, entry) in enumerate(zip(used, entries, strict=True)):
        image, chosen = _image(asset, entry), textures == texture
        sampler = asset.item("samplers", entry["sampler"]) if "sampler" in entry else {}
        if (np.ptp(uvs[chosen], axis=0) * image.size > room + 1).any():
            asset.notes.append(f"Its textures are drawn at {room} pixels a side or fewer.")
        cell, texels = _cell(image, sampler, uvs[chosen], room, solid=texture % 2 == 0)
        x, y = (x, y) if number % across else (margin, height)
        sheet[y : y + len(cell), x : x + cell.shape[1]], places[chosen] = cell, np.add(texels, (x, y))
        x += cell.shape[1]
        width, height = max(width, x), max(height, y + len(cell))
    sheet = np.pad(sheet[:height, :width], ((0, 1), (0, 1), (0, 0)), constant_values=255)
    return sheet, places / (width + 1, height + 1)
