"""The `play` and `run` commands, which the command line and every exported game share."""

import io
import json
import os
import re
import sys
import unicodedata
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from engine.core.data import GameError, StartError
from engine.core.input import CLICK, action_of
from engine.core.pack import Pack
from engine.core.replay import MAX_TICKS, Replay, Start
from engine.core.variables import shown
from engine.hosts.files import readable, write_whole
from engine.rooms.addresses import read_invite, safe_url
from engine.text.messages import nearest_language

if TYPE_CHECKING:  # the game is loaded only to be played, so that other commands start sooner
    from engine.core.game import Game
    from engine.hosts.storage import UserFolder
    from engine.shell.shell import Shell

_MAX_SIDE = 8192


class UsageError(Exception):
    """The command was given wrongly."""


def count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,12}", text):
        raise ArgumentTypeError(f"“{text}” is not a whole number from 0 up")
    return int(text)


def _ticks(text: str) -> int:
    if count(text) > MAX_TICKS:
        raise ArgumentTypeError(f"the limit is {MAX_TICKS:,} ticks")
    return int(text)


def _name(text: str) -> str:
    return unicodedata.normalize("NFC", readable(text))


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = readable(text).partition("=")
    if not (name and equals):
        raise ArgumentTypeError(f"“{text}” is not NAME=VALUE")
    return name, value


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch("([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not match or not all(0 < int(side) <= _MAX_SIDE for side in match.groups()):
        raise ArgumentTypeError(f"“{text}” is not a size such as 960x600, of at most {_MAX_SIDE} a side")
    return int(match[1]), int(match[2])


def add_start_options(parser: ArgumentParser) -> None:
    parser.add_argument("--scene", metavar="ID", type=_name, help="start in this scene")
    add_state_options(parser)


def add_state_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--set", metavar="NAME=VALUE", type=_setting, action="append", help="start a variable so"
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help="seed chance (default: new in a window, else 0)"
    )
    parser.add_argument("--language", metavar="CODE", help="one of the game's languages, or “pseudo”")


def add_play_options(parser: ArgumentParser) -> None:
    parser.add_argument("--record", metavar="FILE", type=Path, help="save the run as a replay")


def add_room_options(parser: ArgumentParser, window: bool, headless: bool) -> None:
    add = parser.add_argument
    about = "join a room by invite link or a service's address (default: the last)"
    add("--join", metavar="LINK", nargs="?", const="", help=about)
    if window:
        add("--alone", action="store_true", help="do not rejoin the last room")
    if headless:
        add("--intents", metavar="FILE", type=Path, help="in the room, follow these, one to a line")
        add("--room", metavar="ID", help="for a member of several")
        add("--take-control", action="store_true", help="from another client that has the player")


def _check_joining(pack: Pack, options: Namespace, *others: object) -> None:
    if options.join is None:
        return
    if not pack["story"]:
        raise UsageError("This game has no story, so it cannot join a room.")
    if options.scene or options.set or options.seed is not None or any(others):
        raise UsageError("A room has its own state, so --join goes with no start, replay or count of ticks.")
    try:
        if options.join:
            read_invite(options.join) if "#" in options.join else safe_url(options.join)
    except GameError as error:
        raise UsageError(str(error)) from None


def add_run_options(parser: ArgumentParser) -> None:
    parser.add_argument("--replay", metavar="FILE", type=Path, help="play these recorded inputs")
    parser.add_argument(
        "--ticks", metavar="N", type=_ticks, help="stop after N ticks (default: the replay's, or 0)"
    )
    parser.add_argument("--shot", metavar="PNG", type=Path, help="save the last frame")
    parser.add_argument("--size", metavar="WxH", type=_size, help="the size of that picture")


def _start(options: Namespace, base: Start) -> Start:
    seed = base.seed if options.seed is None else options.seed
    return Start(
        options.scene or base.scene,
        base.variables | dict(options.set or ()),
        seed,
        base.saved,
        options.language or base.language,
        base.details,
        base.earned,
    )


def _wrecked(pack: Pack, replay: Replay, error: Exception, folder: "UserFolder") -> str:
    """Keep the replay of a run that has failed. Gives what to tell the player."""
    from engine.shell.wreck import error_text, keep_wreck

    try:
        file = folder.path / keep_wreck(folder, pack, replay, error)
    except OSError as trouble:
        return f"{error_text(error)}\n\nA replay of this game could not be saved: {trouble.strerror}."
    return f"{error_text(error)}\n\nSend this replay to the game's designer, who can open it in Playbench:\n{file}"


def play(pack: Pack, options: Namespace, home: Path, exported: bool = False) -> None:
    """`home` is the folder that the game is in. An `exported` game that fails leaves a replay."""
    from engine.core.loop import Loop
    from engine.hosts import farewell, headless, pads, sdl, storage
    from engine.hosts.display import NoWindowError
    from engine.shell.profile import Profile

    def prepare(shell: "Shell") -> None:
        if pack["story"]:
            from engine.hosts.joining import lobby_for

            with suppress(OSError):  # there is no user folder, as the shell is about to say
                lobby_for(shell, options, sdl.pasted)

    _check_joining(pack, options, options.record, options.alone)
    profile = Profile(folder := storage.UserFolder(pack.game))
    fresh = Start(seed=int.from_bytes(os.urandom(4)))  # or every sitting would roll the same
    language = nearest_language(pack, storage.system_languages())
    start, loop = profile.start(pack, _start(options, fresh), language), None
    try:
        loop = Loop(pack, start)
        sdl.play(loop, profile, pads.extra_mappings(home, folder), prepare)
    except Exception as error:
        if not exported or isinstance(error, StartError | NoWindowError):
            raise
        message = _wrecked(pack, loop.replay if loop else Replay(start), error, folder)
        print(readable(message), file=sys.stderr, flush=True)
        farewell.tell(pack, readable(message))
        if isinstance(error, GameError):
            raise SystemExit(1) from None
        raise
    finally:  # a run that ends in an error is the one most worth replaying
        if options.record and loop and (loop.replay.runs or not sys.exception()):
            write_whole(options.record, loop.replay.to_text().encode())
    if options.json:
        print(json.dumps(headless.report(loop.game)))


def _replayed(pack: Pack, options: Namespace) -> "Game":
    from engine.hosts import headless

    replay = Replay.read(options.replay) if options.replay else Replay(Start())
    actions = [action_of(action["name"], player) for action in pack.game["actions"] for player in (1, 2)]
    for number, (_, now) in enumerate(replay.runs, 1):
        for unknown in sorted(now.held - {CLICK, *actions}):
            known = ", ".join(actions[::2])
            raise GameError(
                f"{options.replay}: input {number} holds “{unknown}”, but the game's actions are {known}."
            )
    recorded, replay.start = replay.start, _start(options, replay.start)
    try:
        return headless.run(pack, replay, options.ticks)
    except StartError as error:
        if replay.start == recorded:
            raise GameError(f"{options.replay}: {error}") from None
        raise


def run(pack: Pack, options: Namespace) -> None:
    from engine.hosts import headless

    _check_joining(pack, options, options.replay, options.ticks is not None)
    if options.join is not None:
        from engine.hosts.joining import follow

        game, room = follow(pack, options)
    elif options.intents or options.room or options.take_control:
        raise UsageError("--intents, --room and --take-control go with --join.")
    else:
        game, room = _replayed(pack, options), {}
    if options.shot:
        write_whole(options.shot, headless.screenshot(game, options.size))
    report = headless.report(game) | ({"room": room} if room else {})
    if options.json:
        print(json.dumps(report))
        return
    variables = ", ".join(f"{name} = {shown(value)}" for name, value in report["variables"].items())
    for name, value in (report | {"variables": variables}).items():
        print(f"{name}: {value}")


def exit_code(command: Callable[[], int | None]) -> int:
    """Run a command, and turn what goes wrong into a message and the documented code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        try:
            return command() or 0
        finally:
            print(end="", flush=True)
    except (UsageError, GameError) as error:
        print(readable(error), file=sys.stderr)
        return 2 if isinstance(error, UsageError | StartError) else 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has had enough
            print(readable(error), file=sys.stderr)
        sys.stdout = None  # it may be what failed, and Python would flush it once more on the way out
        return 1
    except KeyboardInterrupt:
        return 130
