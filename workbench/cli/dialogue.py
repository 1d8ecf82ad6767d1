"""`playbench dialogue`: a conversation, played with given choices."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator

from engine.content.build import Builder
from engine.content.folder import read_folder
from engine.content.kinds import KINDS
from engine.content.problems import ContentError, suggest
from engine.core.context import Context
from engine.core.data import Record
from engine.core.game import set_variables
from engine.core.pack import Pack
from engine.dialogue.conversation import Conversation, program_of, words_of
from engine.dialogue.machine import MAX_STEPS, DialogueError
from engine.dialogue.markup import filled
from engine.hosts import commands
from engine.hosts.commands import UsageError
from engine.hosts.files import readable
from engine.rules.runner import Runner
from engine.rules.script import Stage
from engine.rules.words import SHARED
from workbench.cli.actions import Reader


def _choices(text: str) -> list[int]:
    numbers = [each.strip() for each in text.split(",") if each.strip()]
    if not all(each.isdecimal() for each in numbers):
        raise ArgumentTypeError(f"“{text}” is not a list of options' numbers, such as 1,2,1.")
    return list(map(int, numbers))


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("document", metavar="DOCUMENT")
    parser.add_argument("--node", metavar="NAME", default="", help="default: Start, or else the first")
    about = "the options to take, counted from 1; 0 passes them by. It stops where these run out"
    parser.add_argument("--choose", metavar="1,2,…", type=_choices, default=[], help=about)
    commands.add_state_options(parser)


def _pack(options: Namespace, name: str) -> Pack:
    """Errors in dialogue that this one cannot come to do not keep it from being played."""
    builder = Builder(read_folder(options.project)[0])
    pack = builder.draft()
    apart = {KINDS["dialogue"].path(each) for each in pack["dialogue"].keys() - program_of(pack).reach(name)}
    if errors := [each for each in builder.errors() if each.file not in apart]:
        raise ContentError(errors)
    return pack


def _events(pack: Pack, name: str, options: Namespace) -> Iterator[Record]:
    game, language, choices = Context(pack, options.seed or 0), options.language or "", options.choose[::-1]
    set_variables(game, dict(options.set or ()))
    conversation = Conversation(Runner(game, Stage(), SHARED))
    turn = conversation.start(name, options.node)
    for _ in range(MAX_STEPS):
        if not turn.cursor or game.leaving or game.outcome:
            return
        choice, cursor = 0, turn.cursor
        if turn.line:
            yield {"line": words_of(pack, language, turn.line).text}
        elif turn.command:
            yield {"command": filled(turn.command.key, turn.command.values)}
            conversation.perform(turn)
        else:
            offered = [
                {"text": words_of(pack, language, each).text, "enabled": each.enabled}
                for each in turn.options
            ]
            yield {"options": offered}
            if not any(each.enabled for each in turn.options):
                del choices[len(choices) - (choices[-1:] == [0]) :]
            elif not choices:
                return
            elif (choice := choices.pop()) > len(offered) or (choice and not offered[choice - 1]["enabled"]):
                allowed = ", ".join(
                    str(number) for number, each in enumerate(turn.options, 1) if each.enabled
                )
                raise UsageError(
                    f"Option {choice} cannot be chosen after “{offered[0]['text']}”. Choose {allowed}."
                )
        turn = conversation.resume(cursor, choice - 1 if choice else None)
    line = program_of(pack).line_of(cursor[-1][:2], cursor[-1][2])
    raise DialogueError(cursor[-1][0], line, "It goes round without end.")


def _shown(event: Record) -> str:
    listed = enumerate(event.get("options", ()), 1)
    offered = "\n".join(
        f"  {n}. {each['text']}{'' if each['enabled'] else ' (disabled)'}" for n, each in listed
    )
    return offered or (event["line"] if "line" in event else f"<<{event['command']}>>")


def dialogue(options: Namespace) -> None:
    document = Reader(options.project).named(options.document)
    if document.kind.name != "dialogue":
        raise UsageError(f"{document.path} is not a dialogue.")
    pack = _pack(options, document.name)
    if options.node and not program_of(pack).find(options.node, document.name):
        raise UsageError(
            f"There is no node “{options.node}”.{suggest(options.node, program_of(pack).titles())}"
        )
    events = list(_events(pack, document.name, options))
    print(json.dumps({"events": events}) if options.json else readable("\n".join(map(_shown, events))))
