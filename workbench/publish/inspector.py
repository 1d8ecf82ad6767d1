"""What a service runs on the files that it was sent: the checks of `playbench check`, and then the compiler."""

from collections.abc import Mapping
from pathlib import Path

from engine.content.build import Builder
from engine.content.document import Document
from engine.content.folder import read_folder
from engine.content.kinds import GAME
from engine.content.problems import Problem
from engine.core import serial
from engine.core.data import GameError, Record
from engine.core.replay import Replay, Start
from engine.hosts import headless
from engine.rooms.release import ENGINE_MAJOR, PREVIEW, split
from workbench.proof import has_story, prove

_PREVIEW_TICKS = 120


def release_hash(documents: Mapping[str, Document]) -> str:
    """Of what the documents say, so it depends on no folder, line ending, comment, compressor or processor."""
    digests = {path: serial.digest(document.data) for path, document in documents.items()}
    return serial.digest({"engine": ENGINE_MAJOR, "documents": digests})


def _sound(problems: list[Problem]) -> bool:
    return all(each.severity != "error" for each in problems)


def _compile(builder: Builder, out: Path) -> list[Problem]:
    pack = builder.pack()
    try:
        game = headless.run(pack, Replay(Start()), _PREVIEW_TICKS)
        (out / PREVIEW).write_bytes(headless.screenshot(game, None))
    except GameError as error:
        return [Problem(GAME, 1, "error", f"The game does not start. {error}")]
    for name, part in split(pack).items():
        (out / name).write_bytes(part.to_bytes())
    return []


def inspect(project: Path, out: Path | None) -> Record:
    """`release` is None if there are errors. Otherwise its parts and a preview are written to `out`, if given."""
    if not (project / GAME).exists():
        raise GameError(f"This is not a Playbench project: it has no {GAME}.")
    documents, listing = read_folder(project)
    builder = Builder(documents, project)
    problems = builder.problems() + listing.strays
    if _sound(problems) and has_story(documents):
        problems += [flaw.problem(documents) for flaw in prove(builder).flaws]
    if _sound(problems) and out:
        problems += _compile(builder, out)
    game, release = documents[GAME].data, None
    if _sound(problems):
        release = {"id": game["id"] or game["name"], "version": game["version"], "name": game["name"]}
        release |= {"sha256": release_hash(documents), "engine": ENGINE_MAJOR}
    listed = [
        {"file": each.file, "line": each.line, "severity": each.severity, "message": each.message}
        for each in sorted(problems, key=lambda each: (each.severity != "error", each.file, each.line))
    ]
    return {"problems": listed, "release": release}
