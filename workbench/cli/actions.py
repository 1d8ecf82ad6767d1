"""What each command does."""

import json
import os
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from engine.content import png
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
from engine.content.pictures.order import Order
from engine.content.pictures.wanted import Shelf
from engine.content.problems import ContentError, Problem, suggest
from engine.content.sprite_layers import shown_frame
from engine.core.data import GameError, Pixels, Record
from engine.graphics.art import frame_at
from engine.graphics.frame import cycled
from engine.graphics.rendered import portrait_name
from engine.graphics.sheets import to_rgba
from engine.graphics.stills import frame_of, map_tiles
from engine.hosts import commands
from engine.hosts.commands import UsageError
from engine.hosts.files import readable, write_whole
from engine.models.pose import phase_of, pose
from engine.models.render import render as render_model
from engine.scenes.timeline.picture import is_staged, picture_at
from workbench.export import ExportError, export_game
from workbench.model.templates import create_project, templates

_MAX_RENDER_PIXELS = 16384 * 16384
_MODEL_SIZE = 512


def _say(options: Namespace, value: Record, text: str) -> None:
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
    from workbench.shell.app import launch  # Qt takes a while to load, and no other command needs it

    return launch(project)


def new(options: Namespace) -> None:
    create_project(options.project, templates()[options.template])
    _say(options, {"path": readable(options.project.resolve())}, f"Created {options.project}")


def play(options: Namespace) -> None:
    commands.play(build_folder(options.project), options, options.project)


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


def show(options: Namespace) -> None:
    document = Reader(options.project).named(options.document)
    facts = {"kind": document.kind.name} | document.kind.facts(document.data)
    if document.kind.name == "font":  # its glyphs depend on the rest of the project
        facts |= font_facts(Builder(read_folder(options.project)[0]).fonts()[document.name])
    if document.kind.name == "model":  # it may extend and place others
        facts |= model_facts(Builder(read_folder(options.project)[0]).compiled("model", document.name) or {})
    _say(options, facts, "\n".join(f"{name}: {value}" for name, value in facts.items()))


def render(options: Namespace) -> None:
    reader = Reader(options.project)
    document = reader.named(options.document)
    palette = (
        document
        if document.kind.name == "palette"
        else reader.read(KINDS["palette"].path(reader.read(GAME).data["palette"]))
    )
    colors = cycled(palette.kind.compile(palette.data), options.time or 0)
    picture = _picture(reader, document, colors, options)
    is_map = document.kind.name == "map"
    write_whole(options.out, png.encode_quickly(picture) if is_map else png.encode(picture, colors))
    height, width = picture.shape[:2]
    _say(
        options,
        {"path": readable(options.out), "width": width, "height": height},
        f"Wrote {options.out} ({width}×{height})",
    )


def _picture(reader: Reader, document: Document, colors: Pixels, options: Namespace) -> Pixels:
    data = document.data
    match document.kind.name:
        case "sprite":
            number = options.frame or 0
            if options.frame is None and options.time is not None:
                number = frame_at(data, options.time)
            if number >= len(data["frames"]):
                raise UsageError(f"{document.path} has frames 0 to {len(data['frames']) - 1}, not {number}.")
            return to_rgba(shown_frame(data, number), colors)
        case "tileset":
            return to_rgba(data["pixels"], colors)
        case "palette":
            return colors.reshape(16, 16, 4)
        case "timeline":
            if (options.time or 0) > data["length"]:
                raise UsageError(
                    f"{document.path} lasts {data['length']} ms, so it has no time {options.time}."
                )
            pack, time = build_folder(reader.root), options.time or 0
            if not is_staged(pack, document.name, time):
                return picture_at(pack, document.name, time, None)
            from engine.hosts.stages import without_a_window  # SDL is slow to load

            with without_a_window() as render:
                return picture_at(pack, document.name, time, render)
        case "portrait" | "model":
            return _rendered(reader.root, document, options)
        case "map":
            width, height = frame_of(data)[2:]
            if width * height > _MAX_RENDER_PIXELS:
                raise GameError(
                    f"{document.path} is too large to render: the limit is {_MAX_RENDER_PIXELS:,} pixels."
                )
            for name in {layer.get("tileset") for layer in data["layers"]} - {None, ""}:
                reader.read(KINDS["tileset"].path(name))
            builder = Builder(reader.documents)
            if faults := [
                p
                for p in builder.problems()
                if p.file == document.path and p.field[2:3] in (("tiles",), ("tileset",))
            ]:
                raise ContentError(faults)
            return map_tiles(builder.draft(), data, colors)
    raise UsageError(
        f"{document.path} has no picture. Name a sprite, tile set, palette, map, timeline, portrait or model."
    )


def _rendered(root: Path, document: Document, options: Namespace) -> Pixels:
    documents = read_folder(root)[0]
    builder, shelf = Builder(documents, root), Shelf(documents)
    subject = shelf.subject(document.name if document.kind.name == "model" else document.data["model"])
    involved = {document.path, *map(KINDS["model"].path, subject.needs if subject else ())}
    involved |= {KINDS[kind].path(document.data.get(kind, "")) for kind in ("model", "sprite")}
    if faults := [each for each in builder.errors() if each.file in involved]:
        raise ContentError(faults)
    if subject and document.kind.name == "model":
        model, name = subject.model(), options.animation or "idle"
        if name not in model.animations:
            raise UsageError(f"{document.path} has no animation “{name}”.{suggest(name, model.animations)}")
        phase = phase_of(replace(model.animations[name], stride=0), options.time or 0)
        return render_model(model, _MODEL_SIZE, _MODEL_SIZE, pose(model, name, phase)).pixels
    name = options.expression or ""
    if (wanted := builder.gallery.wanted().get(portrait_name(document.name, name))) is None:
        known = [each["name"] for each in document.data["expressions"]]
        raise UsageError(f"{document.path} has no expression “{name}”.{suggest(name, known)}")
    return builder.gallery.darkroom.get(wanted) if isinstance(wanted, Order) else wanted


def pictures(options: Namespace) -> None:
    documents = read_folder(options.project)[0]
    if faults := [fault for document in documents.values() for fault in document.faults]:
        raise ContentError(faults)
    gallery = Builder(documents, options.project).gallery
    missing, wanted = len(gallery.missing()), len(gallery.orders())
    gallery.store()
    _say(options, {"pictures": wanted, "rendered": missing}, f"{wanted} picture(s), {missing} of them new.")


def export(options: Namespace) -> None:
    pack = build_folder(options.project)
    try:
        exported = export_game(pack, options.out, options.target)
    except ExportError as error:
        raise GameError(str(error)) from None
    _say(
        options,
        {"path": readable(exported.executable)},
        f"Exported {exported.executable}\nand {exported.archive}",
    )
