"""Players that look at a running map and choose which buttons to hold. They never change the game."""

from collections import deque

from engine.scenes.arcade.units import PIXEL
from engine.scenes.arcade.walls import SOLID

TILE = 16 * PIXEL
SIGHT = 6  # how many steps ahead the robber minds mummies
STEPS = {"right": (1, 0), "left": (-1, 0), "up": (0, -1), "down": (0, 1)}


def runner(world, luck):
    """For a platformer: runs right, and jumps at walls, gaps and hazards."""
    while True:
        hero = world.crowd.living("player")[0]
        _, top, right, bottom = world.crowd.boxes(hero).tolist()
        reach = right + luck.randint(8, 28) * PIXEL
        wall = world.walls.blocks(right, top, right + 8 * PIXEL, bottom)
        gap = not world.walls.blocks(right - PIXEL, bottom, right, bottom + TILE)
        danger = any(
            right < far and near < reach and high < bottom + TILE and top < low
            for who in ("tag:enemy", "actor:spikes")
            for near, high, far, low in world.crowd.boxes(world.crowd.living(who)).T.tolist()
        )
        standing = world.actors.stopped_y[hero] > 0 and "jump" not in world.game.input.held
        rising = world.actors.vy[hero] < 0  # letting go would cut the jump short
        yield {"right", "jump"} if rising or (standing and (wall or gap or danger)) else {"right"}


def cells(world, who, states=None):
    rows = world.crowd.living(who)
    if states:
        rows = rows[[world.role_of(row).state in states for row in rows.tolist()]]
    x, y = world.crowd.middles(rows)
    return list(zip((x // TILE).tolist(), (y // TILE).tolist(), strict=True))


def routes(world, starts, allowed=lambda cell, steps: True):
    """The buttons that lead to each floor cell from the nearest of `starts`, nearest cells first."""
    found, queue = dict.fromkeys(starts, ()), deque(starts)
    while queue:
        x, y = here = queue.popleft()
        for button, (dx, dy) in STEPS.items():
            there, route = (x + dx, y + dy), (*found[here], button)
            wall = world.walls.grid[y + dy + 1, x + dx + 1] & SOLID
            if there not in found and not wall and allowed(there, len(route)):
                found[there] = route
                queue.append(there)
    return found


def walk(world, button):
    """Goes on to the middle of the next cell."""
    (x, y), (dx, dy) = cells(world, "player")[0], STEPS[button]
    goal = (x + dx + 0.5) * TILE * dx + (y + dy + 0.5) * TILE * dy
    while True:
        x, y = world.crowd.middles(world.crowd.living("player")[0])
        if x * dx + y * dy >= goal - PIXEL:
            return
        yield {button}


def robber(world, luck, prizes):
    """For Pyramid: treads the dust round the tombs that it wants, dodging mummies, then leaves."""
    (door_x, door_y), goal = cells(world, "actor:exit")[0], None
    yield from [set()] * luck.randrange(60)  # so that each attempt meets the mummies elsewhere
    while True:
        here = cells(world, "player")
        tombs = cells(world, "actor:tomb", prizes)
        dust = cells(world, "actor:dust")
        goals = [(x, y) for x, y in dust if any(-2 <= x - a <= 1 and abs(y - b) <= 2 for a, b in tombs)]
        if not goals and here == [(door_x, door_y + 1)]:
            yield {"up"}
            continue
        goals = goals or [(door_x, door_y + 1)]
        room = {cell: len(route) for cell, route in routes(world, cells(world, "tag:mummy")).items()}
        safe = routes(world, here, lambda cell, steps, room=room: steps > SIGHT or _clear(room, cell, steps))
        if goal not in goals or goal not in safe or luck.random() < 0.05:
            goal = next((cell for cell in safe if cell in goals), None)
        route = safe[goal or max(safe, key=lambda cell: room.get(cell, SIGHT))]
        if len(safe) < 2 * SIGHT:
            yield from _throw_flare(world, here)
        yield from walk(world, route[0]) if route else [set()]


def _clear(room, cell, steps):
    """Whether the explorer gets to a cell well before any mummy could."""
    return room.get(cell, 2 * SIGHT) > 1 + steps * 0.6


def _throw_flare(world, here):
    """At a mummy that is near, down a straight corridor."""
    near = routes(world, here, lambda cell, steps: steps <= 3)
    for cell in cells(world, "tag:mummy"):
        if len(aim := set(near.get(cell, ()))) == 1 and world.game.variables["flares"]:
            yield aim | {"action"}
            yield from [set()] * 12
            return
