"""`playbench render`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from engine.content import png
from engine.content.build import Builder, build_folder
from engine.content.document import Document
from engine.content.folder import (
    read_folder,
)
from engine.content.kinds import GAME, KINDS
from engine.content.pictures.order import Order
from engine.content.pictures.wanted import Shelf
from engine.content.problems import ContentError, suggest
from engine.content.sprite_layers import shown_frame
from engine.core.data import Bands, GameError, Pixels
from engine.graphics.art import frame_at
from engine.graphics.frame import cycled
from engine.graphics.rendered import portrait_name
from engine.graphics.sheets import to_rgba
from engine.graphics.stills import frame_of, map_bands
from engine.hosts import commands
from engine.hosts.commands import UsageError
from engine.hosts.files import readable, write_whole
from engine.models.pose import phase_of, pose
from engine.models.render import render as render_model
from workbench.cli.actions import Reader, add_document, say

_MAX_RENDER_PIXELS = 16384 * 16384
_MODEL_SIZE = 512


def add_options(parser: ArgumentParser) -> None:
    add_document(parser)
    parser.add_argument("--out", metavar="PNG", type=Path, required=True)
    parser.add_argument("--frame", metavar="N", type=commands.count, help="a sprite's frame, from 0")
    parser.add_argument(
        "--time",
        metavar="MS",
        type=commands.count,
        help="a moment of a timeline, or of animation and colour cycling",
    )
    parser.add_argument("--expression", metavar="NAME", help="one of a portrait's")
    parser.add_argument("--animation", metavar="NAME", help="one of a model's; default: idle")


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
    if isinstance(picture, Bands):
        content, width, height = png.encode_bands(picture), picture.width, picture.height
    else:
        content, (height, width) = png.encode(picture, colors), picture.shape[:2]
    write_whole(options.out, content)
    say(
        options,
        {"path": readable(options.out), "width": width, "height": height},
        f"Wrote {options.out} ({width}×{height})",
    )


def _picture(reader: Reader, document: Document, colors: Pixels, options: Namespace) -> Pixels | Bands:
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
            from engine.scenes.timeline.picture import is_staged, picture_at  # this loads every scene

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
            return map_bands(builder.draft(), data, colors)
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
