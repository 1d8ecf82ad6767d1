"""The `playbench` command."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from engine.content.problems import ContentError
from engine.core.data import GameError
from engine.hosts import commands
from engine.hosts.commands import UsageError
from engine.hosts.files import readable
from workbench.cli import actions, balance, check, dialogue, importing, publish, serve, tmx
from workbench.export import SYSTEM_NAMES
from workbench.model.templates import templates


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{self.format_usage()}{self.prog}: error: {message}")


def _parser() -> tuple[ArgumentParser, list[str]]:
    parser = _Parser(
        prog="playbench",
        usage="playbench [PROJECT]\n       playbench COMMAND ...",
        description="With no command, opens the workbench. Exits 1 if the content is at fault, 2 on wrong usage.",
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", prog="playbench", required=True)

    def command(
        name: str, action: Callable[[Namespace], int | None], about: str, folder: str = "PROJECT"
    ) -> ArgumentParser:
        sub = subparsers.add_parser(name, help=about, description=about)
        if folder:
            sub.add_argument("project", metavar=folder, type=Path)
        sub.add_argument("--json", action="store_true", help="print one JSON value and nothing else")
        sub.set_defaults(action=action)
        return sub

    new = command("new", actions.new, "create a project", "DIR")
    new.add_argument("--template", choices=list(templates()), default="blank")
    check.add_options(command("check", check.check, "list a project's problems, and prove its story"))
    play = command("play", actions.play, "play in a window")
    commands.add_start_options(play)
    commands.add_play_options(play)
    commands.add_room_options(play, window=True, headless=False)
    run = command("run", actions.run, "play with no window, and print the result")
    commands.add_start_options(run)
    commands.add_run_options(run)
    commands.add_room_options(run, window=False, headless=True)
    importing.add_options(command("import", importing.import_files, "bring in outside files, all or none"))
    importing.add_extract_options(
        command("extract", importing.extract, "write translations or a table to edit")
    )
    command("show", actions.show, "print a document's facts").add_argument("document", metavar="DOCUMENT")
    render = command(
        "render", actions.render, "draw a sprite, tile set, palette, map, timeline, portrait or model"
    )
    render.add_argument("document", metavar="DOCUMENT")
    render.add_argument("--out", metavar="PNG", type=Path, required=True)
    render.add_argument("--frame", metavar="N", type=commands.count, help="a sprite's frame, from 0")
    render.add_argument(
        "--time",
        metavar="MS",
        type=commands.count,
        help="a moment of a timeline, or of animation and colour cycling",
    )
    render.add_argument("--expression", metavar="NAME", help="one of a portrait's")
    render.add_argument("--animation", metavar="NAME", help="one of a model's; default: idle")
    command(
        "pictures", actions.pictures, "render and store the pictures that a project lacks, as saving does"
    )
    dialogue.add_options(command("dialogue", dialogue.dialogue, "play a conversation"))
    balance.add_options(command("balance", balance.balance, "let a bot play battles, and print the figures"))
    export = command("export", actions.export, "write a game that runs without Playbench")
    export.add_argument("--out", metavar="DIR", type=Path, required=True)
    export.add_argument("--target", choices=SYSTEM_NAMES, help="default: this system")
    tmx.add_options(command("export-map", tmx.export_map, "write a map as a TMX file for Tiled"))
    serve.add_options(command("serve", serve.serve, "run the room service", folder=""))
    publish.add_publish_options(command("publish", publish.publish, "send a release to a room service"))
    publish.add_member_options(
        command("members", publish.members, "list, invite and remove a service's members", folder="")
    )
    return parser, list(subparsers.choices)


def _perform(arguments: list[str]) -> int | None:
    parser, names = _parser()
    if not arguments:
        return actions.workbench(None)
    first = Path(arguments[0])
    if (
        len(arguments) == 1
        and arguments[0] not in names
        and (os.path.lexists(first) or first.name != arguments[0])
    ):
        return actions.workbench(first)
    try:
        options = parser.parse_args(arguments)
        actions.spare_documents(options)
        return options.action(options)
    except (ContentError, GameError, UsageError, OSError) as error:
        if "--json" in arguments:
            problems = error.problems if isinstance(error, ContentError) else []
            print(json.dumps({"error": readable(error), "problems": actions.as_json(problems)}))
        if isinstance(error, ContentError):
            raise GameError(str(error)) from None
        raise


def main(argv: list[str] | None = None) -> int:
    return commands.exit_code(lambda: _perform(sys.argv[1:] if argv is None else argv))
