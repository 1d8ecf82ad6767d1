"""What the workbench does below its widgets, on a project from `giant`, in CPU time."""

import json
import sys
from pathlib import Path
from statistics import median
from time import process_time

import numpy as np

from engine.core.game import Game
from engine.core.replay import Start
from workbench.model import operations
from workbench.model.edits import Insert, Paint, Put
from workbench.model.project import Project

LEVEL, VAST, CATALAN = "maps/level 1.yaml", "maps/vast.yaml", "locales/ca.yaml"
found = {}


def timed(title, work):
    start = process_time()
    made = work()
    found.setdefault(title, []).append((process_time() - start) * 1000)
    return made


def checked(title, work):
    problems = timed(f"{title}, check and pack", lambda: (work(), project.problems(), project.pack())[1])
    assert not problems, problems[0]


def edit(title, change):
    checked(title, lambda: project.edit(title, [change]))


project = timed("open", lambda: Project(Path(sys.argv[1])))
timed("first check", project.problems)
timed("first pack", project.pack)
lines, key = project.data("dialogue", "m1")["lines"], min(project.data("locale", "ca")["lines"])
row = next(number for number, line in enumerate(lines) if "Ann:" in line)
for turn in range(1, 4):
    edit("tag an actor", Insert("actors/mummy.yaml", ("tags", 0), f"tag {turn}"))
    edit("type in dialogue", Put("dialogues/m1.yarn", ("lines", row), lines[row] + f" #take{turn}"))
    edit("add a variable", Insert("game.yaml", ("variables", 0), {"name": f"new {turn}"}))
    timed("find uses", lambda: operations.uses_of(project, "sprites/mummy.yaml"))
    checked("rename a sprite", lambda: operations.rename(project, "sprites/mummy.yaml", "wrapped"))
    checked("undo that", project.undo)
    project.save()
    edit("edit a map", Put(LEVEL, ("background",), turn))
    timed("save a map", project.save)
    block = np.full((4, 4), project.data("map", "level 1")["layers"][0]["tiles"].max())
    edit("paint the largest map", Paint(VAST, ("layers", 0, "tiles"), 50 * turn, 50, block))
    timed("save the largest map", project.save)
    edit("translate a line", Put(CATALAN, ("lines", key), f"Presa {turn}"))
    timed("save a translation", project.save)
    timed("start a game", lambda: Game(project.pack(), Start("level 1")).frame())
    timed("start on the largest map", lambda: Game(project.pack(), Start("vast")).frame())
    timed("look for outside changes", project.follow_disk)
print(json.dumps({title: median(times) for title, times in found.items()}))
