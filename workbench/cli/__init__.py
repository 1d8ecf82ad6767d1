"""The `playbench` command."""

import gc
import json
import os
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from engine.content.problems import ContentError
from engine.core.data import GameError
from engine.hosts import commands
from engine.hosts.commands import UsageError
from engine.hosts.files import readable
from workbench.cli import actions

_YOUNG_OBJECTS = 200_000
"""Between two collections. Reading a project makes millions of objects, and no garbage."""


class _Command(NamedTuple):
    """Its module in this package is loaded only when it is the one given, so that each starts sooner."""

    about: str
    module: str
    action: str
    options: str = ""
    """The function that adds its own options to a parser."""
    folder: str = "PROJECT"


_COMMANDS = {
    "new": _Command("create a project", "actions", "new", "add_new_options", "DIR"),
    "check": _Command("list a project's problems, and prove its story", "check", "check", "add_options"),
    "play": _Command("play in a window", "actions", "play", "add_play_options"),
    "run": _Command("play with no window, and print the result", "actions", "run", "add_run_options"),
    "test": _Command("play a project's playtests, on all cores", "playtests", "test", "add_test_options"),
    "monkey": _Command(
        "play at random, and save errors and stuck states as playtests",
        "playtests",
        "monkey",
        "add_monkey_options",
    ),
    "import": _Command("bring in outside files, all or none", "importing", "import_files", "add_options"),
    "extract": _Command(
        "write translations or a table to edit", "importing", "extract", "add_extract_options"
    ),
    "show": _Command("print a document's facts", "actions", "show", "add_document"),
    "render": _Command(
        "draw a sprite, tile set, palette, map, timeline, portrait or model",
        "render",
        "render",
        "add_options",
    ),
    "pictures": _Command(
        "render and store the pictures that a project lacks, as saving does", "actions", "pictures"
    ),
    "dialogue": _Command("play a conversation", "dialogue", "dialogue", "add_options"),
    "balance": _Command("let a bot play battles, and print the figures", "balance", "balance", "add_options"),
    "export": _Command("write a game that runs without Playbench", "export", "export", "add_options"),
    "export-map": _Command("write a map as a TMX file for Tiled", "tmx", "export_map", "add_options"),
    "serve": _Command("run the room service", "serve", "serve", "add_options", folder=""),
    "publish": _Command("send a release to a room service", "publish", "publish", "add_publish_options"),
    "members": _Command(
        "list, invite and remove a service's members", "publish", "members", "add_member_options", folder=""
    ),
}


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{self.format_usage()}{self.prog}: error: {message}")


def _parser(given: str) -> ArgumentParser:
    parser = _Parser(
        prog="playbench",
        usage="playbench [PROJECT]\n       playbench COMMAND ...",
        description="With no command, opens the workbench. Exits 1 if the content is at fault, 2 on wrong usage.",
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", prog="playbench", required=True)
    for name, command in _COMMANDS.items():
        sub = subparsers.add_parser(name, help=command.about, description=command.about)
        if command.folder:
            sub.add_argument("project", metavar=command.folder, type=Path)
        sub.add_argument("--json", action="store_true", help="print one JSON value and nothing else")
        if name == given:
            module = import_module(f"{__package__}.{command.module}")
            sub.set_defaults(action=getattr(module, command.action))
            if command.options:
                getattr(module, command.options)(sub)
    return parser


def _perform(arguments: list[str]) -> int | None:
    if not arguments:
        return actions.workbench(None)
    first = Path(arguments[0])
    if (
        len(arguments) == 1
        and arguments[0] not in _COMMANDS
        and (os.path.lexists(first) or first.name != arguments[0])
    ):
        return actions.workbench(first)
    thresholds = gc.get_threshold()
    gc.set_threshold(_YOUNG_OBJECTS)
    try:
        options = _parser(next((each for each in arguments if each in _COMMANDS), "")).parse_args(arguments)
        actions.spare_documents(options)
        return options.action(options)
    except (ContentError, GameError, UsageError, OSError) as error:
        if "--json" in arguments:
            problems = error.problems if isinstance(error, ContentError) else []
            print(json.dumps({"error": readable(error), "problems": actions.as_json(problems)}))
        if isinstance(error, ContentError):
            raise GameError(str(error)) from None
        raise
    finally:
        gc.set_threshold(*thresholds)


def main(argv: list[str] | None = None) -> int:
    return commands.exit_code(lambda: _perform(sys.argv[1:] if argv is None else argv))
