"""Single documents of great length, to add to a project that `giant` has written."""

from random import Random

import numpy as np
from PIL import Image

from engine.content.document import decode, encode, new_document
from engine.content.folder import read_source
from engine.content.kinds import KINDS

NODES = 1000
_GREYS = np.arange(256, dtype=np.uint8).repeat(4).reshape(256, 4)


def _node(number):
    said = (f"Ann: Line {n} of node {number}, with some words in it. #line:{number}x{n}" for n in range(12))
    ways = (
        f"-> To {to} #line:{number}y{n}\n    <<{f'jump N{to}' if to else 'stop'}>>"
        for n, to in enumerate(((number + 1) % NODES, number * 7 % NODES))
    )
    return "\n".join((f"title: N{number}", "---", *said, *ways, "===", "", ""))


def long_dialogue():
    return "".join(map(_node, range(NODES)))


def _fields(folder):
    chance, path = Random(1), max(folder.glob("battles/*.yaml"))
    battle = decode(name := f"battles/{path.name}", read_source(folder, name, path)).data

    def place(width, height):
        return {"x": chance.randrange(width), "y": chance.randrange(height)}

    def track():
        keys = [{"at": number * 12_000, **place(320, 200)} for number in range(50)]
        return {"type": "sprite", "sprite": "gold", "keys": keys}

    actors = [{"type": "actor", "id": n + 1, "actor": "gold", **place(2048, 2048)} for n in range(5000)]
    columns = [{"name": f"field{n}", "holds": "number"} for n in range(8)]
    rows = [{"name": f"row {n}", "values": {each["name"]: n for each in columns}} for n in range(2000)]
    attack = battle["attacks"][0]
    groups = [attack["waves"][0]["groups"][0] | {"at": 4000 * n} for n in range(5)]
    pixels = np.random.default_rng(1).integers(0, 16, (32, 16 * 1000), np.uint8)
    return {
        "timeline": {"length": 600_000, "tracks": [track() for _ in range(200)]},
        "map": {"width": 128, "height": 128, "layers": [{"type": "objects", "objects": actors}]},
        "table": {"fields": columns, "items": rows},
        "battle": battle | {"attacks": [attack | {"waves": [{"groups": groups}] * 200}]},
        "sprite": {"height": 32, "frames": [{}] * 1000, "pixels": pixels},
    }


def add_long_documents(folder):
    """Gives their paths, and that of a GIF of 1,000 frames to import."""
    paths = ["dialogues/long.yarn"]
    (folder / paths[0]).write_text(long_dialogue())
    for kind, fields in _fields(folder).items():
        paths.append(KINDS[kind].path("long"))
        source = encode(new_document(KINDS[kind], "long", fields), _GREYS)
        (folder / paths[-1]).write_bytes(source.yaml)
        if source.attached:
            (folder / paths[-1]).with_suffix(source.suffix).write_bytes(source.attached)
    first, *rest = map(
        Image.fromarray, np.random.default_rng(1).integers(0, 4, (1000, 32, 32), np.uint8) * 80
    )
    first.save(folder / "frames.gif", save_all=True, append_images=rest, duration=50)
    return [*paths, "frames.gif"]
