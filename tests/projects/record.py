"""Records the playtests that finish the shipped games: `python -m tests.projects.record [NAME…]`.

Run it when a game, or the way the engine moves actors, has changed.
"""

import sys
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from engine.content.build import Builder, build_folder
from engine.content.folder import read_folder
from engine.core.input import Input
from engine.core.replay import Replay, Start
from engine.hosts import headless
from engine.scenes.story.replays import Recorder
from tests.projects import commander, daredevil, gardener
from tests.projects.bots import robber, runner
from tests.projects.dungeon import route
from tests.projects.shipped import keep, variable
from tests.projects.test_chronicle import ENDINGS, in_the_study
from workbench.model.templates import templates
from workbench.proof import prove


class Playthrough(NamedTuple):
    game: str
    bot: Callable
    health: str
    ending: str
    menu: str = ""  # the actions to tap on the title screen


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
    return replay


def pack_of(game):
    return build_folder(templates()[game].folder)


def arcade(run=None):
    about = "Runs and jumps through both levels, unhurt."
    keep("arcade", "finish", run or record("arcade"), about, "map:the end", variable("coins", 0, ">"))


def pyramid(run=None, guide=None):
    about, end = "From the logo to the credits, ", "timeline:credits"
    expect = variable("guide", False), variable("money", 4000, ">=")
    keep("pyramid", "finish", run or record("pyramid"), about + "by way of the treasury.", end, *expect)
    expect = variable("guide", True), variable("money", 4000, "<")
    keep(
        "pyramid",
        "guide",
        guide or record("pyramid-guide"),
        about + "as the guide, who is too poor for it.",
        end,
        *expect,
    )


def dungeon(run=None):
    run, end = run or route.record(pack_of("dungeon")), {"type": "screen", "screen": "the end"}
    keep("dungeon", "finish", run, "Through every room, to the slime king's crown.", end)


def platformer():
    run = daredevil.play(pack_of("platformer"), daredevil.fox, daredevil.fox_is_well)
    keep("platformer", "finish", run, "Through the woods and past the Toad King, on one life.", "screen:won")
    run = daredevil.scripted(daredevil.hold(1500, "right"))
    keep(
        "platformer", "lose", run, "Runs into the first pit three times.", "screen:lost", variable("lives", 0)
    )


def shooter():
    run = daredevil.play(pack_of("shooter"), daredevil.ship, lambda game: game.variables["hull"] == 6)
    about = "Clears five waves unhurt, and shops between them."
    keep("shooter", "finish", run, about, "screen:won", variable("power", 1, ">"))
    run = daredevil.scripted(daredevil.hold(900))
    keep("shooter", "lose", run, "Never fires.", "screen:lost", variable("hull", 0))


def walkthrough(game, *expect):
    run = prove(Builder(read_folder(templates()[game].folder)[0]), replays=True).walkthrough.replay
    end = headless.run(pack_of(game), run).context.scene
    keep(game, "finish", run, "The proof's walkthrough.", end, *expect)


def confirm_until(recorder, scene):
    for held in islice(taps(cycle(["confirm"])), PATIENCE):
        if recorder.game.context.scene == scene:
            break
        recorder.tick(Input(frozenset(held)))


def chronicle():
    for ending, before, choices in ENDINGS:
        reader, recorder = in_the_study(*before), Recorder(pack_of("chronicle"))
        reader.meet("Edda", *choices)
        confirm_until(recorder, "story:chronicle")
        for intent in reader.intents:
            recorder.perform(intent)
        confirm_until(recorder, "screen:the end")
        about = f"From the title to the ending “{ending}”."
        keep("chronicle", ending, recorder.replay, about, "screen:the end", variable("ending", ending))


def campaign(game, side):
    recorder = Recorder(pack := pack_of(game))
    for now in islice(commander.campaign(recorder.game, side), 20 * PATIENCE):
        recorder.tick(now)
    ((name, data),) = pack["campaign"].items()
    won = [{"type": "stars", "side": side, "battle": each["battle"]} for each in data["stages"]]
    keep(
        game,
        "finish",
        recorder.replay,
        "Wins every battle of the campaign, by mouse.",
        f"campaign:{name}",
        *won,
    )


def garden():
    for friend in gardener.FRIENDS:
        recorder = Recorder(pack_of("campaign"))
        for now in islice(gardener.play(recorder.game, friend), 20 * PATIENCE):
            recorder.tick(now)
        about = f"From the title through both battles, with the jam given to the {friend}."
        flags = (variable(each, each == friend) for each in gardener.FRIENDS)
        keep("campaign", friend, recorder.replay, about, gardener.ENDING, *flags)


GAMES = {
    "campaign": garden,
    "arcade": arcade,
    "dungeon": dungeon,
    "platformer": platformer,
    "shooter": shooter,
    "story": partial(walkthrough, "story"),
    "novel": partial(walkthrough, "novel"),
    "defense": partial(campaign, "defense", "kingdom"),
    "pyramid": pyramid,
    "chronicle": chronicle,
    "beacon": partial(walkthrough, "beacon", variable("beacon_lit", True)),
    "bastion": partial(campaign, "bastion", "crown"),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        GAMES[name]()
