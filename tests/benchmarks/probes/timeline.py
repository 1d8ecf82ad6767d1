"""The long timeline's frames, sought or played, and the cost of editing it."""

import json
import random
import sys
from pathlib import Path

from engine.content.build import build_folder
from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.replay import Start
from engine.graphics.compositor import compose
from engine.scenes.timeline.picture import frame_at_time
from tests.benchmarks.timing import frame_times, timed
from workbench.model.edits import Put
from workbench.model.project import Project

folder, how = Path(sys.argv[1]), sys.argv[2]


def seek():
    pack, chance = build_folder(folder), random.Random(1)
    return {"frame": frame_times(lambda: compose(frame_at_time(pack, "long", chance.randrange(600_000))))}


def play():
    game = Game(build_folder(folder), Start("long"))
    for _ in range(60 * 300):  # to the middle, where every track is between two keys
        game.tick(NOTHING)

    def frame():
        game.tick(NOTHING)
        compose(game.frame())

    return {"frame": frame_times(frame)}


def edit():
    opened, drags, checks = [], [], []
    opening = timed(lambda: opened.append(Project(folder)) or opened[0].problems())
    gesture = (project := opened[0]).begin("Move a key")

    def drag(x):
        gesture.apply([Put("timelines/long.yaml", ("tracks", 100, "keys", 25, "x"), x)])
        compose(frame_at_time(project.builder.draft(), "long", 300_000))

    for x in range(20):
        drags.append(timed(drag, x))
        checks.append(timed(project.problems))
    project.close()
    return {"open": [opening], "drag": drags, "check": checks}


print(json.dumps({"seek": seek, "play": play, "edit": edit}[how]()))
