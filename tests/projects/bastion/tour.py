"""A tour of all that Bastion says, and its contact sheet in each language.

python -m tests.projects.bastion.tour FOLDER [LANGUAGE ...]
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from engine.content.build import build_folder
from engine.core.loop import Loop
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.flow import earnings
from engine.graphics.compositor import compose
from engine.scenes.battle.desk import DEAF_TICKS
from engine.scenes.battle.ring import options
from engine.scenes.battle.sim.records import Command
from engine.shell.shell import Shell

PROJECT = Path(__file__).parents[3] / "projects/bastion"
Stops = Iterator[tuple[str, Shell]]
"""A name, and the game as it stands until the next stop is asked for."""
_ON_THE_SHEET = (
    *(
        "title",
        "sides",
        "maps crown",
        "briefing meadow crown 2",
        "briefing cinder warband 0",
        "ring grove thornbow",
    ),
    *(
        "ring storm lens:0:0:0",
        "wave warband 9",
        "won",
        "options Video",
        "options Language",
        "options Keyboard",
    ),
)


def run(loop: Loop, ticks: int) -> None:
    for _ in range(ticks):
        loop.step()


def press(loop: Loop, key: str = "Enter") -> None:
    for down in (True, False):
        loop.controls.key(key, down)
        loop.step()


def _opening(pack: Pack) -> Stops:
    shell = Shell(Loop(pack))
    while shell.loop.game.context.scene == "timeline:opening":
        yield f"opening {shell.loop.game.ticks}", shell
        run(shell.loop, 100)
    run(shell.loop, 60)
    yield "title", shell


def _campaign(pack: Pack) -> Stops:
    shell = Shell(Loop(pack, Start("campaign:bastion")))
    yield "sides", shell
    for stage in pack["campaign"]["bastion"]["stages"][:5]:
        earnings.earn_stars(shell.loop.game.context, "grove", stage["battle"], False, 3)
    for side in ("crown", "grove", "forge", "storm", "warband"):
        shell.loop.game.scene.pages.show(side)
        yield f"maps {side}", shell


def briefings(pack: Pack) -> Stops:
    for side in pack["combat"]["bastion"]["sides"]:
        for stage in pack["campaign"]["bastion"]["stages"]:
            details = {"side": side["name"], "briefing": stage["briefing"]}
            shell, number = Shell(Loop(pack, Start(f"battle:{stage['battle']}", details=details))), 0
            run(shell.loop, 2)
            while shell.loop.game.context.talks:
                yield f"briefing {stage['battle']} {side['name']} {number}", shell
                prompt, number = shell.loop.game.context.prompt, number + 1
                while shell.loop.game.context.prompt is prompt:
                    press(shell.loop)


def _battle(pack: Pack, side: str, **details: int) -> Shell:
    return Shell(Loop(pack, Start("battle:meadow", details={"side": side, "campaign": "bastion"} | details)))


def _rings(pack: Pack, side: str) -> Stops:
    """Each level of each tower, as it is offered."""
    shell = _battle(pack, side, gold=1_000_000)
    match, desk = shell.loop.game.scene.match, shell.loop.game.scene.desk
    desk.slot = next(iter(match.battle.setup.ground.slots))
    builds: list[list[Command]] = [[]]
    for commands in builds:
        for command in (Command("sell", desk.slot), *commands):
            match.command(command)
        for name, option in options(match, desk.slot).items():
            desk.focus["on"] = desk.armed = name
            if option.level:
                builds.append([*commands, option.command])
                yield f"ring {side} {option.level.id}", shell
            else:
                yield f"ring {side} {name}", shell
    match.command(Command("sell", desk.slot))
    match.battle.add_gold(-match.battle.gold)
    desk.focus["on"] = next(iter(options(match, desk.slot)))
    yield f"ring {side} too dear", shell
    for name in ("hero", "power"):
        desk.slot, desk.armed, desk.aiming, desk.focus["on"] = 0, "", "", name
        yield f"{name} {side}", shell
        desk.aiming = name
        yield f"aiming {name} {side}", shell


def _waves(pack: Pack) -> Stops:
    for side in ("crown", "warband"):
        for wave in range(1, 11):
            shell = _battle(pack, side, wave=wave)
            shell.loop.game.scene.desk.focus["on"] = "wave"
            yield f"wave {side} {wave}", shell
    shell.loop.game.scene.match.command(Command("wave"))
    run(shell.loop, 130)
    yield "last wave", shell
    shell.loop.game.scene.desk.paused = True
    yield "paused", shell
    for result in ("won", "lost"):
        shell = _battle(pack, "crown")
        shell.loop.game.scene.match.battle.end(result)
        run(shell.loop, DEAF_TICKS + 80)
        yield result, shell


def _options(pack: Pack) -> Stops:
    """Each row of each page, with the cursor on it."""
    shell = Shell(Loop(pack, Start("campaign:bastion")))
    shell.perform("menu")

    def rows() -> Stops:
        shell.advance(0.1)
        while shell.menu.shown < 1 or shell.menu.slide:
            shell.advance(0.1)
        shell.loop.game.context.language = ""
        page = shell.menu.page()
        for number, item in enumerate(page.items):
            shell.menu.level.cursor = number
            yield f"options {page.title}" + f" {number}" * bool(number), shell
            if item.kind == "page":
                item.act(1)
                yield from rows()
                shell.menu.back()

    yield from rows()


def tour(pack: Pack) -> Stops:
    yield from _opening(pack)
    yield from _campaign(pack)
    yield from briefings(pack)
    for side in pack["combat"]["bastion"]["sides"]:
        yield from _rings(pack, side["name"])
    yield from _waves(pack)
    yield from _options(pack)


if __name__ == "__main__":
    folder, game = Path(sys.argv[1]), build_folder(PROJECT)
    folder.mkdir(parents=True, exist_ok=True)
    sheets = {code: Image.new("RGB", (3 * 640, 4 * 360)) for code in sys.argv[2:] or game["locale"]}
    for stop, at in tour(game):
        for code, sheet in sheets.items() if stop in _ON_THE_SHEET else ():
            at.loop.game.context.language, at.options.has_gl = code, False
            at.loop.game.reader.live = False  # so that a line is drawn whole
            row, column = divmod(_ON_THE_SHEET.index(stop), 3)
            picture = Image.fromarray(compose(at.frame())).resize((640, 360), Image.Resampling.LANCZOS)
            sheet.paste(picture, (column * 640, row * 360))
    for code, sheet in sheets.items():
        sheet.save(folder / f"{code}.png")
