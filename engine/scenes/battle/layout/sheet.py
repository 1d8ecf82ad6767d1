"""What a battle's layout is worked out from."""

import numpy as np

from engine.interface.widgets import Box
from engine.scenes.battle.desk import Desk
from engine.scenes.battle.match import Match
from engine.scenes.battle.showing import Showing
from engine.scenes.battle.sim.specs import Level
from engine.scenes.battle.view import BAR, View


class Sheet(Showing):
    def __init__(self, match: Match, view: View, desk: Desk) -> None:
        super().__init__(match.runner, view.size, desk.focus)
        self.match, self.view, self.desk = match, view, desk
        self.battle, self.setup = match.battle, match.battle.setup

    def place(self, x: float, y: float, height: float = 0) -> tuple[float, float]:
        """Where a point of the map is, in units."""
        across, down = self.view.project(np.array([x], float), np.array([y], float), height)
        return across.item() / self.scale, down.item() / self.scale

    def kept_in(self, box: Box) -> Box:
        """Moved onto the screen, below the top bar."""
        x, y, width, height = box
        return (
            max(4, min(x, self.width - width - 4)),
            max(BAR + 4, min(y, self.height - height - 4)),
            width,
            height,
        )

    def level_title(self, level: Level) -> str:
        """An upgrade with no title has its parent's, and its number."""
        named = level
        while named.parent and not named.data["title"]:
            named = self.setup.levels[named.parent]
        title = self.title(named.data, level.tower)
        return title if named is level else f"{title} {level.depth + 1}"


def square(x: float, y: float, side: float) -> Box:
    return x - side / 2, y - side / 2, side, side
