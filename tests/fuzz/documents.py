"""Each kind of document, read and then checked, compiled, played and written, among those of a shipped game."""

import io
import os
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

import numpy as np
import soundfile
from PIL import ImageFont

from engine.audio.stream import Stream
from engine.content.build import Builder
from engine.content.document import Source, decode, encode, misshapen
from engine.content.kinds import KINDS, kind_of
from engine.content.yaml_write import same
from engine.core.data import GameError
from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.replay import Start
from engine.graphics.compositor import compose
from engine.scenes.registry import SCENES
from tests.engine.content.inventing import any_edits, new_source, shipped
from tests.fuzz.harness import Parser
from tests.fuzz.mutations import damaged
from workbench.model.edits import EditError, apply
from workbench.model.templates import templates

_PALETTE = np.zeros((256, 4), np.uint8)
_LARGEST = 30_000 if "EXAMPLES" in os.environ else 6000  # bytes of a sample


def sound(suffix):
    soundfile.write(file := io.BytesIO(), np.sin(np.arange(2000) / 9), 8000, format=suffix[1:].upper())
    return file.getvalue()


class Shipped:
    """A shipped game's documents, which are decoded only when they are looked up."""

    def __init__(self, name):
        self.sources = shipped(name)
        self.document = cache(lambda path: decode(path, self.sources[path]))

    @cache  # noqa: B019
    def builder(self, kind):
        """With all of a small game. Of a large one, with a few documents of each kind, which is quicker."""
        paths, counts = [], dict.fromkeys(KINDS, 0)
        for path in self.sources:
            counts[name := kind_of(path).name] += 1
            if len(self.sources) < 150 or (counts[name] <= 2 and (name != "locale" or kind == name)):
                paths.append(path)
        documents = {path: self.document(path) for path in paths}
        return documents, Builder(documents)


class Input(tuple):
    def __repr__(self):
        return f"{self[1]} of {self[0]}"


def _damage(games, chance, sample):
    """Its text, the file beside it, or a value that its schema allows."""
    game, path, source = sample
    if (way := chance.random()) < 0.4:
        documents, names = {path: decode(path, source)}, games(game).builder(kind_of(path).name)[1].names
        for _ in range(chance.choice([1, 2, 6])):
            with suppress(EditError):
                for edit in any_edits(chance, documents[path], names):
                    apply(documents, edit)
        if not misshapen(documents[path]):
            return Input((game, path, encode(documents[path], _PALETTE)))
    if source.attached and way > 0.6:
        return Input((game, path, replace(source, attached=damaged(chance, source.attached))))
    return Input((game, path, replace(source, yaml=damaged(chance, source.yaml))))


def _play(pack, document, compiled):
    """What passes the checks must be fit to play: a scene by itself, and anything else in the game's first."""
    if (kind := document.kind.name) in ("sound", "music"):
        Stream(compiled).take(4096)
        return
    game = Game(pack, Start(f"{kind}:{document.name}" if kind in SCENES else ""))
    for held in ("", "right", "confirm", "", "confirm", "down"):
        game.tick(NOTHING._replace(held=frozenset(held.split())))
    compose(game.frame())


def _read(games, given):
    game, path, source = given
    document = decode(path, source)
    assert bool(document.data) != document.broken
    documents, builder = games(game).builder(document.kind.name)
    before, documents[path] = documents.get(path), document
    try:
        problems = builder.problems() if document.data else document.faults
        for problem in (each for each in problems if each.file == path):
            assert problem.message and 1 <= problem.line <= len(source.yaml.splitlines()) + 1, problem
        compiled = builder.compiled(document.kind.name, document.name)
        if not any(each.severity == "error" for each in problems):
            with suppress(GameError):
                _play(builder.draft(), document, compiled)
    finally:
        documents.pop(path)
        documents.update({path: before} if before else {})
    assert encode(document, _PALETTE).yaml == source.yaml
    if document.data:
        assert same(decode(path, encode(replace(document, source=None), _PALETTE)).data, document.data)


def parsers(folder):
    games = cache(Shipped)
    attached = {
        "font": [Source(b"format: 1\nsource: truetype\n", ImageFont.load_default(9).font_bytes, ".ttf")],
        "sound": [Source(b"format: 1\n", sound(suffix), suffix) for suffix in (".wav", ".mp3")],
    }
    for kind in KINDS.values():
        samples = [
            (game, path, source)
            for game in templates()
            for path, source in shipped(game).items()
            if kind_of(path) is kind and len(source.yaml) < _LARGEST
        ]
        if "EXAMPLES" not in os.environ:  # a large game takes time to open and to check
            smallest = sorted({game for game, *_ in samples}, key=lambda game: (len(shipped(game)), game))[:2]
            samples = [each for each in samples if each[0] in smallest]
        own = [new_source(kind), *attached.get(kind.name, ())] if kind.folder else []
        samples += [("blank", kind.path("new"), source) for source in own] * (1 + len(samples) // 8)
        yield Parser(
            f"{kind.name} document",
            list(map(Input, samples)),
            partial(_read, games),
            inputs=15 if kind.suffix == ".yaml" else 100,
            damage=partial(_damage, games),
        )
