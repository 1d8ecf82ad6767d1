"""What the arcade's words share."""

from collections.abc import Callable
from typing import TypeAlias

from engine.rules import script as base
from engine.rules.script import Step, Test, Words
from engine.rules.words import SHARED
from engine.scenes.arcade.units import (
    STEP_X,
    STEP_Y,
)
from engine.scenes.arcade.world import World

Call: TypeAlias = base.Call[World]
words = Words(SHARED)
FARTHEST = 2**29


def for_each(who: str, act: Callable[[Call, World, int], object]) -> Step:
    def step(call: Call) -> None:
        for row in call.stage.rows(call, who):
            act(call, call.stage, row)

    return step


def for_all(who: str, holds: Callable[[World, int], object]) -> Test:
    return lambda call: (
        bool(rows := call.stage.rows(call, who)) and all(holds(call.stage, row) for row in rows)
    )


def cell_ahead(world: World, row: int, ahead: int) -> tuple[int, int]:
    (x, y), (width, height), facing = world.crowd.middle(row), world.walls.tile, world.actors.facing[row]
    return x // width + ahead * int(STEP_X[facing]), y // height + ahead * int(STEP_Y[facing])
