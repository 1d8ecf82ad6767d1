"""New projects, copied from a template or a sample, and templates of the designer's own."""

import re
import shutil
import tempfile
import uuid
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path

import numpy as np
import platformdirs

from engine.content.document import decode, encode
from engine.content.folder import is_inside, read_source
from engine.content.kinds import GAME, KINDS
from engine.content.names import CLUTTER, fold, name_fault, natural
from engine.content.pictures import gallery
from engine.core.data import GameError
from engine.hosts.files import readable

_COPIED = {kind.folder for kind in KINDS.values() if kind.name != "imports"} | {gallery.FOLDER}
"""The folders of a project. Imports name their sources by relative paths, which would lead nowhere from a copy."""


@dataclass(frozen=True)
class Template:
    name: str
    folder: Path
    is_sample: bool
    is_own: bool = False

    @property
    def title(self) -> str:
        return readable(self.name) if self.is_own else self.name.title()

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


def _own_home() -> Path:
    return platformdirs.user_data_path("playbench", appauthor=False) / "templates"


def own_templates() -> dict[str, Template]:
    """One whose game.yaml cannot be read is not offered."""
    games = sorted(_own_home().glob(f"[!.]*/{GAME}"), key=lambda game: natural(game.parent.name))
    return {
        game.parent.name: Template(game.parent.name, game.parent, False, True)
        for game in games
        if not decode(GAME, read_source(game.parent, GAME, game)).broken
    }


def own_template(name: str) -> Template | None:
    """The one that saving under this name would replace."""
    return next((each for each in own_templates().values() if fold(each.name) == fold(name)), None)


def template_name_fault(name: str) -> str | None:
    if fold(name) in templates():
        return f"Playbench has its own “{fold(name)}”. Choose another name."
    return name_fault(name)


def save_template(project: Path, name: str, about: str) -> None:
    """From the project's files. One of the same name is replaced, but only once the copy is whole."""
    if fault := template_name_fault(name):
        raise GameError(fault)
    settings = read_source(project, GAME, project / GAME)
    if decode(GAME, settings).broken:
        raise GameError(f"{GAME} has errors to mend first.")
    home, old = _own_home(), own_template(name)
    place = old.folder if old else home / name
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=home) as scratch:
            _copy_documents(project, draft := Path(scratch, "new"))
            blurb = "".join(filter(str.isprintable, about)).strip()
            (draft / GAME).write_bytes(f"# {blurb}\n{settings.text}".encode())
            if place.exists():
                place.rename(Path(scratch, "old"))
            draft.rename(home / name)
    except OSError as error:
        raise GameError(f"The template cannot be saved in {home}: {error.strerror}.") from None


def delete_template(template: Template) -> None:
    assert template.is_own
    try:
        shutil.rmtree(template.folder)
    except OSError as error:
        raise GameError(f"{template.folder} cannot be deleted: {error.strerror}.") from None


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


def _copy_documents(origin: Path, folder: Path) -> None:
    """Contents only, since an installed template may be read-only."""
    folder.mkdir(parents=True, exist_ok=True)
    for source in origin.glob("*/[!.]*.*"):
        if source.parent.name in _COPIED and source.is_file() and is_inside(origin, source):
            target = folder / source.relative_to(origin)
            target.parent.mkdir(exist_ok=True)
            target.write_bytes(source.read_bytes())


def _copy(folder: Path, template: Template, name: str | None) -> None:
    """game.yaml comes last, as the mark of a project."""
    _copy_documents(template.folder, folder)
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
