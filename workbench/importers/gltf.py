"""glTF and GLB files. A model keeps one as a GLB file, with all that it names inside."""

import base64
import re
from urllib.parse import unquote

import numpy as np

from engine.content.document import as_array
from engine.content.gltf.asset import MAGIC, damaged, from_glb, guarded, to_glb
from engine.content.gltf.scene import scene_of
from engine.content.limits import MAX_FILE_BYTES
from engine.content.models.imported import BUDGETS, resting
from engine.content.problems import ReadError
from engine.core.data import Record
from workbench.importers.files import Outside
from workbench.importers.importer import Draft

_BELIEVABLE_CM, _USUAL_CM = range(150, 801), 200
_WORDS = {
    "idle": ("idle", "stand", "survey", "breath", "rest"),
    "walk": ("walk", "run", "move", "fly", "sprint", "gallop", "swim"),
    "fight": ("fight", "attack", "shoot", "fire", "melee", "punch", "slash", "bite", "cast"),
    "stun": ("stun", "dizzy", "hurt", "hit", "damage"),
    "die": ("die", "death", "dead", "dying"),
}
_TOO_LARGE = f"With the files that it names it is larger than the limit of {MAX_FILE_BYTES >> 20} MB."


def _fetched(file: Outside, uri: str, suffixes: tuple[str, ...]) -> bytes:
    if not uri.startswith("data:"):
        return file.named(unquote(uri), suffixes).content
    try:
        return base64.b64decode(uri.partition(";base64,")[2])
    except ValueError:
        raise damaged("its embedded data cannot be read") from None


def _bundled(file: Outside) -> bytes:
    is_binary = file.suffix == ".glb" or file.content.startswith(MAGIC)
    tree, own = from_glb(file.content) if is_binary else (file.json, b"")
    if not str(tree["asset"]["version"]).startswith("2."):
        raise ReadError("It is not glTF 2.0.")
    binary = bytearray()

    def added(content: bytes) -> Record:
        binary.extend(bytes(-len(binary) % 4) + content)
        if len(binary) > MAX_FILE_BYTES:
            raise ReadError(_TOO_LARGE)
        return {"buffer": 0, "byteOffset": len(binary) - len(content), "byteLength": len(content)}

    buffers = [
        added(
            _fetched(file, each["uri"], (".bin", ".glbin", ".glbuf")) if "uri" in each else own * (not number)
        )
        for number, each in enumerate(tree.get("buffers", ()))
    ]
    views = tree.setdefault("bufferViews", [])
    for view in views:
        buffer, start = buffers[view["buffer"]], view.get("byteOffset", 0)
        if start + view["byteLength"] > buffer["byteLength"] and not view.get("extensions"):
            raise damaged("its data ends too soon")
        view |= {"buffer": 0, "byteOffset": buffer["byteOffset"] + start}
    for image in tree.get("images", ()):
        if uri := image.pop("uri", ""):
            content = _fetched(file, uri, (".png", ".jpg", ".jpeg"))
            image |= {
                "bufferView": len(views),
                "mimeType": f"image/{'png' if content[1:4] == b'PNG' else 'jpeg'}",
            }
            views.append(added(content))
    tree["buffers"] = [{"byteLength": len(binary)}]
    return to_glb(tree, bytes(binary))


def _roles(clips: list[str]) -> dict[str, str]:
    """For each role, the shortest name that has the best word for it."""
    spaced = {name: re.sub("(?<=[a-z])(?=[A-Z])|_", " ", name).lower() for name in sorted(clips, key=len)}
    roles = {
        role: next((name for word in words for name in spaced if re.search(rf"\b{word}", spaced[name])), "")
        for role, words in _WORDS.items()
    }
    if len(clips) == 1 and not any(roles.values()):
        roles["idle"] = roles["walk"] = clips[0]
    return roles


def read(file: Outside) -> list[Draft]:
    with guarded():
        content = _bundled(file)
    if len(content) > MAX_FILE_BYTES:
        raise ReadError(_TOO_LARGE)
    scene = scene_of(content)
    for note in scene.notes:
        file.note(note)
    if len(scene.mesh.triangles) > BUDGETS[0]:
        file.note(f"It is drawn with at most {BUDGETS[0]:,} triangles.")
    size = round(float(np.ptp(resting(scene), axis=0).max()) * 100)
    if size not in _BELIEVABLE_CM:
        file.note(
            f"It is {size:,} cm at its longest, and is shown at {_USUAL_CM}. The inspector has its size."
        )
    first = {"imported": {"size": size if size in _BELIEVABLE_CM else _USUAL_CM} | _roles(list(scene.clips))}
    return [Draft("model", file.stem, {"file": as_array(content)}, first=first)]
