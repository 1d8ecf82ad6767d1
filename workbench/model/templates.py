"""New projects, copied from a template or a sample."""

import re
import shutil
import uuid
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path

import numpy as np

from engine.content.document import decode, encode
from engine.content.folder import read_source
from engine.content.kinds import GAME
from engine.content.names import CLUTTER
from engine.core.data import GameError
from engine.hosts.files import readable


@dataclass(frozen=True)
class Template:
    name: str
    folder: Path
    is_sample: bool

    @property
    def about(self) -> str:
        """The comment that its game.yaml starts with, or else the game's tagline."""
        source = read_source(self.folder, GAME, self.folder / GAME)
        if source.text.startswith("#"):
            return source.text.partition("\n")[0].removeprefix("#").strip()
        return str(decode(GAME, source).data["page"]["tagline"])


def templates() -> dict[str, Template]:
    """`blank` first, then the other starters, then the samples."""
    homes = ((Path(str(files("resources") / "templates")), False), (Path(str(files("projects"))), True))
    found = [
        Template(game.parent.name, game.parent, sample)
        for home, sample in homes
        for game in home.glob(f"*/{GAME}")
    ]
    return {each.name: each for each in sorted(found, key=lambda t: (t.is_sample, t.name != "blank", t.name))}


def create_project(folder: Path, template: Template, name: str | None = None) -> None:
    """The folder must be new or empty. A sample keeps its name, and a starter takes the folder's."""
    try:
        if folder.exists() and (
            not folder.is_dir() or any(each.name not in (".git", *CLUTTER) for each in folder.iterdir())
        ):
            raise GameError(f"{folder} already exists and is not an empty folder. Choose another.")
        try:
            _copy(folder, template, name)
        except OSError:
            for made in template.folder.iterdir():
                shutil.rmtree(folder / made.name, ignore_errors=True)
            (folder / GAME).unlink(missing_ok=True)
            raise
    except OSError as error:
        raise GameError(f"The project cannot be created in {folder}: {error.strerror}.") from None


def _copy(folder: Path, template: Template, name: str | None) -> None:
    """Contents only, since an installed template may be read-only. game.yaml comes last, as the mark of a project."""
    for source in template.folder.glob("*/*.*"):
        target = folder / source.relative_to(template.folder)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(source.read_bytes())
    settings = read_source(template.folder, GAME, template.folder / GAME)
    if not template.is_sample:  # its blurb would soon be untrue, and nothing in the window edits a comment
        settings = replace(settings, yaml=re.sub(rb"\A#.*\n", b"", settings.yaml))
    game = decode(GAME, settings)
    name = name or (game.data["name"] if template.is_sample else folder.resolve().name)
    data = game.data | {
        "id": uuid.uuid4().hex,
        "name": readable(name),
    }
    (folder / GAME).write_bytes(encode(replace(game, data=data), np.zeros((256, 4), np.uint8)).yaml)
