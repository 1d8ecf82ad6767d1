"""Runs inside a web game's page: stretches of a playtest, a frame at a time."""

import json
from pathlib import Path
from time import perf_counter

from engine.core.loop import Loop
from engine.core.replay import Replay
from engine.shell.shell import Shell

STRETCHES, FRAMES, WARM_UP = 12, 100, 5


def measure(pack, replay_text, surface):
    """Milliseconds for a tick and its frame, by kind of scene. Between the stretches it only ticks."""
    Path("bench.json").write_text(replay_text, encoding="utf-8")
    replay = Replay.read(Path("bench.json"))
    shell, times = Shell(loop := Loop(pack, replay.start)), {}
    loop.scripted, loop.game.context.surface = iter(replay), surface
    period = max(len(replay) // STRETCHES, FRAMES + WARM_UP)
    for tick in range(len(replay)):
        if (place := tick % period - (period - FRAMES)) < -WARM_UP:
            loop.step()
            continue
        start = perf_counter()
        loop.step()
        shell.frame()
        spent, kind = (perf_counter() - start) * 1000, loop.game.context.scene.partition(":")[0]
        if place >= 0:
            fast = kind == "battle" and loop.game.scene.desk.speed == 3
            times.setdefault("battle at ×3" if fast else kind, []).append(spent)
    return json.dumps(times)
