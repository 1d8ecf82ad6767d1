"""A tick's input as an interface meets it, whether from the mouse, a touch, keys or a pad."""

from collections.abc import Mapping

from engine.core.context import Context
from engine.core.data import Record
from engine.core.input import CLICK

Point = tuple[int, int]
WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_REPEAT_AFTER, _REPEAT_EVERY = 22, 7  # ticks


def new_focus(target: str = "") -> Record:
    """`on` is what a press would act on. `keys` says that keys or a pad put it there, and not the pointer."""
    return {"on": target, "keys": False, "held": 0}


def neighbour(places: Mapping[str, Point], start: str, way: Point) -> str:
    """The nearest within 45° that way, by which all can be reached, or else the nearest that is further that way."""
    x, y = places[start]
    found = []
    for name, (x2, y2) in places.items():
        ahead, aside = (x2 - x) * way[0] + (y2 - y) * way[1], abs((x2 - x) * way[1] + (y2 - y) * way[0])
        if ahead > 0:
            found.append((aside > ahead, ahead + aside, aside, name))
    return min(found)[-1] if found else start


def clicked(game: Context) -> bool:
    return game.is_down(CLICK, "press", 1)


def pointed(game: Context) -> bool:
    now, last = game.input, game.last_input
    return clicked(game) or now.over != last.over or now.ground not in (None, last.ground)


def steering(game: Context) -> Point:
    held = [way for role, way in WAYS.items() if game.role(role)]
    return sum(x for x, _ in held), sum(y for _, y in held)


def chosen(game: Context, focus: Record, places: Mapping[str, Point], first: str) -> str | None:
    """Move the focus, and return what is pressed: one of `places`, "" for a click on none of them, or None.

    The places are not the screen's, so that the arrows do the same in every view. They start at `first`.
    """
    ways = [way for role, way in WAYS.items() if game.role(role, "press")]
    focus["held"] = focus["held"] + 1 if steering(game) != (0, 0) and not ways else 0
    if focus["held"] >= _REPEAT_AFTER and (focus["held"] - _REPEAT_AFTER) % _REPEAT_EVERY == 0:
        ways = [way for role, way in WAYS.items() if game.role(role)][:1]
    if pointed(game):
        focus["on"], focus["keys"] = game.input.over if game.input.over in places else "", False
    confirmed = game.role("confirm", "press")
    if ways or confirmed or focus["keys"]:
        focus["keys"] = True
        if focus["on"] not in places:
            focus["on"] = first
            return None
    for way in ways:
        focus["on"] = neighbour(places, focus["on"], way)
    return str(focus["on"]) if confirmed or clicked(game) else None
