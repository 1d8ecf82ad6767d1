"""Map cards: a battle's land as GL draws it, in a process of its own. Drivers differ, so the stored one counts."""

import pickle
import subprocess
import sys
from dataclasses import astuple
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

import engine
from engine.content.kinds.land import KIND
from engine.content.pictures.order import Order, Subject, key_of
from engine.core.data import Pixels, Record
from engine.land.framing import bare_stage
from engine.land.plan import Site

SIZE = 600, 320
_PATIENCE = 120  # seconds


def order_of(level: Record, land: Record, models: dict[str, Subject]) -> Order:
    """`models` are those that the land names. With no GL the picture is empty, and is not stored."""
    site = repr(astuple(Site.of(level)))
    key = key_of("card", site, land, [each.key for each in models.values()])
    return Order(key, partial(_draw_elsewhere, level, land, models))


def _draw_elsewhere(level: Record, land: Record, models: dict[str, Subject]) -> Pixels:
    """This process may have a window, or be on a thread that cannot have a GL context."""
    try:
        drawn = subprocess.run(
            [sys.executable, "-m", __name__],
            input=pickle.dumps((level, land, models)),
            capture_output=True,
            cwd=Path(engine.__file__).parents[1],
            timeout=_PATIENCE,
            check=False,
        ).stdout
    except subprocess.TimeoutExpired:
        drawn = b""
    length = SIZE[0] * SIZE[1] * 4
    if len(drawn) < length:
        return np.zeros((0, 0, 4), np.uint8)
    return np.frombuffer(drawn[-length:], np.uint8).reshape(SIZE[1], SIZE[0], 4).copy()


def _serve() -> None:
    from engine.hosts.stages import without_a_window

    level, land, models = pickle.load(sys.stdin.buffer)
    records = {name: each.model().record for name, each in models.items()}
    stage = bare_stage(level, KIND.compile(land), records, SIZE)
    with without_a_window() as render:
        if render:
            picture = Image.fromarray(render(stage)).convert("RGB")
            few = picture.quantize(256, kmeans=2)  # which is a third of the size
            sys.stdout.buffer.write(few.convert("RGBA").tobytes())


if __name__ == "__main__":
    _serve()
