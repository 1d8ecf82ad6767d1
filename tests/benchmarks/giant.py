"""A project of any size, with documents of every kind: `python -m tests.benchmarks.giant FOLDER [TIMES] [SEED]`.

It plays as Pyramid. Beside that it has `times` renamed copies of Pyramid, of the `defense` starter,
and of some of Bastion's portraits and models; a story with 5,000 translated lines for each; and the map `vast`.
"""

import sys
from copy import deepcopy
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from engine.content.build import Builder
from engine.content.document import Document, decode, encode, new_document
from engine.content.folder import list_folder, read_folder, read_source
from engine.content.kinds import GAME, KINDS
from engine.content.references import index
from engine.content.schema import value_at
from engine.core.tiles import cell
from tests.benchmarks.sagas import Saga, Shape
from workbench.model.templates import templates

_UNIQUE = "item", "tower", "enemy"
_ONCE = "game", "locale", "playtest"
_NO_PALETTE = np.full((256, 4), 255, np.uint8)


@cache
def _read(template, folders=None):
    """Its documents, or those in some folders and all that they name."""
    root = templates()[template].folder
    files, found = list_folder(root).files, {}
    todo = [path for path in files if folders is None or path.startswith(folders)]
    while todo:
        if (path := todo.pop()) not in found:
            found[path] = document = decode(path, read_source(root, path, files[path]))
            named = (use.symbol for use in index(document).uses if use.symbol.kind in KINDS)
            todo += [KINDS[each.kind].path(each.name) for each in named]
    return [found[path] for path in sorted(found)]


def _copies(documents, mark):
    """With the mark after their names, and after those that may be defined only once."""
    for document in (each for each in documents if each.kind.name not in _ONCE):
        found, changes = index(document), []
        for use in found.uses:
            if use.symbol.kind in (*KINDS, *_UNIQUE):
                changes.append((use.field, use.renamed(use.symbol.name + mark)))
        changes += [(field, each.name + mark) for each, field in found.defines if each.kind in _UNIQUE]
        data = deepcopy(document.data) if changes else document.data
        for field, value in changes:
            value_at(data, field[:-1])[field[-1]] = value
        source = document.source
        if changes:
            source = replace(source, yaml=_fields(Document(document.path, data)))
        yield document.kind.path(document.name + mark), source


def _fields(document):
    return encode(document, _NO_PALETTE).yaml


def _vast(level, side, seed):
    """A level of Pyramid in the corner of a square of floor."""
    chance, layers = np.random.default_rng(seed), []
    for layer in level.data["layers"]:
        if layer["type"] == "tiles":
            kinds = np.unique(layer["tiles"]) if not layers else [0] * 15 + [cell(0, 0)]
            tiles = chance.choice(kinds, (side, side)).astype(np.uint32)
            tiles[: level.data["height"], : level.data["width"]] = layer["tiles"]
            layer = layer | {"tiles": tiles}
        layers.append(layer)
    return Document("maps/vast.yaml", level.data | {"width": side, "height": side, "layers": layers})


def _sources(times, seed):
    pyramid = {each.path: each for each in _read("pyramid")}
    shape = Shape(maps=5 * times, flags=20 * times, lines=5000 * times, chapters=times)
    tale = Saga(shape, seed).project().documents
    game, catalan = pyramid[GAME], pyramid["locales/ca.yaml"]
    variables = game.data["variables"] + tale.pop(GAME).data["variables"]
    spoken = (line for path in tale if path.endswith(".yarn") for line in tale[path].data["lines"])
    parted = (line.partition(" #line:") for line in spoken)
    lines = {key: words.split(": ")[-1].strip("-> ")[::-1] for words, _, key in parted if key}
    made = [
        *tale.values(),
        Document(GAME, game.data | {"name": "Giant", "variables": variables}),
        Document(catalan.path, catalan.data | {"lines": lines}),
        _vast(pyramid["maps/level 1.yaml"], round(1024 * (times / 10) ** 0.5), seed),
        new_document(KINDS["character"], "Ann"),
        *(new_document(KINDS[kind], kind) for kind in ("shader", "provenance", "imports", "font")),
    ]
    yield from ((each.path, each.source) for each in pyramid.values() if each.kind.name != "playtest")
    yield from ((each.path, encode(each, _NO_PALETTE)) for each in made)
    for number in range(1, times + 1):
        if number > 1:
            yield from _copies(pyramid.values(), f" p{number}")
        yield from _copies(_read("defense"), f" d{number}")
        yield from _copies(
            _read("bastion", ("portraits/chief", "models/b", "themes/", "lands/meadow")), f" b{number}"
        )
        level = "level 1" + f" p{number}" * (number > 1)
        world = new_document(KINDS["world"], f"world {number}", {"rooms": [{"map": level}]})
        walk = {"start": {"scene": f"map:{level}"}, "inputs": "60 right\n60 down\n60 left\n60 up\n"}
        playtest = new_document(KINDS["playtest"], f"walk {number}", walk)
        yield from ((each.path, encode(each, _NO_PALETTE)) for each in (world, playtest))


def giant(folder, times=10, seed=0):
    """Writes it, and gives its folder. At 10 times, `vast` is 1024×1024."""
    for path, source in _sources(times, seed):
        file = folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(source.yaml)
        if source.attached:
            file.with_suffix(source.suffix).write_bytes(source.attached)
    Builder(read_folder(folder)[0], folder).gallery.store()
    return folder


if __name__ == "__main__":
    giant(Path(sys.argv[1]), *map(int, sys.argv[2:]))
