"""The crowds that are measured. The screen shows the top left of a map, where the player stands."""

from math import isqrt

from tests.engine.games import WALKER, Project, actor, add, at, declared, level, rule, sprite, w

_SPACING = 14  # pixels between actors, which are 8 wide
_FAR = 512  # where the idle ones start, well off the screen
_ACTORS = {
    "hero": actor(WALKER),
    "gunner": actor(WALKER, w("shoot", actor="bullet", trigger="timer", every=1, aim="random")),
    "bullet": actor(w("hazard", who="actor:guard", vanish=True), rule(w("timer", ms=500), w("remove"))),
    "ball": actor(
        w("solid"),
        w("fly", heading="random"),
        rule(w("touch", who="actor:ball"), add("bumps")),
        rule(w("timer", ms=1000), add()),
        variables=declared(bumps=0),
    ),
    "coin": actor(w("pickup", variable="n"), rule("touch", add("m"))),
    "guard": actor(w("patrol"), w("hazard"), w("health"), rule(w("timer", ms=1000), add()), sleeps=True),
}


def _square(names, count, left, top):
    side = isqrt(count - 1) + 1 if count else 0
    spots = ((left + n % side * _SPACING, top + n // side * _SPACING) for n in range(count))
    return [at(names[n % len(names)], *spot) for n, spot in enumerate(spots)], side * _SPACING


def _pack(objects, side, **more):
    tiles = side // 16 + 1
    first = level(*objects, rows=["," * tiles] * tiles, **more)
    return Project(first, actor=_ACTORS, sprite={"box": sprite(8, 8)}).builder.pack()


def moving(count):
    """Solid balls that bounce off each other, as densely packed whatever their number."""
    balls, side = _square(["ball"], count, 0, 0)
    return _pack(balls, side)


def idle(count, player="hero"):
    """A few coins and guards on the screen, and `count` more elsewhere."""
    far, side = _square(["coin", "guard"], count, _FAR, _FAR)
    return _pack([at(player, 20, 20), *_square(["coin", "guard"], 16, 200, 100)[0], *far], _FAR + side)


def shooting(count):
    return idle(count, "gunner")


def digging(side):
    """A rule changes one wall on every tick."""
    turns = [w("tile", layer="ground", tile=tile, area="hole") for tile in ("A1", "J1")]
    dig = rule("start", w("while", do=[step for each in turns for step in (each, w("wait", ms=1))]))
    return _pack([at("hero", 20, 20), w("area", name="hole", x=64, y=64)], 16 * side - 1, rules=[dig])


SCENES = {each.__name__: each for each in (moving, idle, shooting, digging)}
