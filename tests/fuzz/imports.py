"""Each importer's format, brought into a project, checked and undone. A long run adds the corpus."""

import base64
import io
import json
import os
import shutil
import struct
import zlib
from functools import cache, partial

import numpy as np
from PIL import Image, ImageFont

from tests.fuzz.documents import sound
from tests.fuzz.harness import Parser
from tests.workbench.importers import test_aseprite as ase
from tests.workbench.importers.archives import EXAMPLE
from tests.workbench.importers.commands import CASES, CORPUS
from tests.workbench.importers.test_gltf import two_signs
from tests.workbench.importers.test_levels import small_map
from tests.workbench.importers.test_pictures import animation
from tests.workbench.importers.test_small_formats import SAMPLES
from workbench import importers
from workbench.model.project import Project
from workbench.model.templates import create_project, templates

_OBJECTS = """<object id="1" name="a" x="1" y="2" width="8" height="8" rotation="90"><properties>
<property name="n" type="int" value="3"/></properties></object><object id="2" gid="5" x="8" y="16"/>
<object id="3" x="0" y="0"><polyline points="0,0 8,4"/></object>"""
_TSX = """<tileset name="a" tilewidth="8" tileheight="8" margin="0" spacing="0" columns="2"><image source="a.png"/>
<tile id="1"><animation><frame tileid="0" duration="50"/><frame tileid="1" duration="70"/></animation>
<objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile></tileset>"""
_GIDS = base64.b64encode(zlib.compress(struct.pack("<4I", 1, 2, 0, 3))).decode()
_CHUNK = {"x": -2, "y": 0, "width": 2, "height": 2, "data": _GIDS}
_TMJ = {
    "orientation": "isometric",
    "width": 2,
    "height": 2,
    "tilewidth": 8,
    "tileheight": 8,
    "infinite": True,
}
_TMJ["tilesets"] = [{"firstgid": 1, "source": "a.tsx"}]
_TMJ["layers"] = [
    {"type": "tilelayer", "name": "a", "encoding": "base64", "compression": "zlib", "chunks": [_CHUNK]},
    {"type": "group", "opacity": 0.5, "layers": [{"type": "imagelayer", "image": "b.png", "offsetx": 2}]},
]
_PLACED = {
    "__pxTotalOffsetX": 0,
    "__pxTotalOffsetY": 0,
    "__opacity": 1,
    "__gridSize": 8,
    "__cWid": 2,
    "__cHei": 1,
}
_WALLS = {"__type": "IntGrid", "__identifier": "Walls", "layerDefUid": 2, "__tilesetDefUid": 1}
_WALLS |= {"intGridCsv": [1, 0], "autoLayerTiles": [{"px": [0, 0], "src": [8, 0], "f": 1}]}
_THINGS = {"__type": "Entities", "__identifier": "Things"}
_THINGS["entityInstances"] = [{"defUid": 3, "px": [4, 4], "iid": "a", "width": 8, "height": 8}]
_ENTITY = {
    "uid": 3,
    "identifier": "Hero",
    "width": 8,
    "height": 8,
    "pivotX": 0,
    "pivotY": 1,
    "color": "#ff0000",
}
_LEVEL = {"identifier": "One", "pxWid": 16, "pxHei": 8, "worldX": 0, "worldY": 0}
_LDTK = {
    "defs": {
        "tilesets": [{"uid": 1, "identifier": "A", "relPath": "a.png", "tileGridSize": 8}],
        "layers": [
            {"uid": 2, "__type": "IntGrid", "identifier": "Walls", "gridSize": 8, "autoRuleGroups": [1]}
        ],
        "entities": [_ENTITY],
    },
    "levels": [_LEVEL | {"layerInstances": [_PLACED | _THINGS, _PLACED | _WALLS]}],
}


def _glb(tree):
    text = json.dumps(tree).encode()
    text += b" " * (-len(text) % 4)
    return struct.pack("<4sIII4s", b"glTF", 2, len(text) + 20, len(text), b"JSON") + text


def _samples(folder):
    """By file name. The files that they name are written into the folder."""
    Image.new("RGBA", (8, 4), "#fffffffe").save(folder / "page.png")
    Image.fromarray(np.uint8([[0, 1], [2, 3]])).convert("P").save(indexed := io.BytesIO(), "PNG")
    (folder / "a.tsx").write_text(_TSX)
    marks = ase.tags(("walk", 0, 1, 2, 0)), ase.slice_of("hit", (0, 0, 0, 1, 1, 0, 0))
    first = [
        ase.layer("a"),
        ase.layer("b", mode=1),
        ase.cel(0, [[ase.RED]]),
        ase.cel(1, [[ase.BLUE]]),
        *marks,
    ]
    tag = {"name": "a", "from": 0, "to": 1, "direction": "pingpong"}
    return SAMPLES | {
        "moving.png": animation("PNG"),
        "indexed.png": indexed.getvalue(),
        "a.gif": animation("GIF"),
        "a.ase": ase.aseprite(folder, first, [ase.cel(0, [[ase.GREEN]])]).read_bytes(),
        "sheet.json": ase.sheet(folder, frameTags=[tag]).read_bytes(),
        "a.gltf": json.dumps(two_signs(folder)).encode(),
        "a.glb": _glb(two_signs(folder)),
        "a.tmx": small_map(folder, objects=_OBJECTS).read_bytes(),
        "b.tsx": _TSX.encode(),
        "a.tmj": json.dumps(_TMJ).encode(),
        "a.ldtk": json.dumps(_LDTK).encode(),
        "a.ttf": ImageFont.load_default(9).font_bytes,
        "archive.json": EXAMPLE.read_bytes(),
        **{f"a{suffix}": sound(suffix) for suffix in (".wav", ".ogg", ".mp3")},
    }


def _bring(project, file, content):
    file.write_bytes(content)
    try:
        importers.bring(project, [file])
        project.problems()
        for path in project.dirty:
            project.builder.compiled(project.documents[path].kind.name, project.documents[path].name)
        project.undo()
    finally:
        changed = project.dirty
        while project.history.last_done:
            project.undo()
    assert not changed


def parsers(folder):
    @cache
    def project(template):
        create_project(folder / template, templates()[template])
        return Project(folder / template)

    def parser(file, content, inputs):
        return Parser(
            f"import of {file.relative_to(folder)}",
            [content],
            partial(_bring, project("defense" if file.name in ("b.csv", "c.csv") else "blank"), file),
            importers.ImportFailure,
            lambda refusal: refusal.problem.file == file.name and refusal.problem.line >= 1,
            inputs,
        )

    samples = _samples(folder)
    for importer in importers.IMPORTERS:
        assert any(name.endswith(importer.suffixes) for name in samples), f"{importer.title} have no sample."
    yield from (parser(folder / name, content, 25) for name, content in samples.items())
    if CASES and "EXAMPLES" in os.environ:
        shutil.copytree(CORPUS, folder / "corpus", copy_function=shutil.copyfile)
        for file in (folder / "corpus" / case["file"] for case in CASES):
            if len(content := file.read_bytes()) < 100_000:
                yield parser(file, content, 1)
                file.write_bytes(content)
