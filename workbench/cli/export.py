"""`playbench export`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.content.build import build_folder
from engine.core.data import GameError
from engine.hosts.files import readable
from workbench.cli.actions import say
from workbench.export import SYSTEM_NAMES, ExportError, export_game


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", type=Path, required=True)
    parser.add_argument("--target", choices=SYSTEM_NAMES, help="default: this system")


def export(options: Namespace) -> None:
    pack = build_folder(options.project)
    try:
        exported = export_game(pack, options.out, options.target)
    except ExportError as error:
        raise GameError(str(error)) from None
    say(
        options,
        {"path": readable(exported.executable)},
        f"Exported {exported.executable}\nand {exported.archive}",
    )
