"""The entry point of an exported game."""

from argparse import ArgumentParser
from pathlib import Path

from engine.core.data import GameError
from engine.core.pack import Pack
from engine.hosts import commands


def main(pack_path: Path, argv: list[str]) -> int:
    parser = ArgumentParser(prog="game", description="Plays the game in a window.")
    parser.add_argument("--headless", action="store_true", help="play with no window, and print JSON")
    parser.add_argument("--json", action="store_true", help="print the result; implied by --headless")
    parser.add_argument("link", metavar="LINK", nargs="?", help="the same as --join LINK")
    commands.add_start_options(parser)
    commands.add_play_options(parser)
    commands.add_run_options(parser)
    commands.add_room_options(parser, window=True, headless=True)
    options = parser.parse_args(argv)
    options.join = options.link or options.join
    if not options.headless and (options.intents or options.room or options.take_control):
        parser.error("--intents, --room and --take-control go with --headless")
    if not options.headless and (options.replay or options.shot or options.size or options.ticks is not None):
        parser.error("--replay, --ticks, --shot and --size go with --headless")
    if options.headless and options.record:
        parser.error("--record does not go with --headless")
    options.json |= options.headless

    def start() -> None:
        try:
            pack = Pack.from_bytes(pack_path.read_bytes())
        except OSError as error:
            raise GameError(f"{pack_path} cannot be read: {error.strerror}.") from None
        if options.headless:
            commands.run(pack, options)
        else:
            commands.play(pack, options, pack_path.parent, exported=True)

    return commands.exit_code(start)
