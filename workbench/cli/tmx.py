"""`playbench export-map`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.content.kinds import GAME, KINDS
from engine.core.data import Record
from engine.hosts.commands import UsageError
from engine.hosts.files import readable
from workbench.cli.actions import Reader
from workbench.export import tmx


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("document", metavar="DOCUMENT")
    parser.add_argument("--out", metavar="TMX", type=Path, required=True)


def export_map(options: Namespace) -> None:
    reader = Reader(options.project)
    if (level := reader.named(options.document)).kind.name != "map":
        raise UsageError(f"{level.path} is not a map.")
    if options.out.suffix.lower() != ".tmx":
        raise UsageError(f"{options.out} should end in .tmx.")

    def lookup(kind: str, name: str) -> Record | None:
        path = KINDS[kind].path(name)
        return (reader.documents.get(path) or reader.read(path)).data if name else None

    palette = reader.read(KINDS["palette"].path(reader.read(GAME).data["palette"]))
    tmx.export_map(level.data, lookup, palette.kind.compile(palette.data)["colors"], options.out)
    path = readable(options.out)
    print(json.dumps({"path": path}) if options.json else f"Wrote {path}. {tmx.LEFT_OUT}")
