"""Records the replays that finish the shipped games: `python -m tests.projects.record [NAME…]`.

Run it when a game, or the way the engine moves actors, has changed.
"""

import sys
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine.content.build import build_folder
from engine.core.input import Input
from engine.core.replay import Replay, Start
from engine.hosts import headless
from tests.projects.bots import robber, runner
from workbench.model.templates import templates


class Playthrough(NamedTuple):
    game: str
    bot: Callable
    health: str
    ending: str
    menu: str = ""  # the actions to tap on the title screen


REPLAYS = Path(__file__).parent / "replays"
PLAYTHROUGHS = {
    "arcade": Playthrough("arcade", runner, "hearts", "the end"),
    "pyramid": Playthrough(
        "pyramid", partial(robber, prizes=("key", "diamond")), "lives", "credits", "confirm"
    ),
    "pyramid-guide": Playthrough(
        "pyramid", partial(robber, prizes=("key",)), "lives", "credits", "down down confirm up up confirm"
    ),
}
ATTEMPTS = 40
PATIENCE = 3 * 60 * 60  # ticks for one scene


def taps(actions):
    for action in actions:
        yield from [set()] * 30
        yield {action}


def buttons_for(game, plan, luck):
    """The bot plays maps, and cinematics are skipped."""
    match game.context.scene.partition(":")[0]:
        case "map":
            yield from plan.bot(game.scene.world, luck)
        case "screen":
            yield from taps(plan.menu.split())
    yield from taps(cycle(["back"] if game.context.scene.startswith("timeline:") else ["confirm"]))


def attempt(game, so_far, plan, luck):
    """`so_far`, which led to `game`, carried on to the next scene. None if the bot is hurt or never gets there."""
    scene, replay = game.scene, Replay(so_far.start, list(so_far.runs))
    for held in (Input(frozenset(each)) for each in islice(buttons_for(game, plan, luck), PATIENCE)):
        before = game.variables[plan.health]
        game.tick(held)
        replay.add(held)
        if game.variables[plan.health] < before:
            return None
        if game.scene is not scene:
            return replay if game.scene.name != scene.name else None
    return None


def record(name):
    plan = PLAYTHROUGHS[name]
    pack, replay = build_folder(templates()[plan.game].folder), Replay(Start())
    game = headless.run(pack, replay)
    while (scene := game.scene.name) != plan.ending:
        for seed in range(ATTEMPTS):
            if longer := attempt(game, replay, plan, Random(seed)):
                break
            game = headless.run(pack, replay)
        else:
            raise SystemExit(f"{name}: the bot failed “{scene}” {ATTEMPTS} times.")
        replay = longer
        print(f"{name}: “{scene}” is finished by tick {len(replay)}")
    (REPLAYS / f"{name}.json").write_text(replay.to_text(), encoding="utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:] or PLAYTHROUGHS:
        record(name)
