"""Where trees, bushes, grass, flowers and rocks stand."""

import math
from typing import NamedTuple

import numpy as np

from engine.core.data import Record
from engine.land.noise import Dice, hashed, smooth, swell
from engine.land.plan import Plan
from engine.land.plants import SMALL, TREES
from engine.models.model import Floats, Indexes

TREE_SORTS, SMALL_SORTS = 12, 4
"""So many paintings of trees come first, and then so many of each kind in `SMALL`."""
_MOST = 9000  # places that are tried for one kind. On a large map they are further apart


class Habit(NamedTuple):
    spacing: float
    sizes: tuple[float, float]  # of a painting's unit
    tall: float  # in those units
    clumps: float  # how large the patches are in which it grows
    sway: float
    shadow: float


HABITS = {
    "trees": Habit(35, (20, 30), 3.1, 190, 1, 1),
    "bushes": Habit(30, (8, 13), 1.3, 110, 0.5, 0.9),
    "grass": Habit(11, (3.2, 5.6), 0.6, 70, 0.6, 0),
    "flowers": Habit(14, (4, 5.6), 0.8, 85, 0.6, 0),
    "rocks": Habit(36, (4, 19), 1, 130, 0, 0.9),
}


class Growth(NamedTuple):
    places: Floats  # (n, 3)
    sorts: Indexes
    sizes: Floats
    sway: Floats
    shadow: Floats

    def only(self, which: Indexes) -> "Growth":
        return Growth._make(each[which] for each in self)


def tree_sorts(theme: Record) -> list[str]:
    """The kind of each painting of a tree, in the parts that the land asks for."""
    parts = np.cumsum([theme["trees"][name] for name in TREES])
    chosen = np.searchsorted(parts, (np.arange(TREE_SORTS) + 0.5) / TREE_SORTS * parts[-1])
    return [list(TREES)[number] for number in chosen.tolist()]


def _places(plan: Plan, spacing: float, margin: float, dice: Dice) -> tuple[Floats, Floats]:
    width, height = plan.site.width + 2 * margin, plan.site.height + 2 * margin
    spacing = max(spacing, math.sqrt(width * height / _MOST))
    y, x = np.mgrid[0:height:spacing, 0:width:spacing].reshape(2, -1) - margin
    return x + dice.between(0, spacing * 0.85, len(x)), y + dice.between(0, spacing * 0.85, len(x))


def _chances(kind: str, share: float, plan: Plan, x: Floats, y: Floats, seed: int) -> Floats:
    """Woods close in on the map from outside, and the rest gathers in patches and along roads and water."""
    patch = swell(x / HABITS[kind].clumps, y / HABITS[kind].clumps, seed)
    open_ground, bank = plan.at(plan.used, x, y), smooth(26, 4, plan.at(plan.water, x, y))
    if kind == "trees":
        wild = smooth(-110, 10, plan.outside(x, y)) * 0.27 + smooth(50, 150, open_ground) * 0.2
        wild -= smooth(8, 30, plan.height(x, y - 30) - plan.height(x, y + 30)) * 0.22  # slopes stand clear
        return (
            smooth(0.66, 0.9, patch * 0.75 + wild + (share - 0.5) * 0.5) * min(1, share * 1.8) + share * 0.07
        )
    verge = smooth(22, 4, open_ground)
    if kind == "grass":
        return share * (smooth(0.4, 0.85, patch) * 0.8 + verge * 0.6 + bank + 0.1)
    if kind == "flowers":
        return share * (smooth(0.62, 0.85, patch) * 1.3 + 0.03)
    return share * (smooth(0.5, 0.9, patch) * 0.7 + bank * 0.9 + 0.08)


def _scattered(kind: str, number: int, plan: Plan, theme: Record) -> Growth:
    habit, seed = HABITS[kind], theme["seed"] * 16 + number
    dice = Dice(seed)
    x, y = _places(plan, habit.spacing, plan.margin * (1 if habit.shadow else 0.25), dice)
    wanted = dice.between(0, 1, len(x)) < _chances(kind, theme["shares"][kind] / 100, plan, x, y, seed)
    low, high = habit.sizes
    sizes = low + (high - low) * dice.between(0, 1, len(x)) ** (2.5 if kind == "rocks" else 1)
    x, y, sizes = x[wanted], y[wanted], sizes[wanted]
    clear = plan.at(plan.water, x, y) > (-6 if kind == "rocks" else 3 + sizes * 0.3)
    outwards = (x / plan.site.width - 0.5).clip(-0.6, 0.6) * 0.3
    heights = plan.height(x, y)
    for share in np.linspace(0, 1, 5):  # the ground that it hides, as the battle's camera sees it
        reach = share * habit.tall * sizes + heights * 1.1
        girth = sizes * (1.15 if 0 < share < 1 else 0.7) + plan.step * 0.7
        clear &= plan.at(plan.used, x + reach * outwards, y - reach * 1.05) > girth
    x, y, sizes = x[clear], y[clear], sizes[clear]
    stands = swell(x / 150, y / 150, seed + 9) * 1.1 + hashed(np.arange(len(x)) + seed) * 0.6 - 0.35
    first, count = (TREE_SORTS + (number - 1) * SMALL_SORTS, SMALL_SORTS) if number else (0, TREE_SORTS)
    sorts = first + (stands % 1 * count).astype(np.intp).clip(0, count - 1)
    places = np.stack([x, heights[clear], y], axis=1)
    return Growth(places, sorts, sizes, np.full(len(x), habit.sway), np.full(len(x), habit.shadow))


def scatter(plan: Plan, theme: Record) -> Growth:
    kinds = [_scattered(kind, number, plan, theme) for number, kind in enumerate(("trees", *SMALL))]
    return Growth(*map(np.concatenate, zip(*kinds, strict=True)))
