"""Records the replays that finish the shipped games: `python -m tests.projects.record`.

Run it when a game, or the way the engine moves actors, has changed.
"""

from itertools import islice
from pathlib import Path
from random import Random

from engine.content.build import build_folder
from engine.core.input import Input
from engine.core.replay import Replay, Start
from engine.hosts import headless
from tests.projects.bots import robber, runner
from workbench.model.templates import templates

REPLAYS = Path(__file__).parent / "replays"
GAMES = {"arcade": (runner, "hearts", "the end"), "pyramid": (robber, "lives", "victory")}
ATTEMPTS = 40
PATIENCE = 3 * 60 * 60  # ticks for one map


def attempt(pack, so_far, bot, health, luck):
    """`so_far`, carried on to the next map. None if the bot is hurt or never gets there."""
    game, replay = headless.run(pack, so_far), Replay(so_far.start, list(so_far.runs))
    scene = game.scene
    buttons = bot(scene.world, luck) if len(scene.world.crowd.living("player")) else [{"start"}]
    for held in (Input(frozenset(each)) for each in islice(buttons, PATIENCE)):
        before = game.variables[health]
        game.tick(held)
        replay.add(held)
        if game.variables[health] < before:
            return None
        if game.scene is not scene:
            return replay if game.scene.name != scene.name else None
    return None


def record(name):
    bot, health, ending = GAMES[name]
    pack, replay = build_folder(templates()[name].folder), Replay(Start())
    while (scene := headless.run(pack, replay).scene.name) != ending:
        attempts = (attempt(pack, replay, bot, health, Random(seed)) for seed in range(ATTEMPTS))
        if not (replay := next(filter(None, attempts), None)):
            raise SystemExit(f"{name}: the bot failed “{scene}” {ATTEMPTS} times.")
        print(f"{name}: “{scene}” is finished by tick {len(replay)}")
    (REPLAYS / f"{name}.json").write_text(replay.to_text(), encoding="utf-8")


if __name__ == "__main__":
    for name in GAMES:
        record(name)
