"""What a player's game reads, and the workbench's journal."""

import json
import struct
import zlib
from dataclasses import asdict, replace
from functools import partial

import numpy as np

from engine.content.build import build_folder
from engine.core.data import GameError
from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.loop import Loop
from engine.core.pack import Pack
from engine.core.replay import Replay, Start
from engine.flow.saves import way_back
from engine.graphics.compositor import compose
from engine.hosts import headless
from engine.hosts.joining import read_steps
from engine.rooms.passes import Pass, Wallet
from engine.shell.profile import EARNED, READ, SETTINGS, Profile, Settings
from engine.shell.shell import Shell
from engine.shell.store import InMemory
from tests.fuzz.harness import Parser
from tests.fuzz.mutations import damaged
from workbench.model import operations
from workbench.model.edits import Delete, Insert, Paint, Put
from workbench.model.journal import recoveries
from workbench.model.project import Project
from workbench.model.templates import create_project, templates
from workbench.playtests import replays

_BUSY = NOTHING._replace(held=frozenset({"confirm"}), pointer=(9, 9), sticks=(1, 2, 3, 4), typed="a")


def _saves(pack, inputs):
    game, saves = Game(pack), []
    for now in inputs:
        game.tick(now)
        saves += [game.snapshot()] * (game.ticks % 100 == 0)
    return [json.dumps(each).encode() for each in saves if each]


def _profile(pack, name, content):
    """The game starts, goes on from any saved game, and shows its menu."""
    (store := InMemory()).write(name, content)
    profile = Profile(store)
    shell = Shell(Loop(pack, profile.start(pack, Start())), profile)
    context = shell.loop.game.context
    if context.saved:
        context.screens, context.leaving = [], way_back(context)
    for down in (True, False) * 3:
        shell.key("Enter", down)
        shell.advance(1 / 60)
    compose(shell.loop.game.frame())
    shell.perform("menu")
    shell.advance(1 / 60)


def _within(head, chance, content):
    """Damage under a checksum that still fits, as from another version of the program."""
    text, _, arrays = content.partition(b"\n")
    whole = head(
        damaged(chance, text) + b"\n" + arrays if chance.random() < 0.8 else damaged(chance, content)
    )
    return whole if chance.random() < 0.8 else damaged(chance, whole)


def _journal(folder):
    create_project(folder / "game", templates()["blank"])
    project = Project(folder / "game")
    level, sheet = (
        next(path for path in project.documents if path.startswith(each)) for each in ("map", "til")
    )
    for edit in (
        *(Put("game.yaml", ("width",), width) for width in (300, 400)),
        Insert("game.yaml", ("variables", 0), {"name": "a"}),
        Delete("game.yaml", ("variables", 0)),
        *(Paint(sheet, ("pixels",), 0, 0, np.full((2, 2), color, np.uint8)) for color in (7, 8)),
    ):
        project.edit("Edit", [edit])
    operations.rename(project, level, "other")
    (file,) = (folder / "state").rglob("*.journal")
    whole, records = file.read_bytes(), []
    project.close()
    while whole:
        end = 8 + struct.unpack_from("<I", whole)[0]
        records, whole = [*records, whole[8:end]], whole[end:]

    def framed(record):
        return struct.pack("<II", len(record), zlib.crc32(record)) + record

    def damage(chance, _):
        bad = chance.choice(records)
        return b"".join(_within(framed, chance, each) if each is bad else framed(each) for each in records)

    def read(content):
        file.write_bytes(content)
        (recovery,) = recoveries(project.root)
        opened = Project(project.root)
        opened.recover(recovery)
        opened.problems()
        opened.close()

    return Parser("journal", [b"".join(map(framed, records))], read, damage=damage)


def _of_file(name, file, samples, read, inputs=60):
    def written(content):
        file.write_bytes(content)
        read(file)

    return Parser(name, samples, written, GameError, lambda refusal: str(file) in str(refusal), inputs)


def parsers(folder):
    packs = {
        name: build_folder(templates()[name].folder) for name in ("dungeon", "story", "novel", "defense")
    }
    walk = replays(templates()["dungeon"].folder)["finish"]
    tapping = [_BUSY, *[NOTHING] * 9] * 30
    for name, pack in packs.items():
        saves = _saves(pack, list(walk)[:1200] if name == "dungeon" else tapping)
        yield Parser(f"saved game of {name}", saves, partial(_profile, pack, "slot-1.json"), inputs=25)

    pack = packs["dungeon"]
    video = {"shaders": True, "zoom": 2, "aspect": "4:3", "filter": "linear"}
    settings = Settings(video, {"music": 50}, {"sound": True}, {"keys": {"confirm": ["KeyZ"]}}, "en", "top")
    earned = {"version": 1, "stars": {"a": {"b": 2}}, "variables": {"coins": 1}, "renames": []}
    for name, data in ((SETTINGS, asdict(settings)), (READ, {"lines": ["a"]}), (EARNED, earned)):
        yield Parser(
            name, [json.dumps({"version": 1} | data).encode()], partial(_profile, pack, name), inputs=25
        )

    def play(file):
        replay = Replay.read(file)
        try:
            json.dumps(headless.report(headless.run(pack, replay, 4)))
        except GameError as error:  # the command line adds the file's name
            raise GameError(f"{file}: {error}") from None

    start = replace(walk.start, variables={"coins": 2}, seed=3)
    yield _of_file(
        "replay", folder / "a.json", [Replay(start, [(2, _BUSY), (1, NOTHING)]).to_text().encode()], play
    )
    yield _of_file("steps", folder / "steps", [b"# a\nwalk 3 4\nwait a=1\nmeet Ann\n"], read_steps)

    (folder / "passes").mkdir()
    held = json.dumps(vars(Pass("a", "https://a.example")) | {"token": "t"}).encode()
    yield _of_file("room pass", folder / "passes/a.json", [held], lambda file: Wallet(file.parent).last())

    magic, _, body = (
        Pack({"sprite": {"a": {"pixels": np.ones((2, 3), np.uint8)}}}).to_bytes().partition(b"\n")
    )

    def packed(content):
        return magic + b"\n" + zlib.compress(content)

    def damage(chance, _):
        return _within(packed, chance, zlib.decompress(body))

    yield Parser("pack", [magic + b"\n" + body], Pack.from_bytes, GameError, inputs=200, damage=damage)
    yield _journal(folder)
