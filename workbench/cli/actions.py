"""The small commands, and what all commands share."""

import gc
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.content.build import Builder, build_folder
from engine.content.document import Document, decode
from engine.content.folder import (
    as_text,
    beside,
    is_inside,
    list_folder,
    read_folder,
    read_source,
    require_project,
)
from engine.content.kinds import GAME, KINDS
from engine.content.kinds.font import font_facts
from engine.content.kinds.model import model_facts
from engine.content.problems import ContentError, Problem, suggest
from engine.core.data import GameError, Record
from engine.hosts import commands
from engine.hosts.commands import UsageError
from engine.hosts.files import readable
from workbench.model.templates import create_project, own_templates, templates


def say(options: Namespace, value: Record, text: str) -> None:
    print(json.dumps(value) if options.json else readable(text))


def as_json(problems: list[Problem]) -> list[Record]:
    return [
        {"file": each.file, "line": each.line, "severity": each.severity, "message": readable(each.message)}
        for each in problems
    ]


def spare_documents(options: Namespace) -> None:
    """A picture or a replay is never written over one of the project's own files."""
    for out in filter(
        None, (vars(options).get(name) for name in ("out", "shot", "record", "csv", "walkthrough"))
    ):
        require_project(options.project)
        for path, file in list_folder(options.project).files.items():
            own = [file, *beside(path, file)]
            if os.path.realpath(out) in map(os.path.realpath, own):
                raise UsageError(f"{out} is part of the project. Choose another file to write.")


def workbench(project: Path | None) -> int:
    if project and project.name == GAME:
        project = project.parent
    try:
        if project:
            require_project(project)
    except ContentError as error:
        raise GameError(error.problems[0].message) from None
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise UsageError("The workbench needs a display, and DISPLAY is not set. See playbench --help.")
    if sys.getfilesystemencoding() != "utf-8":  # Qt takes file names for UTF-8, so Python must too
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    gc.disable()  # until `launch`: loading makes much to walk, and no garbage
    from workbench.model.read_ahead import ReadAhead

    ahead = ReadAhead(project) if project else None
    from workbench.shell.app import launch  # Qt takes a while to load, and no other command needs it

    return launch(project, ahead)


def add_new_options(parser: ArgumentParser) -> None:
    parser.add_argument("--template", choices=[*templates(), *own_templates()], default="blank")


def new(options: Namespace) -> None:
    create_project(options.project, (own_templates() | templates())[options.template])
    say(options, {"path": readable(options.project.resolve())}, f"Created {options.project}")


def add_play_options(parser: ArgumentParser) -> None:
    commands.add_start_options(parser)
    commands.add_play_options(parser)
    commands.add_room_options(parser, window=True, headless=False)


def play(options: Namespace) -> None:
    commands.play(build_folder(options.project), options, options.project)


def add_run_options(parser: ArgumentParser) -> None:
    commands.add_start_options(parser)
    commands.add_run_options(parser)
    commands.add_room_options(parser, window=False, headless=True)


def run(options: Namespace) -> None:
    commands.run(build_folder(options.project), options)


class Reader:
    """Reads only the documents that it is asked for."""

    def __init__(self, root: Path) -> None:
        require_project(root)
        self.root = root
        self.files = list_folder(root).files
        self.documents: dict[str, Document] = {}

    def named(self, given: str) -> Document:
        """The document that a path on the command line means. The file beside it means it too."""
        file = self.root / given.replace("\\", "/")
        if not is_inside(self.root, file.parent):
            raise UsageError(f"{given} is outside the project.")
        path = as_text(os.path.relpath(file, self.root))
        suffix = next(
            (each.suffix for each in KINDS.values() if each.folder == Path(path).parent.name), ".yaml"
        )
        return self.read(Path(path).with_suffix(suffix).as_posix() if Path(path).name else path)

    def read(self, path: str) -> Document:
        if path not in self.files:
            raise GameError(f"The project has no document {path}.{suggest(path, self.files)}")
        document = self.documents[path] = decode(path, read_source(self.root, path, self.files[path]))
        if document.broken:
            raise ContentError(list(document.faults))
        return document

    def lookup(self, kind: str, name: str) -> Record | None:
        """The data of a document, if it is there and readable."""
        try:
            return self.read(path).data if (path := KINDS[kind].path(name)) in self.files else None
        except ContentError:
            return None


def add_document(parser: ArgumentParser) -> None:
    parser.add_argument("document", metavar="DOCUMENT")


def show(options: Namespace) -> None:
    document = (reader := Reader(options.project)).named(options.document)
    facts = {"kind": document.kind.name} | document.kind.facts(document.data)
    if document.kind.name == "font":  # its glyphs depend on the rest of the project
        facts |= font_facts(Builder(read_folder(options.project)[0]).fonts()[document.name])
    if document.kind.name == "model":  # it may extend and place others
        facts |= model_facts(document.kind.link(document.data, reader.lookup))
    say(options, facts, "\n".join(f"{name}: {value}" for name, value in facts.items()))


def pictures(options: Namespace) -> None:
    documents = read_folder(options.project)[0]
    if faults := [fault for document in documents.values() for fault in document.faults]:
        raise ContentError(faults)
    gallery = Builder(documents, options.project).gallery
    missing, wanted = len(gallery.missing()), len(gallery.orders())
    gallery.store()
    say(options, {"pictures": wanted, "rendered": missing}, f"{wanted} picture(s), {missing} of them new.")
