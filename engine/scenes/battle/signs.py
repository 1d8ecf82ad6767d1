"""Health bars and the marks of statuses, over any view, in one draw however many there are."""

from functools import lru_cache

import numpy as np

from engine.graphics.frame import Blits, Draw, Images
from engine.scenes.battle.layout.sheet import Sheet
from engine.scenes.battle.sim.records import Field
from engine.scenes.battle.view import FLIGHT, astray

_STEPS = 24
_EDGE, _LOST, _FOE, _FRIEND = (24, 18, 16, 255), (120, 30, 26, 255), (124, 214, 64, 255), (88, 184, 255, 255)


@lru_cache(maxsize=8)
def _images(width: int, height: int, colors: tuple[str, ...]) -> Images:
    """An enemy's bars from empty to full, then a guard's, then a mark for each status."""
    images = []
    for color in (_FOE, _FRIEND):
        for step in range(_STEPS + 1):
            bar = np.full((height + 2, width + 2, 4), _EDGE, np.uint8)
            bar[1:-1, 1:-1] = _LOST
            bar[1:-1, 1 : 1 - (-step * width // _STEPS)] = color
            images.append(bar)
    for text in colors:
        mark = np.full((height + 4, height + 4, 4), _EDGE, np.uint8)
        mark[1:-1, 1:-1] = (*bytes.fromhex(text[1:]), 255)
        mark[:: height + 3, :: height + 3] = 0
        images.append(mark)
    return Images(images)


def health_bars(sheet: Sheet, field: Field) -> list[Draw]:
    """For the hurt and the afflicted, and always for the hero."""
    breeds, statuses = sheet.setup.breeds, sheet.setup.statuses
    width, height = max(10, round(26 * sheet.scale)), max(1, round(3 * sheet.scale))
    heads = {
        name: sheet.view.height_of("enemy", name) + FLIGHT * breeds[name].flies
        for name in {each.name for each in field.enemies}
    }
    marks = {name: 2 * (_STEPS + 1) + number for number, name in enumerate(statuses)}
    rows: list[tuple[float, ...]] = []
    for unit in (*field.enemies, *field.guards):
        if (
            (unit.health < unit.full or unit.statuses or unit.kind == "hero")
            and not unit.underground
            and unit.full
        ):
            friend = unit.kind != "enemy"
            head = sheet.view.height_of(unit.kind, unit.name) if friend else heads[unit.name]
            step = -(-max(0, unit.health) * _STEPS // unit.full)
            where = unit.x, unit.y, unit.id, unit.heading, not friend, head
            rows.append((*where, min(step, _STEPS) + friend * (_STEPS + 1), 0, 0))
            for number, status in enumerate(unit.statuses):
                rows.append((*where, marks[status], number * (height + 4), -height - 4))
    if not rows:
        return []
    xs, ys, ids, heading, is_enemy, above, which, across, down = np.array(rows).T
    if sheet.view.windowed:
        east, south = astray(ids, heading)
        xs, ys = xs + east * is_enemy, ys + south * is_enemy
    x, y = sheet.view.project(xs, ys, above)
    images = _images(width, height, tuple(each.data["color"] for each in statuses.values()))
    left, top = (
        np.rint(each).astype(np.int32) for each in (x + across - width / 2 - 1, y + down - height - 2)
    )
    return [Blits(images, which.astype(np.int32), left, top)]
