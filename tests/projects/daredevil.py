"""Plays the platformer and the shooter by trying moves, and rewinding those that hurt."""

from itertools import count
from random import Random

from engine.core.game import Game
from engine.core.input import Input
from engine.core.replay import Replay, Start
from engine.scenes.arcade.units import PIXEL
from workbench.rewind.snapshots import Freezer, thaw

TRIES = 3  # moves from one moment, before going back to an earlier one
MOST_MOVES, MOST_UNDONE = 20_000, 6
REACH = 40  # of the fox's sword, from its middle to the boss's
WAYS = "left", "right", "up", "down", "left up", "left down", "right up", "right down"
SHOPPING = 4, 3, 2  # rows of the shop, the most wanted first


def hold(ticks, actions="", **more):
    return [Input(frozenset(actions.split()), **more)] * ticks


def _past_the_title():
    return hold(30) + hold(1, "confirm") + hold(45)


def scripted(inputs):
    return _replay(_past_the_title() + inputs)


def play(pack, move, is_well):
    """From the title to the screen “won”. `move` gives the inputs of a short stretch."""
    game, freezer, luck = Game(pack, Start()), Freezer(), Random(0)
    inputs = _past_the_title()
    for now in inputs:
        game.tick(now)
    moments, stumbles, furthest = [], 0, 0
    for _ in range(MOST_MOVES):
        moments.append((freezer.freeze(game)[0], len(inputs)))
        for now in move(game, luck):
            game.tick(now)
            inputs.append(now)
            if game.context.scene == "screen:won":
                return _replay(inputs + hold(45))
            if not is_well(game):
                stumbles += 1
                del moments[max(1, len(moments) - luck.randint(0, min(stumbles // TRIES, MOST_UNDONE))) :]
                snapshot, length = moments.pop()
                thaw(snapshot, game)
                del inputs[length:]
                break
        if len(inputs) > furthest:
            stumbles, furthest = 0, len(inputs)
    raise SystemExit(f"The bot is stuck in {game.context.scene} at tick {len(inputs)}.")


def _replay(inputs):
    replay = Replay(Start())
    for now in inputs:
        replay.add(now)
    return replay


def _middles(world, who):
    return [[axis // PIXEL for axis in world.crowd.middle(row)] for row in world.crowd.living(who).tolist()]


def fox(game, luck):
    if not game.context.scene.startswith("map:"):
        return hold(10)
    world = game.scene.world
    return _duel(world, luck) if _middles(world, "actor:toad") else _run(game, world, luck)


def fox_is_well(game):
    """Only the boss may hurt it, and only as that weakens."""
    least = 4 if game.context.scene == "map:woods" else 1 + game.variables["toad"] // 5
    return game.variables["lives"] == 3 and game.variables["hearts"] >= least


def _run(game, world, luck):
    """To the right, and on until it lands. From a wall it backs off, to look for a spring."""
    _, top, right, bottom = world.crowd.box(world.crowd.living("player")[0])
    if world.walls.blocks(right, top, right + PIXEL, bottom) and luck.random() < 0.5:
        yield from hold(luck.randint(24, 36), "left") + hold(20, "right")
    for _ in range(luck.choice((0, 0, 1, 2, 2))):
        yield from hold(luck.randint(12, 22), "right jump") + hold(1, "right")
    yield from (
        hold(luck.randint(2, 14), "right") + hold(1, "right action") + hold(luck.randint(1, 6), "right")
    )
    while game.context.scene == f"map:{world.name}" and not _stands(world):
        yield from hold(1, "right")


def _duel(world, luck):
    [(x, _)], [(boss, _)] = _middles(world, "player"), _middles(world, "actor:toad")
    toward, away = ("right", "left") if boss > x else ("left", "right")
    if luck.random() < 0.3:
        return hold(
            luck.randint(8, 24), luck.choice((away, "jump", f"{toward} jump", f"{away} jump"))
        ) + hold(1)
    gap = abs(boss - x) - REACH
    return hold(min(gap // 2 + 1, 16), toward) if gap > 0 else hold(1, f"{toward} action") + hold(14)


def _stands(world):
    return bool(world.actors.stopped_y[world.crowd.living("player")[0]] > 0)


def ship(game, luck):
    """Fires at the nearest enemy while it dodges, and buys the best that it can afford."""
    if game.context.screens:
        yield from _shopping()
    way = luck.choice(WAYS)
    for tick in count():
        if tick == 24 or game.context.screens:
            return
        if tick % 12 == 0:
            world = game.scene.world
            [(x, y)], (left, top) = _middles(world, "player"), (world.camera.corner[1] // PIXEL).tolist()
            foe = min(
                _middles(world, "tag:enemy"), key=lambda at: abs(at[0] - x) + abs(at[1] - y), default=None
            )
            pointer = foe and (min(max(foe[0] - left, 0), 399), min(max(foe[1] - top, 0), 249))
            now = hold(1, f"{way} fire", pointer=pointer) if foe else hold(1)
        yield from now


def _shopping():
    def taps(*actions):
        return [now for action in actions for now in hold(6) + hold(1, action)]

    yield from taps(*["down"] * SHOPPING[0])
    for _ in SHOPPING:
        yield from taps("confirm", "confirm", "up")
    yield from taps("back") + hold(6)
