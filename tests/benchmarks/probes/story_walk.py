"""A walk across a 256×256 isometric map with 15% walls and 2,000 figures, and the core's cost with 200 flags."""

import json
from time import process_time

import numpy as np

from engine.core.game import Game
from engine.core.input import NOTHING, Input
from engine.scenes.story.state import NEXT, Intent
from tests.engine.stories import Tale, equals, figure, give, project, site, spot, talk, use


def cpu(work, times=1):
    """Milliseconds each time."""
    start = process_time()
    for _ in range(times):
        work()
    return [(process_time() - start) * 1000 / times]


dice = np.random.default_rng(1)
marks = np.where(dice.random((256, 256)) < 0.15, "#", ".")
marks[:5, :5] = marks[-5:, -5:] = "."
figures = [
    figure(
        "it", *cell, *[use(give("key"))] * (n % 5 == 0), columns=1 + n % 3, if_=[equals("on")] * (n % 20 == 0)
    )
    for n, cell in enumerate(dice.integers(6, 246, (2000, 2)).tolist())
]
level = site(spot("in", 2, 2), *figures, rows=marks.tolist())
game = Game(project(level, variables={"on": True}, game={"width": 640, "height": 360}).builder.pack())
cpu(lambda: game.tick(NOTHING), 30)
samples = {"route": cpu(lambda: game.tick(Input(intent="walk 253 253")))}
assert game.scene.play.errand
cpu(lambda: game.tick(NOTHING), 1500)
game.frame()
samples["frame"] = cpu(lambda: (game.tick(NOTHING), game.frame()), 300)

flags = {f"flag{n}": False for n in range(200)}
tale = Tale(
    site(spot("in", 0, 0), figure("Ann", 4, 4, talk("Hi"))), {"Hi": "One.\n<<give key>>\nTwo."}, flags
)
apply, before = tale.story.apply, (tale.player, tale.room)
talking = apply(*before, Intent("interact", 2))[:2]
samples["interact"] = cpu(lambda: apply(*before, Intent("interact", 2)), 5000)
samples["next"] = cpu(lambda: apply(*talking, NEXT), 5000)
print(json.dumps(samples))
